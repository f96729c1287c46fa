// What the croupier may change about a table once it is open.
import type { CommandOf, Context } from './commands.ts';
import type { TableEvent } from './events.ts';
import { betsAreOpen } from './queries.ts';
import { type Decision, refuse } from './refusal.ts';
import type { Table } from './state.ts';
import { closingTime, playTime, timeForLastThree } from './timing.ts';

export function addTime(table: Table, { minutes }: CommandOf<'add-time'>, { now }: Context): Decision {
  if (table.settings.minutes === null) return refuse('no-clock');
  const added: TableEvent = { type: 'time-added', minutes };
  if (table.endsAt === null) return [added];
  // A game that has overrun gets the whole of it.
  const endsAt = Math.max(table.endsAt, playTime(table, now)) + minutes * 60_000;
  const drawsLeft = timeForLastThree({ ...table, endsAt }, now) ? table.drawsLeft : null;
  return [added, { type: 'clock-set', endsAt, drawsLeft }];
}

export function configure(table: Table, command: CommandOf<'configure'>, { now }: Context): Decision {
  const { reactions, locked, announced, croupier = table.settings.croupier } = command;
  const configured: TableEvent = { type: 'configured', reactions, locked, announced };
  if (croupier === table.settings.croupier) return [configured];
  if (table.settings.wheel === 'real')
    return refuse('wrong-wheel', { message: 'Only a person can read a real wheel.' });
  const closesAt = betsAreOpen(table)
    ? closingTime({ ...table, settings: { ...table.settings, croupier } }, now)
    : null;
  return [configured, { type: 'croupier-changed', croupier, closesAt }];
}
