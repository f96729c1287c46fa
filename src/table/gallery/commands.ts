// What spectators, and players who are out of chips, may do.
import { name, oneOf, round } from '../command-fields.ts';
import { fromGuest, fromRoom } from '../command-rule.ts';
import { seatHolderOf } from '../hall/main-game.ts';
import { inGallery, spectatorOf, whyNoBet } from '../queries.ts';
import { refuse } from '../refusal.ts';
import { checkName, checkSeatName } from '../seating/seats.ts';

export const MAX_SPECTATORS = 2_000;

export const GALLERY_COMMANDS = {
  watch: fromRoom(
    { name },
    (table, command) => {
      const name = command.name.trim() === '' ? null : checkName(command.name);
      if (name !== null && typeof name !== 'string') return name;
      if (table.gallery.length >= MAX_SPECTATORS) return refuse('gallery-full', { limit: MAX_SPECTATORS });
      return [{ type: 'arrived', spectator: `s${table.version + 1}`, name }];
    },
    { afterTheEnd: true },
  ),

  guess: fromGuest({ round, colour: oneOf(['rouge', 'noir']) }, (table, { round, colour }, { sender }) => {
    if (!inGallery(table, sender)) return refuse('forbidden');
    return whyNoBet(table, round) ?? [{ type: 'guessed', member: sender, colour }];
  }),

  queue: fromGuest({ name }, (table, command, { sender }) => {
    if (!spectatorOf(table, sender)) return refuse('forbidden');
    // Whoever watches the final gets their own seat back after it.
    if (seatHolderOf(table, sender)) return refuse('finalists-only');
    // Its queue would never move, and would keep the croupier from using that name.
    if (table.settings.stand)
      return refuse('table-locked', { message: 'At a stand, only the croupier seats anybody.' });
    if (table.queue.includes(sender)) return [];
    const name = checkSeatName(table, command.name);
    return typeof name === 'string' ? [{ type: 'queued', spectator: sender, name }] : name;
  }),

  unqueue: fromGuest({}, (table, _, { sender }) => {
    if (!spectatorOf(table, sender)) return refuse('forbidden');
    return [{ type: 'unqueued', spectator: sender }];
  }),

  /** For when somebody in the queue is back: like any command, it is followed by the queue's admissions. */
  admit: fromRoom({}, () => []),
};
