// Whether a table has room for a command. Quotas are not rules of the game, so the audit ignores them.

import { unlessTooManyStakes } from '../../table/betting/placing.ts';
import type { AnyCommand } from '../../table/commands.ts';
import { CROUPIER, ROOM } from '../../table/context.ts';
import type { TableEvent } from '../../table/events.ts';
import { formatOf } from '../../table/format.ts';
import { leaverOf, playerOf } from '../../table/queries.ts';
import { type Refusal, refuse } from '../../table/refusal.ts';
import type { Table } from '../../table/state.ts';
import { limitOf, type Services } from '../services.ts';
import type { LogBudget } from './log-budget.ts';
import { growthOf, secretBytes } from './weight.ts';

interface Usage {
  readonly table: Table;
  readonly budget: LogBudget;
  readonly services: Services;
}

/** A full log takes only what brings its game to an end, and what the table does by itself on the way. */
const ENDING: readonly AnyCommand['type'][] = ['admit', 'promote', 'land', 'result', 'void', 'finish', 'hand-back'];
/** Taking one's chips back, or leaving, cannot be repeated, so it is never refused for want of room. */
const ALWAYS_ALLOWED: readonly AnyCommand['type'][] = ['clear', 'choose', 'quit'];
/** What can make a table heavier for its server. */
const GROWING: readonly AnyCommand['type'][] = [
  'join',
  'watch',
  'add-bots',
  'add-table',
  'team',
  'rematch',
  'final',
  'bet',
  'repeat',
];

function unlessTooManyJoins({ table, budget, services }: Usage): Refusal | undefined {
  const limit = limitOf(services, 'joinsPerTable');
  if (table.players.length + table.departed.length >= limit) return refuse('too-many-joins', { limit });
  return budget.unlessNewcomersHaveSpent();
}

function unlessTooManyGames({ table, services }: Usage): Refusal | undefined {
  const limit = limitOf(services, 'gamesPerTable');
  if (table.games.length + 1 < limit) return undefined;
  return refuse('log-full', { limit, message: `A table holds ${limit} games: open another.` });
}

function unlessLogHasRoom(
  usage: Usage,
  sender: string,
  command: AnyCommand,
  events: readonly TableEvent[],
): Refusal | undefined {
  const { table, budget } = usage;
  const full = ENDING.includes(command.type) ? undefined : budget.unlessGameIsFull();
  if (full) return full;
  switch (command.type) {
    case 'join':
      if (command.invited) return undefined;
      // Whoever comes back writes from their own allowance.
      return events[0]?.type === 'joined' || !command.former
        ? unlessTooManyJoins(usage)
        : budget.unlessSpent(command.former, events[0]?.type === 'returned' || undefined);
    case 'watch':
      return budget.unlessGalleryIsFull();
    case 'queue':
      return (leaverOf(table, sender) ? undefined : unlessTooManyJoins(usage)) ?? budget.unlessSpent(sender);
    case 'add-table':
      // Not a rule that the audit replays, since a stored stand may have several.
      return formatOf(table).allows.moreTables
        ? undefined
        : refuse('too-many-tables', { limit: 1, message: 'A stand has one table.' });
    case 'rematch':
    case 'final':
      return unlessTooManyGames(usage);
  }
  const player = playerOf(table, sender);
  if (sender === CROUPIER || sender === ROOM || player?.bot) return undefined;
  if (ALWAYS_ALLOWED.includes(command.type) && events.length > 0 && !player?.leaving) return undefined;
  return player
    ? (unlessTooManyStakes(player, events) ?? budget.unlessSpent(sender, true))
    : budget.unlessSpent(sender);
}

/** `events` are what the rules have answered to the command. */
export function unlessOverQuota(
  usage: Usage,
  sender: string,
  command: AnyCommand,
  events: readonly TableEvent[],
): Refusal | undefined {
  const refusal = unlessLogHasRoom(usage, sender, command, events);
  // The queue's admissions follow any command, which must not be refused for them.
  if (refusal || !GROWING.includes(command.type)) return refusal;
  const { table, budget, services } = usage;
  const growth = command.type === 'join' ? { bytes: secretBytes(table, budget.secrets) } : growthOf(table, events);
  return services.claim?.grow(growth);
}
