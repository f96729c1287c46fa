// What spectators, and players who are out of chips, may do.
import type { CommandOf, Context } from './commands.ts';
import { inGallery, spectatorOf, whyNoBet } from './queries.ts';
import { type Decision, refuse } from './refusal.ts';
import { checkName, checkSeatName } from './seating.ts';
import type { Table } from './state.ts';

export const MAX_SPECTATORS = 2_000;

export function watch(table: Table, command: CommandOf<'watch'>): Decision {
  const name = command.name.trim() === '' ? null : checkName(command.name);
  if (name !== null && typeof name !== 'string') return name;
  if (table.gallery.length >= MAX_SPECTATORS) return refuse('gallery-full', { limit: MAX_SPECTATORS });
  return [{ type: 'arrived', spectator: `s${table.version + 1}`, name }];
}

export function guess(table: Table, { round, colour }: CommandOf<'guess'>, { sender }: Context): Decision {
  if (!inGallery(table, sender)) return refuse('forbidden');
  return whyNoBet(table, round) ?? [{ type: 'guessed', member: sender, colour }];
}

export function queue(table: Table, command: CommandOf<'queue'>, { sender }: Context): Decision {
  if (!spectatorOf(table, sender)) return refuse('forbidden');
  if (table.queue.includes(sender)) return [];
  const name = checkSeatName(table, command.name);
  return typeof name === 'string' ? [{ type: 'queued', spectator: sender, name }] : name;
}

export function unqueue(table: Table, _: CommandOf<'unqueue'>, { sender }: Context): Decision {
  if (!spectatorOf(table, sender)) return refuse('forbidden');
  return [{ type: 'unqueued', spectator: sender }];
}
