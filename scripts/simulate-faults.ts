// Runs the fault simulation of e2e/simulation on any number of seeds, or replays one with its trace.
import { Command, InvalidArgumentError } from 'commander';
import { runSeeds } from '../e2e/simulation/campaign.ts';
import { simulate } from '../e2e/simulation/world.ts';

const FAILURES_SHOWN = 20;

function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1 to 999999999.');
  return Number(text);
}

function printCounts(counts: ReadonlyMap<string, number>): void {
  for (const kind of [...counts.keys()].sort()) console.log(`${String(counts.get(kind)).padStart(9)}  ${kind}`);
}

const { seeds, from, replay, servers } = new Command('simulate-faults')
  .option('--seeds <count>', 'how many seeds to run', wholeNumber, 300)
  .option('--from <seed>', 'the first seed', wholeNumber, 1)
  .option('--replay <seed>', 'run one seed, and print all that happens', wholeNumber)
  .option('--servers <count>', 'how many servers share the store', wholeNumber, 1)
  .parse()
  .opts<{ seeds: number; from: number; replay?: number; servers: number }>();

if (replay === undefined) {
  const startedAt = performance.now();
  const { failures, counts } = await runSeeds(from, seeds, { servers });
  const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
  printCounts(counts);
  for (const { seed, failure } of failures.slice(0, FAILURES_SHOWN)) console.log(`Seed ${seed}: ${failure}`);
  console.log(`${failures.length} of ${seeds} seeds failed (${from} to ${from + seeds - 1}), in ${seconds} s.`);
  if (failures.length > 0) process.exitCode = 1;
} else {
  const { failure, counts, trace } = await simulate(replay, { servers, tracing: true });
  console.log(trace.join('\n'));
  printCounts(counts);
  console.log(`Seed ${replay}: ${failure ?? 'every check holds.'}`);
  if (failure !== undefined) process.exitCode = 1;
}
