import { availableParallelism, cpus } from 'node:os';
import { basename, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { wholeNumber } from '../src/cli/options.ts';
import { LIMITS } from '../src/room/access/limits.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from '../src/table/settings.ts';
import type { Conditions } from './measure.ts';
import { printOutcome } from './report.ts';
import { type Outcome, playRounds } from './rounds.ts';
import { type Options, SCENARIOS, type ScenarioName, USUAL_SCENARIOS } from './scenarios.ts';
import { COLYSEUS_NODE, runsColyseus, usualNode, versionOf } from './server-process.ts';
import { COLYSEUS, SYSTEMS } from './systems.ts';

interface Flags extends Conditions, Omit<Options, 'systems' | 'spectators'> {
  readonly scenario: readonly (ScenarioName | 'hosted')[];
  readonly only?: readonly string[];
  readonly spectators?: readonly number[];
  readonly rounds?: number;
  readonly json?: true;
}

const NAMES = Object.keys(SCENARIOS) as ScenarioName[];

const gallerySize = wholeNumber(1, LIMITS.spectatorsPerAddress);
const addGallery = (text: string, sizes: number[] = []): number[] => [...sizes, gallerySize(text)];
/** npm runs a script from the package's root, whatever the caller's folder. */
const fromCaller = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);
const programPath = (path: string): string => (basename(path) === path ? path : fromCaller(path));

const program: Command = new Command('npm run bench --')
  .addOption(
    new Option('--scenario <NAME...>', 'what to measure').choices([...NAMES, 'hosted']).default(USUAL_SCENARIOS),
  )
  .addOption(new Option('--only <SYSTEM...>', 'measure these servers alone').choices(SYSTEMS.map(({ name }) => name)))
  .option('--rounds <N>', 'how often each is measured (default: 3 for compare and party, or 1)', wholeNumber(1, 100))
  .option('--node <PATH>', 'the Node that runs every server', programPath)
  .option('--tables <N>', 'default: 100, or 50 for spectators and 3 for late', wholeNumber(1, 2_000))
  .option('--seconds <N>', 'the measured window; for parties, rounded up to whole draws', wholeNumber(1, 3_600), 10)
  .option('--players <N>', 'phones at a party', wholeNumber(MIN_PLAYERS, MAX_PLAYERS), MAX_PLAYERS)
  .option('--bets <N>', 'bets of each phone in a draw, at a party', wholeNumber(1, 50), 5)
  .option('--betting <SECONDS>', 'how long bets are open, at a party', wholeNumber(1, 180), 8)
  .option('--hours <N>', 'the age of the game, for late', wholeNumber(1, 10), 4)
  .option('--spectators <N...>', 'the sizes of the gallery (default: 10 100 1000)', addGallery)
  .option('--database <URL>', 'passed to our server')
  .option('--profile <FILE>', 'write a CPU profile of our server’s last window', fromCaller)
  .option('--json', 'end with one line of JSON')
  .parse();

// Leaving this way removes the folders.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const { scenario: asked, json = false } = program.opts<Flags>();
if (asked.includes('hosted')) {
  if (asked.length > 1) program.error('hosted is measured alone.');
  await (await import('./hosted/scenario.ts')).runHosted(json);
  process.exit();
}

const flags = { ...program.opts<Flags>(), node: program.opts<Partial<Flags>>().node ?? usualNode() };
const { only, database, node, spectators = [10, 100, 1_000] } = flags;
const version = versionOf(node) ?? program.error(`--node needs the path of a Node.js program, which ${node} is not.`);
const wanted = SYSTEMS.filter(({ name }) => only?.includes(name) ?? true);
const systems = wanted.filter((system) => system !== COLYSEUS || runsColyseus(version));
if (systems.length < wanted.length) {
  const tooOld = `Colyseus needs Node ${COLYSEUS_NODE} or later, and this is ${version}. Name another with --node PATH.`;
  if (only) program.error(tooOld);
  console.log(`${tooOld} It is left out.`);
}
const options = { ...flags, spectators, systems };

function whyNot(name: ScenarioName): string | undefined {
  const { runs } = SCENARIOS[name](options);
  if (!runs.every(({ system }) => systems.includes(system))) return `${name} measures only our server.`;
  if (database && (name === 'late' || name === 'lone')) return `${name} measures only SQLite.`;
  return undefined;
}

// Of the usual scenarios, those that the other flags rule out are left out. One that was asked for is an error.
const wereNamed = program.getOptionValueSource('scenario') === 'cli';
const names = NAMES.filter((name) => flags.scenario.includes(name) && (wereNamed || !whyNot(name)));
for (const reason of names.map(whyNot)) if (reason) program.error(reason);
for (const name of ['scale', 'hall'] as const) {
  if (flags.tables && names.includes(name)) program.error(`${name} sets its own tables.`);
}

const machine = `Node ${version}, ${availableParallelism()} × ${cpus()[0]?.model}`;
console.log(machine);

const outcomes: Partial<Record<ScenarioName, Outcome>> = {};
for (const name of names) {
  const plan = SCENARIOS[name](options);
  console.log(`\n${name}: ${plan.title}`);
  const outcome = await playRounds(plan, flags.rounds ?? plan.rounds, flags);
  printOutcome(outcome);
  outcomes[name] = outcome;
}

const everyResult = Object.values(outcomes).flatMap(({ results }) => results);
if (flags.json) {
  const compared = outcomes.compare?.ratios;
  const cpuVsColyseus = compared?.cpuVsColyseus?.median ?? null;
  const seenP50VsColyseus = compared?.seenP50VsColyseus?.median ?? null;
  const rounded = (_: string, value: unknown): unknown => (typeof value === 'number' ? +value.toFixed(3) : value);
  console.log(JSON.stringify({ cpuVsColyseus, seenP50VsColyseus, machine, scenarios: outcomes }, rounded));
}
if (everyResult.some(({ refused, lost }) => refused + lost > 0)) process.exitCode = 1;
