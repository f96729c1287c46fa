// What spectators, and players who are out of chips, may do.

import { name, oneOf, optional, player, round } from '../command-fields.ts';
import { fromGuest, fromRoom } from '../command-rule.ts';
import { formatOf } from '../format.ts';
import { seatHolderOf } from '../hall/main-game.ts';
import { inGallery, leaverOf, spectatorOf, whyNoBet } from '../queries.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { seatGuest } from '../seating/guests.ts';
import { checkFreeName, guestNamed } from '../seating/name-owners.ts';
import { absentOwner } from '../seating/returns.ts';
import type { Spectator, Table } from '../state.ts';

export const MAX_SPECTATORS = 2_000;

/** A locked table takes no new name, since the gallery's names reach the big screen too. */
function checkGalleryName(table: Table, typed: string, spectator?: Spectator): string | Refusal {
  // A guest may watch before they sit down.
  const name = checkFreeName({ ...table, guests: [] }, typed, spectator?.id);
  return typeof name === 'string' && table.locked && name !== spectator?.name ? refuse('table-locked') : name;
}

export const GALLERY_COMMANDS = {
  /** Somebody who has quit watches as themselves, so that the queue leads back to their own chips. */
  watch: fromRoom(
    { name, former: optional(player) },
    (table, { name: typed, former }) => {
      const owner = absentOwner(table, former);
      if (owner?.quit)
        return spectatorOf(table, owner.id) ? [] : [{ type: 'arrived', spectator: owner.id, name: owner.name }];
      const name = typed.trim() === '' ? null : checkGalleryName(table, typed);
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
    const spectator = spectatorOf(table, sender);
    if (!spectator) return refuse('forbidden');
    // Whoever watches the final gets their own seat back after it.
    if (seatHolderOf(table, sender)) return refuse('finalists-only');
    // Its queue would never move, and would keep the croupier from using that name.
    if (formatOf(table).seatedBy === 'croupier')
      return refuse('table-locked', { message: 'At a stand, only the croupier seats anybody.' });
    if (table.queue.includes(sender)) return [];
    const guest = leaverOf(table, sender) ? undefined : guestNamed(table, command.name);
    if (guest) return seatGuest(table, guest, false, sender);
    const name = leaverOf(table, sender)?.name ?? checkGalleryName(table, command.name, spectator);
    return typeof name === 'string' ? [{ type: 'queued', spectator: sender, name }] : name;
  }),

  unqueue: fromGuest({}, (table, _, { sender }) => {
    if (!spectatorOf(table, sender)) return refuse('forbidden');
    return [{ type: 'unqueued', spectator: sender }];
  }),

  /** For when somebody in the queue is back: like any command, it is followed by the queue's admissions. */
  admit: fromRoom({}, () => []),
};
