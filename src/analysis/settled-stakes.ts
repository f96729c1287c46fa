// Every stake that a log has settled. Events record their amounts, so the table is not replayed: a hall's takes seconds.
import type { Change, EventOf, TableEvent } from '../table/events.ts';
import { netOf } from '../table/queries.ts';
import { paymentsWithHalves } from '../table/ritual/payments.ts';
import { paidUnderId } from '../table/seating/evolve.ts';
import type { Draw, Payment } from '../table/state.ts';

/** A stake that zero blocks is settled once, later: by a draw, or by the half that comes back, which goes with that zero. */
export interface SettledStake extends Omit<Payment, 'returned'> {
  /** Counted from 1, like `draw`. Practice and voided draws are not counted. */
  readonly game: number;
  readonly final: boolean;
  readonly draw: number;
  readonly number: number;
  /** As in that game's results. */
  readonly name: string;
  readonly net: number;
}

interface Game {
  readonly final: boolean;
  readonly names: Map<string, string>;
  draws: Pick<Draw, 'number' | 'payments' | 'halvings'>[];
}

/** Somebody who comes back out of the queue has a new id. */
function bringBack(game: Game, { player, name, as: id = player }: EventOf<'returned'>): void {
  game.names.set(id, name);
  if (id === player) return;
  game.draws = game.draws.map((draw) => paidUnderId(draw, player, id));
}

function gamesIn(changes: readonly Change[]): Game[] {
  const earlier: Game[] = [];
  let game: Game = { final: false, names: new Map(), draws: [] };
  let practice = false;

  function begin(final: boolean): void {
    earlier.push(game);
    game = { final, names: new Map(game.names), draws: [] };
  }

  function read(event: TableEvent): void {
    switch (event.type) {
      case 'joined':
        game.names.set(event.player, event.name);
        break;
      case 'returned':
        bringBack(game, event);
        break;
      case 'renamed':
        for (const { names } of event.throughout ? [...earlier, game] : [game]) names.set(event.player, event.name);
        break;
      case 'opened':
        practice = event.practice ?? false;
        break;
      // A practice leaves its game with no draw, so the next two cases find none to change.
      case 'settled':
        if (!practice) game.draws.push({ number: event.number, payments: event.payments, halvings: [] });
        break;
      case 'reverted':
        game.draws.pop();
        break;
      case 'halved': {
        const zero = game.draws.pop();
        if (zero) game.draws.push({ ...zero, halvings: [...zero.halvings, event] });
        break;
      }
      case 'restarted':
        if (event.rematch) begin(false);
        break;
      case 'final-called':
        begin(true);
        break;
      case 'final-called-off':
        game = earlier.pop() ?? game;
        break;
    }
  }

  for (const { events } of changes) events.forEach(read);
  return [...earlier, game];
}

/** Oldest first. In each game, a player's nets add up to their gain. */
export function settledStakesIn(changes: readonly Change[]): SettledStake[] {
  return gamesIn(changes).flatMap(({ final, names, draws }, game) =>
    draws.flatMap((draw, index) =>
      paymentsWithHalves(draw)
        .filter(({ outcome }) => outcome !== 'blocked')
        .map((payment) => {
          const { player, bet, stake, blocked, outcome } = payment;
          const [name, net] = [names.get(player) ?? player, netOf([payment])];
          return {
            game: game + 1,
            final,
            draw: index + 1,
            number: draw.number,
            player,
            name,
            bet,
            stake,
            blocked,
            outcome,
            net,
          };
        }),
    ),
  );
}
