import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import { wholeNumber } from '../src/cli/options.ts';
import { measure, type Result } from './measure.ts';
import { printResults } from './report.ts';
import { againstPeers, type Options, type Ratios, SCENARIOS } from './scenarios.ts';
import { SYSTEMS } from './systems.ts';

const program = new Command('npm run bench --')
  .addOption(new Option('--scenario <NAME>', 'what to measure').choices(Object.keys(SCENARIOS)).default('compare'))
  .addOption(new Option('--only <SYSTEM>', 'measure this server alone').choices(SYSTEMS))
  .option('--tables <N>', 'tables of 12 sockets (default: 100, or 3 for late)', wholeNumber(1, 2_000))
  .option('--seconds <N>', 'the length of the measured window', wholeNumber(1, 3_600), 15)
  .option('--hours <N>', 'the age of the game, for late', wholeNumber(1, 10), 4)
  .option('--spectators <N>', 'how many watch, in the spectators scenario', wholeNumber(1, 2_000), 1_000)
  .option('--database <URL>', 'passed to our server')
  .option('--profile <FILE>', 'write a CPU profile of our server’s last window')
  .option('--json', 'end with one line of JSON')
  .parse();
const options = program.opts<Options & { scenario: keyof typeof SCENARIOS; json?: true }>();
const { scenario, seconds, database, only = 'ours' } = options;
if (scenario === 'late' && (database || only !== 'ours')) program.error('late measures only our server, on SQLite.');
if (options.tables && ['scale', 'spectators'].includes(scenario)) program.error(`${scenario} sets its own tables.`);
const profile = options.profile && resolve(process.env.INIT_CWD ?? '.', options.profile);

// Leaving this way removes the data folders.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const machine = `Node ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model}`;
console.log(machine);
const results: Result[] = [];
for (const run of SCENARIOS[scenario].runs(options)) {
  console.log(`Measuring: ${run.label}…`);
  results.push(await measure({ ...run, seconds, database, profile }));
}

printResults(results);
const ratios: Ratios = { ...againstPeers(results), ...SCENARIOS[scenario].ratios(results) };
for (const [name, value] of Object.entries(ratios)) if (value !== null) console.log(`${name}: ${value.toFixed(2)}`);
if (options.json) {
  const generatorBottleneck = results.some(({ generator }) => generator.bottleneck);
  const rounded = (_: string, value: unknown): unknown => (typeof value === 'number' ? +value.toFixed(3) : value);
  console.log(JSON.stringify({ scenario, ...ratios, generatorBottleneck, machine, results }, rounded));
}
if (results.some(({ refused, lost }) => refused + lost > 0)) process.exitCode = 1;
