// What people do next. They go by their own screen, which may be stale, and now and then try what cannot work.
import { POSITIONS } from '../../src/rules/positions.ts';
import type { Command } from '../../src/table/commands.ts';
import type { Random } from '../../src/table/context.ts';
import {
  betsAreOpen,
  isHall,
  lastDrawIsOver,
  leaverOf,
  playedRankingOf,
  playerOf,
  seatCount,
  spectatorOf,
} from '../../src/table/queries.ts';
import { pick } from '../../src/table/random.ts';
import { handBacksOf } from '../../src/table/seating/stand.ts';
import type { Table } from '../../src/table/state.ts';
import type { Surroundings } from './surroundings.ts';

export type Move = (table: Table, member: string, world: Surroundings) => Command | undefined;

export function anyBet(round: number, random: Random): Command {
  // Mostly what a zero blocks.
  const bet = random(2) === 0 ? pick(POSITIONS, random).id : pick(['17', '5', 'rouge', 'pair'], random);
  return { type: 'bet', round, bet, stake: 1 + random(random(5) === 0 ? 90 : 9) };
}

const spectatorMove: Move = (table, member, { random }) => {
  if (random(3) > 0) return undefined;
  const { name = '', declined } = spectatorOf(table, member) ?? {};
  if (declined) return { type: 'quit' };
  if (leaverOf(table, member) && !table.queue.includes(member)) return { type: 'queue', name };
  if (table.final && table.players.length > 0 && random(2) === 0) {
    return { type: 'back', player: pick(table.players, random).id };
  }
  return betsAreOpen(table)
    ? { type: 'guess', round: table.round, colour: pick(['rouge', 'noir'] as const, random) }
    : undefined;
};

export const playerMove: Move = (table, member, world) => {
  const { random } = world;
  const { round } = table;
  const bet = table.choices.find(({ player }) => player === member)?.bet;
  if (bet !== undefined) return { type: 'choose', round, bet, choice: pick(['half', 'leave'] as const, random) };
  if (random(table.settings.stand ? (table.draw ? 3 : 12) : table.final ? 20 : 60) === 0) return { type: 'quit' };
  // Now and then, somebody who watches the final still tries to bet.
  if (!playerOf(table, member) && random(10) > 0) return spectatorMove(table, member, world);
  if (!betsAreOpen(table) && random(8) > 0) return undefined;
  const type = pick(['bet', 'bet', 'bet', 'bet', 'undo', 'clear', 'repeat', 'ready'] as const, random);
  return type === 'bet' ? anyBet(round, random) : { type, round };
};

/** A spectator who asks for a seat when the table is full, and plays once they have one. */
export const fanMove: Move = (table, member, world) => {
  if (playerOf(table, member)) return playerMove(table, member, world);
  const name = spectatorOf(table, member)?.name;
  const asks = table.players.length === seatCount(table) && !table.queue.includes(member);
  return asks && name ? { type: 'queue', name } : spectatorMove(table, member, world);
};

function afterTheEnd(table: Table, random: Random): Command {
  const holdsFinal = isHall(table) ? random(8) > 0 : random(3) === 0;
  return holdsFinal
    ? { type: 'final', seats: table.players.length > 20 ? 12 : 3 + random(2), draws: 3 }
    : { type: 'rematch', giveSeats: table.queue.length > 0 && random(4) > 0 };
}

function hallStep(table: Table, random: Random): Command | undefined {
  const roll = random(100);
  if (roll < 60 && playedRankingOf(table).length >= 3) return { type: 'finish' };
  if (roll < 2) return { type: 'add-table' };
  if (roll < 75 || table.players.length === 0) return undefined;
  const [player, other] = [pick(table.players, random).id, pick(table.players, random).id];
  return roll < 88
    ? { type: 'move', player, table: 1 + random(table.settings.tables) }
    : { type: 'swap', player, with: other };
}

/** Answers one of those who ask for a seat, or all. */
function answerToAsks(table: Table, random: Random): Command | undefined {
  const all = table.totals?.asks?.map(({ id }) => id) ?? [];
  if (all.length === 0 || random(2) === 0) return undefined;
  return { type: random(4) === 0 ? 'decline' : 'accept', asks: random(2) === 0 ? all : [pick(all, random)] };
}

function removal(table: Table, random: Random): Command | undefined {
  const people = random(3) === 0 ? table.gallery : table.players;
  return people.length > 0 ? { type: 'remove', player: pick(people, random).id } : undefined;
}

/** At a stand, either desk ticks off what its screen says is owed. */
export const cashierMove: Move = (table, _, { random }) => {
  const [due] = handBacksOf(table);
  if (!due || random(2) === 0) return undefined;
  return { type: 'hand-back', player: due.player.id, chips: due.chips, paid: due.player.receipt?.chips ?? 0 };
};

function ritualStep(table: Table, { random, drawNumber }: Surroundings): Command | undefined {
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

export const croupierMove: Move = (table, member, world) => {
  const { random } = world;
  const answer = answerToAsks(table, random) ?? (random(2) === 0 ? cashierMove(table, member, world) : undefined);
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
  if (roll < 50 && (table.final ? table.history.length > 0 : table.queue.length > 0)) return { type: 'finish' };
  return (
    (isHall(table) && table.phase !== 'finished' ? hallStep(table, random) : undefined) ?? ritualStep(table, world)
  );
};
