// What people do next. They go by their own screen, which may be stale, and now and then try what cannot work.
import { POSITIONS } from '../../src/rules/positions.ts';
import type { Command } from '../../src/table/commands.ts';
import type { Random } from '../../src/table/context.ts';
import { betsAreOpen, lastDrawIsOver } from '../../src/table/queries.ts';
import { pick } from '../../src/table/random.ts';
import type { Table } from '../../src/table/state.ts';
import type { Surroundings } from './surroundings.ts';

export type Move = (table: Table, member: string, world: Surroundings) => Command | undefined;

function anyBet(round: number, random: Random): Command {
  // Mostly what a zero blocks.
  const bet = random(2) === 0 ? pick(POSITIONS, random).id : pick(['17', '5', 'rouge', 'pair'], random);
  return { type: 'bet', round, bet, stake: 1 + random(random(5) === 0 ? 90 : 9) };
}

export const playerMove: Move = (table, member, { random }) => {
  const { round } = table;
  const bet = table.choices.find(({ player }) => player === member)?.bet;
  if (bet !== undefined) return { type: 'choose', round, bet, choice: pick(['half', 'leave'] as const, random) };
  if (random(120) === 0) return { type: 'quit' };
  if (!betsAreOpen(table) && random(8) > 0) return undefined;
  const type = pick(['bet', 'bet', 'bet', 'bet', 'undo', 'clear', 'repeat', 'ready'] as const, random);
  return type === 'bet' ? anyBet(round, random) : { type, round };
};

export const spectatorMove: Move = (table, _, { random }) =>
  betsAreOpen(table) && random(3) === 0
    ? { type: 'guess', round: table.round, colour: pick(['rouge', 'noir'] as const, random) }
    : undefined;

function ritualStep(table: Table, { random, drawNumber }: Surroundings): Command | undefined {
  const { croupier, wheel } = table.settings;
  switch (table.phase) {
    case 'lobby':
      return { type: random(5) === 0 ? 'practice' : 'open' };
    case 'betting':
      return croupier === 'human' ? { type: 'launch' } : undefined;
    case 'spinning':
      return croupier === 'human' ? { type: 'close' } : undefined;
    case 'closed':
      return wheel === 'real' ? { type: 'result', number: drawNumber() } : undefined;
    case 'result':
      if (wheel === 'real' && random(4) === 0) return { type: 'correct', number: drawNumber() };
      if (lastDrawIsOver(table)) return { type: 'finish' };
      return croupier === 'human' ? { type: 'open' } : undefined;
    case 'finished':
      return { type: 'rematch' };
  }
}

export const croupierMove: Move = (table, _, world) => {
  const { random } = world;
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
  return ritualStep(table, world);
};
