// Plays a screen's pending commands ahead of the table's answer, so that a tap shows in its own frame.
import { BETTING_EVOLUTIONS } from '../table/betting/evolve.ts';
import * as betting from '../table/betting/placing.ts';
import type { Command } from '../table/commands.ts';
import type { TableEvent } from '../table/events.ts';
import { GALLERY_EVOLUTIONS } from '../table/gallery/evolve.ts';
import { betsOf, inGallery, playerOf, whyNoBet } from '../table/queries.ts';
import { type Decision, isRefusal } from '../table/refusal.ts';
import type { Table } from '../table/state.ts';
import type { LiveTable } from './live-table.ts';

export interface PredictedTable extends Table {
  /** The table as it is saved, while a pending command makes this one differ from it. */
  readonly saved?: Table;
}

/** What the table will most likely answer to a guest's command. `decide` would bring every rule to the phone. */
function foresee(table: Table, member: string, command: Command): Decision {
  if (command.type === 'guess') {
    if (!inGallery(table, member)) return [];
    return whyNoBet(table, command.round) ?? [{ type: 'guessed', member, colour: command.colour }];
  }
  const player = playerOf(table, member);
  if (!player) return [];
  switch (command.type) {
    case 'bet':
      return betting.bet(table, player, command);
    case 'repeat':
      return betting.repeat(table, player, command);
    case 'ready':
      return betting.ready(table, player, command);
    case 'undo':
      return whyNoBet(table, command.round) ?? betting.withdraw(player, Math.min(1, player.placings.length));
    case 'clear':
      return whyNoBet(table, command.round) ?? betting.withdraw(player);
    case 'choose': {
      const isAsked = table.choices.some(({ player, bet }) => player === member && bet === command.bet);
      const row = betsOf(table, member).find(({ bet }) => bet === command.bet);
      if (!isAsked || !row || command.round !== table.round) return [];
      return [command.choice === 'half' ? betting.halve(row) : { type: 'kept', player: member, bet: row.bet }];
    }
    default:
      return [];
  }
}

const EVOLUTIONS = { ...BETTING_EVOLUTIONS, ...GALLERY_EVOLUTIONS };

function play(table: Table, event: TableEvent): Table {
  const evolve = EVOLUTIONS[event.type as keyof typeof EVOLUTIONS] as (table: Table, event: TableEvent) => Table;
  return evolve(table, event);
}

/** The table as it will be once this screen's pending commands are taken, in their order. */
export function predict(saved: Table, live: LiveTable): PredictedTable {
  const predicted = live.pending.reduce((next, { command, token, restarts }) => {
    const member = live.memberOf(token);
    const decision = member && restarts === saved.restarts ? foresee(next, member, command) : [];
    return isRefusal(decision) ? next : decision.reduce(play, next);
  }, saved);
  return predicted === saved ? saved : { ...predicted, saved };
}

/** Whether what `read` finds in a table is only predicted. */
export function isUnconfirmed(table: PredictedTable, read: (table: Table) => unknown): boolean {
  return table.saved !== undefined && read(table) !== read(table.saved);
}
