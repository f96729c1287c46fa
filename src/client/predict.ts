import { placed, readied } from '../table/betting/foreseen.ts';
import * as betting from '../table/betting/placing.ts';
import type { Command } from '../table/commands.ts';
import type { TableEvent } from '../table/events.ts';
import { playerOf } from '../table/queries.ts';
import { type Decision, isRefusal } from '../table/refusal.ts';
import type { Player, Table } from '../table/state.ts';
import type { LiveTable } from './live-table.ts';

/** What the table will most likely answer to a player's command. `decide` would bring every rule to the phone. */
function foresee(table: Table, player: Player, command: Command): Decision {
  switch (command.type) {
    case 'bet':
      return betting.bet(table, player, command);
    case 'repeat':
      return betting.repeat(table, player, command);
    case 'ready':
      return betting.ready(table, player, command);
    default:
      return [];
  }
}

function play(table: Table, event: TableEvent): Table {
  if (event.type === 'placed') return placed(table, event);
  return event.type === 'readied' ? readied(table, event) : table;
}

export function pendingOf(live: LiveTable, player: string): Command[] {
  return live.pending.filter(({ token }) => live.memberOf(token) === player).map(({ command }) => command);
}

/**
 * The table with this screen's pending bets played on it, so that a chip shows in the frame of the tap. Chips never
 * come back to a balance before the table has said so.
 */
export function predict(table: Table, live: LiveTable): Table {
  return live.pending.reduce((next, { command, token }) => {
    const player = playerOf(next, live.memberOf(token) ?? null);
    const decision = player ? foresee(next, player, command) : [];
    return isRefusal(decision) ? next : decision.reduce(play, next);
  }, table);
}
