// The questions that a class gets on its own game, with their answers. A gain is the player's.
import { type Kind, POSITIONS, positionOf } from '../../rules/positions.ts';
import { halfOf, type RuleSetName, settle, type Wager } from '../../rules/settlement.ts';
import type { Debrief } from './debrief.ts';
import { type Expectation, expectationOf, stakedByPosition } from './expectation.ts';
import { COLOURS, frequencyOf } from './frequencies.ts';

export interface Worksheet {
  /** The game's first numbers. */
  readonly numbers: readonly number[];
  readonly colours: readonly {
    readonly bet: (typeof COLOURS)[number];
    readonly count: number;
    readonly pockets: number;
  }[];
  /** Stakes to settle on the first number. */
  readonly payments: readonly (Wager & { readonly net: number })[];
  /** One chip on red at each of `numbers`. When zero spares it, half is taken back. */
  readonly red: { readonly isSpared: boolean; readonly net: number; readonly expectation: Expectation };
  /** The position that the class staked most on, of those that are unlike red and that zero does not spare. */
  readonly favourite: {
    readonly bet: string;
    readonly expectation: Expectation;
    readonly staked: number;
    readonly net: number;
    readonly expected: number;
  };
}

/** As many as can be counted by hand. */
const MOST_NUMBERS = 40;
const USUAL_FAVOURITE = 'P12';

/** No rule spares these kinds, so each answer is a plain gain or loss. */
const TO_SETTLE: readonly { kind: Kind; stake: number; wins: boolean }[] = [
  { kind: 'carre', stake: 3, wins: true },
  { kind: 'douzaine', stake: 10, wins: false },
  { kind: 'cheval', stake: 4, wins: true },
];

function netOn(number: number, wager: Wager, rules: RuleSetName): number {
  const { outcome, returned } = settle(number, wager, rules);
  return (outcome === 'blocked' ? halfOf(wager.stake) : returned) - wager.stake;
}

function paymentsOn(number: number, rules: RuleSetName): Worksheet['payments'] {
  return TO_SETTLE.flatMap(({ kind, stake, wins }) => {
    const bet = POSITIONS.find((each) => each.kind === kind && each.numbers.includes(number) === wins)?.id;
    return bet ? { bet, stake, net: netOn(number, { bet, stake }, rules) } : [];
  });
}

function isSpared(bet: string, rules: RuleSetName): boolean {
  return ['blocked', 'halved'].includes(settle(0, { bet, stake: 1 }, rules).outcome);
}

function favouriteOf(debrief: Debrief): Worksheet['favourite'] {
  const { rules, nets } = debrief;
  const suits = (bet: string): boolean => positionOf(bet).kind !== 'chance-simple' && !isSpared(bet, rules);
  const [bet, staked] = [...stakedByPosition(debrief)].find(([each]) => suits(each)) ?? [USUAL_FAVOURITE, 0];
  const expectation = expectationOf(bet, rules);
  return { bet, expectation, staked, net: nets[bet] ?? 0, expected: staked * expectation.mean };
}

/** For a game with at least one draw. */
export function worksheetOf(debrief: Debrief): Worksheet {
  const { rules } = debrief;
  const numbers = debrief.numbers.slice(0, MOST_NUMBERS);
  return {
    numbers,
    colours: COLOURS.map((bet) => ({
      bet,
      count: frequencyOf(bet, numbers).count,
      pockets: positionOf(bet).numbers.length,
    })),
    payments: paymentsOn(numbers[0] ?? 0, rules),
    red: {
      isSpared: isSpared('rouge', rules),
      net: numbers.reduce((sum, number) => sum + netOn(number, { bet: 'rouge', stake: 1 }, rules), 0),
      expectation: expectationOf('rouge', rules),
    },
    favourite: favouriteOf(debrief),
  };
}
