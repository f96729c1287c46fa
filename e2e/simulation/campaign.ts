import { type Options, simulate } from './world.ts';

export interface Campaign {
  readonly failures: readonly { readonly seed: number; readonly failure: string }[];
  /** How often each fault, event and answer happened, over all the seeds. */
  readonly counts: ReadonlyMap<string, number>;
}

export async function runSeeds(from: number, seeds: number, options?: Options): Promise<Campaign> {
  const failures = [];
  const counts = new Map<string, number>();
  for (let seed = from; seed < from + seeds; seed += 1) {
    const run = await simulate(seed, options);
    if (run.failure !== undefined) failures.push({ seed, failure: run.failure });
    for (const [kind, count] of run.counts) counts.set(kind, (counts.get(kind) ?? 0) + count);
    // A run never leaves the microtask queue, which would starve the process's own messages and signals.
    await new Promise(setImmediate);
  }
  return { failures, counts };
}
