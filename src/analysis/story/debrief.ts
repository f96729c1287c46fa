// What a game's own draws say about the odds, hot numbers and the martingale.
import { MAX_STAKE } from '../../rules/amounts.ts';
import { edgeOf, worthWhenLeft } from '../../rules/odds.ts';
import { halfOf, type RuleSetName, settle, type Wager } from '../../rules/settlement.ts';
import { POCKETS, traitsOf } from '../../rules/wheel.ts';
import { totalOf } from '../../table/queries.ts';
import { highestStake, type Settings } from '../../table/settings.ts';
import type { Chronicle } from './chronicle.ts';
import type { Bets, ReplayedStakes } from './replay.ts';

export interface Takings {
  /** A blocked stake counts once, on the draw it was placed for. */
  readonly staked: number;
  readonly kept: number;
  /** What the bank keeps of these bets on average, if every blocked stake is left. */
  readonly expected: number;
  /** The standard deviation of what it keeps. */
  readonly spread: number;
  /** Whether zero could block any of these bets, so that the players' choice matters. */
  readonly blockable: boolean;
}

/** Backing the number most drawn so far (the latest, in a tie) from the second draw on. */
export interface HotNumbers {
  readonly tries: number;
  readonly hits: number;
  readonly expected: number;
}

/** What came next, each time the last `RUN` numbers had one colour. */
export type AfterRuns = Readonly<Record<'same' | 'other' | 'zero', number>>;

/** The minimum on red, doubled after each loss, with the starting chips and no advance. */
export interface Martingale {
  readonly base: number;
  readonly chips: number;
  /** The most draws in a row without red, in the whole game. */
  readonly longestRun: number;
  /** The stake that follows that run, or `null` if it is above `MAX_STAKE`. */
  readonly needed: number | null;
  /** When it first could not afford to double, and so stopped. */
  readonly broke: { readonly afterDraw: number; readonly on: 'chips' | 'limit' } | null;
  readonly net: number;
  /** How many blacks in a row break it from the start. */
  readonly fatalRun: number;
}

export interface Debrief extends Bets {
  readonly takings: Takings;
  readonly hot: HotNumbers;
  readonly afterRuns: AfterRuns;
  readonly martingale: Martingale;
}

export const RUN = 3;
const A_BLACK = 2;

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
const mean = (values: readonly number[]): number => sum(values) / values.length;

interface ChipOdds {
  /** By pocket. A chip that gets blocked is worth what it returns on average when left. */
  readonly worth: readonly number[];
  readonly edge: number;
  readonly blockable: boolean;
}

function chipOdds({ bet, blocked }: Wager, rules: RuleSetName): ChipOdds {
  const now = POCKETS.map((number) => settle(number, { bet, stake: 1, blocked }, rules));
  const whenLeft = worthWhenLeft(bet, 1, rules);
  const [kept, of] = edgeOf(bet, rules, 'leave');
  return {
    worth: now.map(({ outcome, returned }) => (outcome === 'blocked' ? whenLeft : returned)),
    edge: kept / of,
    blockable: now.some(({ outcome }) => outcome === 'blocked'),
  };
}

/** One draw's stakes without their owners: a hall has many on each position. */
function pooled(payments: readonly Wager[]): Wager[] {
  const [fresh, held] = [new Map<string, number>(), new Map<string, number>()];
  for (const { bet, stake, blocked } of payments) {
    const totals = blocked ? held : fresh;
    totals.set(bet, (totals.get(bet) ?? 0) + stake);
  }
  return [fresh, held].flatMap((totals) =>
    [...totals].map(([bet, stake]) => ({ bet, stake, blocked: totals === held })),
  );
}

function stakesOf(draws: readonly Wager[][]): ReplayedStakes {
  const stakes: Record<string, number[]> = {};
  for (const [index, wagers] of draws.entries()) {
    for (const { bet, stake } of wagers.filter(({ blocked }) => !blocked)) {
      stakes[bet] ??= draws.map(() => 0);
      stakes[bet][index] = stake;
    }
  }
  return stakes;
}

function takingsOf(draws: readonly Wager[][], { bank, settings }: Chronicle): Takings {
  const known = new Map<string, ChipOdds>();
  function oddsFor(wager: Wager): ChipOdds {
    const key = `${wager.bet} ${wager.blocked}`;
    const odds = known.get(key) ?? chipOdds(wager, settings.rules);
    known.set(key, odds);
    return odds;
  }
  // The bets of one draw share its number, so they are added up before the variance is taken.
  const variances = draws.map((wagers) => {
    const rows = wagers.map((wager) => ({ stake: wager.stake, worth: oddsFor(wager).worth }));
    const returns = POCKETS.map((_, pocket) => sum(rows.map(({ stake, worth }) => stake * (worth[pocket] ?? 0))));
    const average = mean(returns);
    return mean(returns.map((returned) => (returned - average) ** 2));
  });
  const fresh = draws.flat().filter(({ blocked }) => !blocked);
  return {
    staked: totalOf(fresh),
    kept: bank,
    expected: sum(fresh.map((wager) => wager.stake * oddsFor(wager).edge)),
    spread: Math.sqrt(sum(variances)),
    blockable: [...known.values()].some(({ blockable }) => blockable),
  };
}

function hotNumbersOf(numbers: readonly number[]): HotNumbers {
  const counts = new Map<number, number>();
  let hottest: number | undefined;
  let record = 0;
  let hits = 0;
  for (const number of numbers) {
    if (number === hottest) hits += 1;
    const count = (counts.get(number) ?? 0) + 1;
    counts.set(number, count);
    if (count >= record) [hottest, record] = [number, count];
  }
  const tries = Math.max(0, numbers.length - 1);
  return { tries, hits, expected: tries / POCKETS.length };
}

function afterRunsOf(numbers: readonly number[]): AfterRuns {
  const colours = numbers.map((number) => traitsOf(number)?.colour);
  const after = { same: 0, other: 0, zero: 0 };
  for (let draw = RUN; draw < colours.length; draw += 1) {
    const [first, ...rest] = colours.slice(draw - RUN, draw);
    if (!first || rest.some((colour) => colour !== first)) continue;
    after[!colours[draw] ? 'zero' : colours[draw] === first ? 'same' : 'other'] += 1;
  }
  return after;
}

function replay(numbers: readonly number[], settings: Settings): Pick<Martingale, 'broke' | 'net'> {
  const limit = Math.min(highestStake(settings.maxStake), settings.maxPerDraw ?? MAX_STAKE);
  let stake = settings.minStake;
  let net = 0;
  for (const [index, number] of numbers.entries()) {
    const { outcome, returned } = settle(number, { bet: 'rouge', stake }, settings.rules);
    // Half of a blocked stake is taken at once, so that each draw is a win or a loss.
    net += (outcome === 'blocked' ? halfOf(stake) : returned) - stake;
    stake = outcome === 'won' ? settings.minStake : 2 * stake;
    const on = stake > settings.chips + net ? 'chips' : stake > limit ? 'limit' : null;
    if (on) return { broke: { afterDraw: index + 1, on }, net };
  }
  return { broke: null, net };
}

function martingaleOf(numbers: readonly number[], settings: Settings): Martingale {
  let run = 0;
  let longestRun = 0;
  for (const number of numbers) {
    run = traitsOf(number)?.colour === 'rouge' ? 0 : run + 1;
    longestRun = Math.max(longestRun, run);
  }
  const needed = settings.minStake * 2 ** longestRun;
  const blacks = [A_BLACK];
  while (!replay(blacks, settings).broke) blacks.push(A_BLACK);
  return {
    base: settings.minStake,
    chips: settings.chips,
    longestRun,
    needed: needed > MAX_STAKE ? null : needed,
    ...replay(numbers, settings),
    fatalRun: blacks.length,
  };
}

export function debriefOf(chronicle: Chronicle): Debrief {
  const numbers = chronicle.draws.map(({ number }) => number);
  const wagers = chronicle.draws.map(({ payments }) => pooled(payments));
  return {
    rules: chronicle.settings.rules,
    draws: numbers.length,
    stakes: stakesOf(wagers),
    takings: takingsOf(wagers, chronicle),
    hot: hotNumbersOf(numbers),
    afterRuns: afterRunsOf(numbers),
    martingale: martingaleOf(numbers, chronicle.settings),
  };
}
