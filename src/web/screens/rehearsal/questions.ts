// The rehearsal's questions, from a seed. What is due always comes from the rules library.
import { KINDS, type Kind, POSITIONS, type Position } from '../../../rules/positions.ts';
import {
  gainOf,
  halfOf,
  type Outcome,
  RULE_SETS,
  type RuleSetName,
  settle,
  type Wager,
} from '../../../rules/settlement.ts';
import { turnOf } from '../../../rules/steps.ts';
import { POCKETS } from '../../../rules/wheel.ts';
import type { Random } from '../../../table/context.ts';
import { pick, seededRandom } from '../../../table/random.ts';
import { spotOf } from '../../game/tapis/geometry.ts';

export const DRILLS = ['call', 'ritual', 'rake', 'pay', 'zero'] as const;

export type Drill = (typeof DRILLS)[number];

/** All that is needed to ask a question again. */
export interface Card {
  readonly seed: number;
  /** How many of the drill's questions had been answered rightly. */
  readonly level: number;
}

export interface Stake extends Wager {
  readonly outcome: Outcome;
  /** Its gain if it won, or its half if zero spared it. */
  readonly due: number;
}

export interface Question {
  readonly ask: 'call' | 'ritual' | 'rake' | 'fate' | 'gain' | 'half';
  readonly number: number;
  /** In the order of payment. */
  readonly stakes: readonly Stake[];
}

/** A question before it is settled: one stake is placed from each pool. */
interface Plan extends Omit<Question, 'stakes'> {
  readonly pools: readonly (readonly Position[])[];
  readonly blocked?: boolean;
}

const HALVES: Kind[] = ['deux-colonnes', 'deux-douzaines'];
const INSIDE: Kind[] = ['sixain', 'carre', 'transversale', 'cheval', 'plein'];

/** The kinds that each stake is picked from, level by level. After these come three or four stakes at once. */
const PAYMENTS: readonly (readonly (readonly Kind[])[])[] = [
  [['chance-simple']],
  [['colonne', 'douzaine']],
  [HALVES],
  [['sixain', 'carre']],
  [['transversale', 'cheval', 'plein']],
  [INSIDE, INSIDE],
  [INSIDE, HALVES],
];

const ODD_STAKES = [3, 5, 7, 9, 15];
const STAKES = [1, 2, 3, 4, 5, 6, 10];

const ofKinds = (kinds: readonly Kind[], among = POSITIONS): Position[] =>
  among.filter(({ kind }) => kinds.includes(kind));
const playing = (number: number): Position[] => POSITIONS.filter(({ numbers }) => numbers.includes(number));
const missing = (number: number): Position[] => POSITIONS.filter(({ numbers }) => !numbers.includes(number));

function payPlan(number: number, level: number, random: Random): Plan {
  const kinds = PAYMENTS[level] ?? [INSIDE, INSIDE, KINDS, KINDS].slice(0, 3 + random(2));
  return { ask: 'gain', number, pools: kinds.map((each) => ofKinds(each, playing(number))) };
}

/** Half of the losers lie close to the number, where the eye is fooled. */
function rakePlan(number: number, level: number): Plan {
  const near = ofKinds(INSIDE, missing(number)).filter(({ numbers }) =>
    numbers.some((other) => Math.abs(other - number) <= 3),
  );
  const outside = missing(number).filter(({ kind }) => !INSIDE.includes(kind));
  const round = [playing(number), outside, near, POSITIONS];
  return { ask: 'rake', number, pools: Array.from({ length: Math.min(2 + level, 4) }, () => round).flat() };
}

function zeroPlan(next: number, level: number, rules: RuleSetName): Plan {
  const { spares, sparedAs } = RULE_SETS[rules];
  const on = (ask: Plan['ask'], pool: Position[]): Plan => ({ ask, number: 0, pools: [pool] });
  const paid = on('gain', playing(0));
  const plans = [
    on('fate', ofKinds(['chance-simple'])),
    on('fate', ofKinds(['plein'], missing(0))),
    on('fate', playing(0)),
    spares ? on('half', ofKinds([spares], missing(0))) : paid,
    on('fate', missing(0)),
    spares && sparedAs === 'blocked'
      ? ({ ask: 'gain', number: next, pools: [ofKinds([spares], playing(next))], blocked: true } as const)
      : paid,
  ];
  return plans[level % (plans.length + 1)] ?? paid;
}

function planOf(drill: Drill, level: number, rules: RuleSetName, random: Random): Plan {
  const number = pick(POCKETS.filter(Boolean), random);
  // Zero would seldom come by itself.
  const orZero = level % 5 === 3 ? 0 : number;
  switch (drill) {
    case 'call':
      return { ask: 'call', number: orZero, pools: [] };
    case 'ritual':
      return { ...rakePlan(number, 0), ask: 'ritual' };
    case 'rake':
      return rakePlan(orZero, level);
    case 'pay':
      return payPlan(number, level, random);
    case 'zero':
      return zeroPlan(number, level, rules);
  }
}

/** Whether a chip on one would cover a chip on the other, on a phone. */
function overlap(one: Position, other: Position): boolean {
  const [a, b] = [spotOf(one.id), spotOf(other.id)];
  return Math.abs(a.u - b.u) < 0.5 && Math.abs(a.v - b.v) < 1;
}

export function questionOf(drill: Drill, { seed, level }: Card, rules: RuleSetName): Question {
  const random = seededRandom(seed);
  const { ask, number, pools, blocked } = planOf(drill, level, rules, random);
  const placed: Position[] = [];
  for (const pool of pools) {
    const free = pool.filter((position) => !placed.some((other) => overlap(position, other)));
    if (free.length > 0) placed.push(pick(free, random));
  }
  const stakes = placed
    .sort((a, b) => turnOf(a.kind) - turnOf(b.kind))
    .map(({ id, kind }): Stake => {
      const stake = pick(ask === 'half' || HALVES.includes(kind) ? ODD_STAKES : STAKES, random);
      const wager = { bet: id, stake, blocked };
      const { outcome } = settle(number, wager, rules);
      const due = outcome === 'won' ? gainOf(wager, rules) : outcome === 'lost' ? 0 : halfOf(stake);
      return { ...wager, outcome, due };
    });
  return { ask, number, stakes };
}

/** An amount as people type it: `7,5`, `7.5`, `7½`, `7 1/2`, `1 050 jetons`. */
export function readAmount(typed: string): number | null {
  const figure = typed
    .replace(/\s/g, '')
    .replace(/(jetons?|chips?|€)$/i, '')
    .replace(/(½|1\/2)$/, '.5')
    .replace(',', '.');
  return /^\+?\d*\.?\d+$/.test(figure) ? Number(figure) : null;
}
