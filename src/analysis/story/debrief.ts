// What a game's own stakes and numbers say about the odds.
import { edgeOf, worthWhenLeft } from '../../rules/odds.ts';
import { type RuleSetName, settle, type Wager } from '../../rules/settlement.ts';
import { POCKETS } from '../../rules/wheel.ts';
import { netOf, totalOf } from '../../table/queries.ts';
import { paymentsWithHalves } from '../../table/ritual/payments.ts';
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

export interface Debrief extends Bets {
  /** Oldest first. */
  readonly numbers: readonly number[];
  /** By position, what the players gained on it. */
  readonly nets: Readonly<Record<string, number>>;
  readonly takings: Takings;
}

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

function netsByPosition({ draws }: Chronicle): Debrief['nets'] {
  const nets: Record<string, number> = {};
  for (const draw of draws) {
    for (const payment of paymentsWithHalves(draw)) nets[payment.bet] = (nets[payment.bet] ?? 0) + netOf([payment]);
  }
  return nets;
}

export function debriefOf(chronicle: Chronicle): Debrief {
  const numbers = chronicle.draws.map(({ number }) => number);
  const wagers = chronicle.draws.map(({ payments }) => pooled(payments));
  return {
    rules: chronicle.settings.rules,
    draws: numbers.length,
    numbers,
    stakes: stakesOf(wagers),
    nets: netsByPosition(chronicle),
    takings: takingsOf(wagers, chronicle),
  };
}
