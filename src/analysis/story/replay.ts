// A game's own stakes, played again with other numbers. Every blocked stake is left, and the end of the game halves it.
import { worthWhenLeft } from '../../rules/odds.ts';
import { halfOf, type RuleSetName, settle } from '../../rules/settlement.ts';
import { POCKETS } from '../../rules/wheel.ts';
import type { Random } from '../../table/context.ts';
import { seededRandom } from '../../table/random.ts';

/** By position, the new chips that the whole room placed on it at each draw. */
export type ReplayedStakes = Readonly<Record<string, readonly number[]>>;

export interface Bets {
  readonly rules: RuleSetName;
  readonly draws: number;
  readonly stakes: ReplayedStakes;
}

export const NIGHTS = 10_000;
/** Always the same, so that every screen draws the same picture. */
const SEED = 1;
const NUMBERS = [...POCKETS.keys()];

/** One draw's stakes, settled beforehand on every number: a night then costs the same whatever the crowd. */
interface Prepared {
  staked: number;
  /** The part that zero blocks. */
  blockable: number;
  /** By number, what goes back to the players. */
  readonly returned: Float64Array;
  /** The same for the blockable part, once it stands blocked. */
  readonly returnedLater: Float64Array;
}

const isBlockable = (bet: string, rules: RuleSetName): boolean =>
  settle(0, { bet, stake: 1 }, rules).outcome === 'blocked';

function prepare({ rules, draws, stakes }: Bets): Prepared[] {
  const positions = Object.entries(stakes).map(([bet, byDraw]) => {
    // One chip is settled, since a room's total may be more than one stake can be.
    const perChip = (blocked: boolean): number[] =>
      NUMBERS.map((number) => settle(number, { bet, stake: 1, blocked }, rules).returned);
    return { byDraw, now: perChip(false), later: isBlockable(bet, rules) ? perChip(true) : null };
  });
  function add(totals: Float64Array, perChip: readonly number[], stake: number): void {
    for (const number of NUMBERS) totals[number] = (totals[number] ?? 0) + stake * (perChip[number] ?? 0);
  }
  return Array.from({ length: draws }, (_, index) => {
    const byNumber = (): Float64Array => new Float64Array(NUMBERS.length);
    const draw = { staked: 0, blockable: 0, returned: byNumber(), returnedLater: byNumber() };
    for (const { byDraw, now, later } of positions) {
      const stake = byDraw[index];
      if (!stake) continue;
      draw.staked += stake;
      add(draw.returned, now, stake);
      if (!later) continue;
      draw.blockable += stake;
      add(draw.returnedLater, later, stake);
    }
    return draw;
  });
}

/** Each call of the result plays one more night, and gives the bank's gain: negative when the players win. */
export function replayer(bets: Bets, random: Random = seededRandom(SEED)): () => number {
  const draws = prepare(bets);
  return () => {
    let gain = 0;
    let blocked: Prepared[] = [];
    for (const draw of draws) {
      const number = random(NUMBERS.length);
      gain += draw.staked - (draw.returned[number] ?? 0);
      for (const { returnedLater } of blocked) gain -= returnedLater[number] ?? 0;
      if (number === 0) blocked.push(draw);
      else if (blocked.length > 0) blocked = [];
    }
    for (const { blockable } of blocked) gain -= halfOf(blockable);
    return gain;
  };
}

/** What the end of the game adds to the bank's average gain, by halving stakes that would be worth more if left. */
export function gainAtTheEnd({ rules, draws, stakes }: Bets): number {
  let gain = 0;
  for (const [bet, byDraw] of Object.entries(stakes)) {
    if (!isBlockable(bet, rules)) continue;
    const forgone = worthWhenLeft(bet, 1, rules) - halfOf(1);
    // A stake is still blocked at the end if every draw from its own on is a zero.
    for (const [index, stake] of byDraw.entries()) gain += (stake * forgone) / NUMBERS.length ** (draws - index);
  }
  return gain;
}
