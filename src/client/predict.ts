// Plays a screen's pending commands ahead of the table's answer, so that a tap shows in its own frame.

import type { GameView, Stakes } from '../protocol/views/game-view.ts';
import type { Rack } from '../protocol/views/own-view.ts';
import type { Colour } from '../rules/wheel.ts';
import { addStakes, handAfter } from '../table/betting/evolve.ts';
import * as betting from '../table/betting/placing.ts';
import type { Command } from '../table/commands.ts';
import type { TableEvent } from '../table/events.ts';
import { whyNoBet } from '../table/queries.ts';
import { type Decision, isRefusal } from '../table/refusal.ts';
import type { PlacedWager } from '../table/state.ts';
import type { LiveTable } from './live-table.ts';

export type RackWithBets = Rack & Pick<Stakes, 'bets'>;

/** A rack as it will be once this screen's pending commands are taken. */
export interface PredictedRack extends RackWithBets {
  readonly saved: RackWithBets;
}

/** All that a player has on the tapis. */
export function betsOn({ id, blocked, placings }: Rack): readonly PlacedWager[] {
  return addStakes(
    blocked,
    placings.flat().map(({ bet, stake }) => ({ player: id, bet, stake, blocked: false })),
  );
}

/** What the table will most likely answer. */
function decisionOn(game: GameView, rack: Rack, command: Command): Decision {
  const table = { ...game, bets: betsOn(rack) };
  switch (command.type) {
    case 'bet':
      return betting.bet(table, rack, command);
    case 'repeat':
      return betting.repeat(table, rack, command);
    case 'ready':
      return betting.ready(table, rack, command);
    case 'undo':
      return whyNoBet(game, command.round) ?? betting.withdraw(rack, Math.min(1, rack.placings.length));
    case 'clear':
      return whyNoBet(game, command.round) ?? betting.withdraw(rack);
    case 'choose': {
      const row = rack.blocked.find(({ bet }) => bet === command.bet);
      if (!row || !rack.choices.includes(row.bet) || command.round !== game.round) return [];
      return [command.choice === 'half' ? betting.halve(row) : { type: 'kept', player: rack.id, bet: row.bet }];
    }
    default:
      return [];
  }
}

function rackAfter(rack: Rack, event: TableEvent): Rack {
  const choices = rack.choices.filter((bet) => !('bet' in event) || bet !== event.bet);
  switch (event.type) {
    case 'placed':
    case 'withdrawn':
      return { ...rack, ...handAfter(rack, event) };
    case 'halved':
      return {
        ...rack,
        ...handAfter(rack, event),
        choices,
        blocked: rack.blocked.filter(({ bet }) => bet !== event.bet),
        halvings: [...rack.halvings, event],
      };
    case 'readied':
      return { ...rack, ready: event.ready };
    default:
      return { ...rack, choices };
  }
}

/** Oldest first. Those of the game before will be refused. */
function pendingOf(live: LiveTable, game: GameView, member: string): Command[] {
  return live.pending.flatMap(({ command, token, restarts }) =>
    live.memberOf(token) === member && restarts === game.restarts ? command : [],
  );
}

export function predictRack(live: LiveTable, game: GameView, saved: Rack): PredictedRack {
  const predicted = pendingOf(live, game, saved.id).reduce((rack, command) => {
    const decision = decisionOn(game, rack, command);
    return isRefusal(decision) ? rack : decision.reduce(rackAfter, rack);
  }, saved);
  const savedBets = betsOn(saved);
  return {
    ...predicted,
    bets: predicted === saved ? savedBets : betsOn(predicted),
    saved: { ...saved, bets: savedBets },
  };
}

/** The last guess that is on its way, if the table can still take it. */
export function pendingGuess(live: LiveTable, game: GameView, member: string): Colour | undefined {
  return pendingOf(live, game, member)
    .flatMap((command) => (command.type === 'guess' && !whyNoBet(game, command.round) ? command.colour : []))
    .at(-1);
}
