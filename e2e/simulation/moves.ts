// What people do next. They go by their own screen, which may be stale, and now and then try what cannot work.

import { type GameView, rankedSeats } from '../../src/protocol/views/game-view.ts';
import type { DeskView } from '../../src/protocol/views/host-views.ts';
import type { OwnView } from '../../src/protocol/views/own-view.ts';
import { POSITIONS } from '../../src/rules/positions.ts';
import type { Command } from '../../src/table/commands.ts';
import type { Random } from '../../src/table/context.ts';
import { formatOf } from '../../src/table/format.ts';
import { betsAreOpen, lastDrawIsOver, seatCount } from '../../src/table/queries.ts';
import { pick } from '../../src/table/random.ts';
import type { Surroundings } from './surroundings.ts';

export type Move = (table: GameView, own: OwnView | undefined, world: Surroundings) => Command | undefined;

export function anyBet(round: number, random: Random): Command {
  // Mostly what a zero blocks.
  const bet = random(2) === 0 ? pick(POSITIONS, random).id : pick(['17', '5', 'rouge', 'pair'], random);
  return { type: 'bet', round, bet, stake: 1 + random(random(5) === 0 ? 90 : 9) };
}

const spectatorMove: Move = (table, own, { random }) => {
  if (random(3) > 0) return undefined;
  const { name = '', declined } = own?.gallery ?? {};
  if (declined) return { type: 'quit' };
  if (own?.hasLeft && !own?.gallery?.placeInQueue) return { type: 'queue', name };
  if (table.final && table.players.length > 0 && random(2) === 0) {
    return { type: 'back', player: pick(table.players, random).id };
  }
  return betsAreOpen(table)
    ? { type: 'guess', round: table.round, colour: pick(['rouge', 'noir'] as const, random) }
    : undefined;
};

export const playerMove: Move = (table, own, world) => {
  const { random } = world;
  const { round } = table;
  const bet = own?.rack?.choices[0];
  if (bet !== undefined) return { type: 'choose', round, bet, choice: pick(['half', 'leave'] as const, random) };
  if (random(table.settings.stand ? (table.draw ? 3 : 12) : table.final ? 20 : 60) === 0) return { type: 'quit' };
  // Now and then, somebody who watches the final still tries to bet.
  if (!own?.rack && random(10) > 0) return spectatorMove(table, own, world);
  if (!betsAreOpen(table) && random(8) > 0) return undefined;
  const type = pick(['bet', 'bet', 'bet', 'bet', 'undo', 'clear', 'repeat', 'ready'] as const, random);
  return type === 'bet' ? anyBet(round, random) : { type, round };
};

/** A spectator who asks for a seat when the table is full, and plays once they have one. */
export const fanMove: Move = (table, own, world) => {
  if (own?.rack) return playerMove(table, own, world);
  const name = own?.gallery?.name;
  const asks = table.playerCount === seatCount(table) && !own?.gallery?.placeInQueue;
  return asks && name ? { type: 'queue', name } : spectatorMove(table, own, world);
};

function afterTheEnd(table: DeskView, random: Random): Command {
  const holdsFinal = formatOf(table).hasTables ? random(8) > 0 : random(3) === 0;
  return holdsFinal
    ? { type: 'final', seats: table.players.length > 20 ? 12 : 3 + random(2), draws: 3 }
    : { type: 'rematch', giveSeats: table.queued > 0 && random(4) > 0 };
}

function hallStep(table: DeskView, random: Random): Command | undefined {
  const roll = random(100);
  if (roll < 60 && rankedSeats(table).filter(({ played }) => played).length >= 3) return { type: 'finish' };
  if (roll < 2) return { type: 'add-table' };
  if (roll < 75 || table.players.length === 0) return undefined;
  const [player, other] = [pick(table.players, random).id, pick(table.players, random).id];
  return roll < 88
    ? { type: 'move', player, table: 1 + random(table.settings.tables) }
    : { type: 'swap', player, with: other };
}

/** Answers one of those who ask for a seat, or all. */
function answerToAsks(table: DeskView, random: Random): Command | undefined {
  const all = table.asks.map(({ id }) => id);
  if (all.length === 0 || random(2) === 0) return undefined;
  return { type: random(4) === 0 ? 'decline' : 'accept', asks: random(2) === 0 ? all : [pick(all, random)] };
}

function removal(table: DeskView, random: Random): Command | undefined {
  const people = random(3) === 0 ? Object.keys(table.named ?? {}).map((id) => ({ id })) : table.players;
  return people.length > 0 ? { type: 'remove', player: pick(people, random).id } : undefined;
}

/** At a stand, either desk ticks off what its screen says is owed. */
export const cashierMove: Move = (table, _, { random }) => {
  const [due] = (table as DeskView).owed;
  if (!due || random(2) === 0) return undefined;
  return { type: 'hand-back', player: due.id, chips: due.chips, paid: due.paid ?? 0 };
};

function ritualStep(table: DeskView, { random, drawNumber }: Surroundings): Command | undefined {
  const { croupier, wheel, stand } = table.settings;
  switch (table.phase) {
    case 'lobby':
      if (table.final && random(2) === 0) return random(4) === 0 ? { type: 'call-off' } : removal(table, random);
      return { type: random(5) === 0 ? 'practice' : 'open' };
    case 'betting':
      return croupier === 'human' ? { type: 'launch' } : undefined;
    case 'spinning':
      return croupier === 'human' ? { type: 'close' } : undefined;
    case 'closed':
      return wheel === 'real' ? { type: 'result', number: drawNumber() } : undefined;
    case 'result':
      if (wheel === 'real' && random(4) < (stand ? 3 : 1)) return { type: 'correct', number: drawNumber() };
      if (lastDrawIsOver(table)) return { type: 'finish' };
      return croupier === 'human' ? { type: 'open' } : undefined;
    case 'finished':
      return afterTheEnd(table, random);
  }
}

export const croupierMove: Move = (view, own, world) => {
  const table = view as DeskView;
  const { random } = world;
  const answer = answerToAsks(table, random) ?? (random(2) === 0 ? cashierMove(table, own, world) : undefined);
  if (answer) return answer;
  if (table.paused && random(4) > 0) return { type: 'resume' };
  const roll = random(100);
  if (roll < 7) return { type: 'pause' };
  if (roll < 10) return { type: 'void' };
  if (roll < 12) return { type: 'finish' };
  if (roll < 20 && table.players.length > 0) {
    return { type: 'advance', player: pick(table.players, random).id, chips: 1 + random(50) };
  }
  const debtor = table.players.find(({ advanced }) => advanced > 0);
  if (roll < 26 && debtor) return { type: 'take-back', player: debtor.id, chips: 1 + random(debtor.advanced + 5) };
  if (roll >= 96) return removal(table, random);
  if (roll < 50 && (table.final ? table.history.length > 0 : table.queued > 0)) return { type: 'finish' };
  return (
    (formatOf(table).hasTables && table.phase !== 'finished' ? hallStep(table, random) : undefined) ??
    ritualStep(table, world)
  );
};
