import { type Conditions, measure, type Result } from './measure.ts';
import type { Plan, Term } from './scenarios.ts';
import { median, type PairedRatio, pairedRatio, rotated, sum } from './statistics.ts';

export interface Outcome {
  /** One for each run of the plan, over all the rounds. */
  readonly results: readonly Result[];
  readonly ratios: Readonly<Record<string, PairedRatio | null>>;
  /** Each in the order in which it was run. */
  readonly rounds: readonly (readonly Result[])[];
}

/** Figures become their median. A warning that any round gave is kept. */
function merged<Value>(values: readonly Value[]): Value {
  const [first] = values;
  if (typeof first === 'number') return median(values as number[]) as Value;
  if (typeof first === 'boolean') return values.includes(true as Value) as Value;
  if (Array.isArray(first)) return [...new Set(values.flat())] as Value;
  if (typeof first !== 'object' || first === null) return first as Value;
  const names = Object.keys(first) as (keyof Value)[];
  return Object.fromEntries(names.map((name) => [name, merged(values.map((value) => value[name]))])) as Value;
}

function overRounds(results: readonly Result[]): Result {
  const total = (name: 'refused' | 'lost'): number => sum(results.map((result) => result[name]));
  return { ...merged(results), refused: total('refused'), lost: total('lost') };
}

function figureIn(round: readonly Result[], [label, figure]: Term): number | undefined {
  const result = round.find((each) => each.label === label);
  return result && figure(result);
}

export async function playRounds(plan: Plan, count: number, conditions: Conditions): Promise<Outcome> {
  const rounds: Result[][] = [];
  while (rounds.length < count) {
    const round: Result[] = [];
    for (const run of rotated(plan.runs, rounds.length)) {
      console.log(`Round ${rounds.length + 1} of ${count}: ${run.label}…`);
      round.push(await measure(run, conditions));
    }
    rounds.push(round);
  }
  const ratios = Object.entries(plan.ratios).map(([name, [over, under]]) => [
    name,
    pairedRatio(rounds.map((round) => [figureIn(round, over), figureIn(round, under)])),
  ]);
  return {
    results: plan.runs.map(({ label }) => overRounds(rounds.flat().filter((result) => result.label === label))),
    ratios: Object.fromEntries(ratios),
    rounds,
  };
}
