import { type Command, InvalidArgumentError, Option } from 'commander';
import { drawsOf, type Plan, simulate } from '../analysis/simulation/simulation.ts';
import { STYLES, type Style, strategyOf } from '../analysis/simulation/styles.ts';
import type { RuleSetName } from '../rules/settlement.ts';
import { fitsActs } from '../table/ritual/acts.ts';
import {
  belowMinStake,
  completeSettings,
  MAX_IN_HALL,
  MAX_PLAYERS,
  MIN_PLAYERS,
  presetWith,
  RANGES,
  tablesFor,
} from '../table/settings.ts';
import { cliWords } from './language.ts';
import { examples, jsonOption, rulesOption, wholeNumber } from './options.ts';
import { formatForecast } from './simulate-report.ts';
import { Stop } from './terminal.ts';

const words = cliWords.simulate;

const FLAGS = {
  chips: '--chips',
  minutes: '--minutes',
  draws: '--draws',
  acts: '--acts',
  drawSeconds: '--draw-seconds',
  minStake: '--min-stake',
  maxStake: '--max-stake',
  maxPerDraw: '--max-per-draw',
  maxPerLastDraw: '--max-per-last-draw',
  autoAdvances: '--auto-advances',
} as const;
type Figure = keyof typeof FLAGS;

/** Keeps the longest run inside the period of `seededRandom`. */
const MAX_NIGHTS = 100_000;
/** In player-draws: a shorter run is over before progress could be read. */
const LONG_RUN = 2_000_000;

interface Flags extends Partial<Record<Figure, number>> {
  readonly nights: number;
  readonly players: number;
  readonly seed: number;
  readonly rules: RuleSetName;
  readonly styles?: Style[];
  readonly preset?: true;
  readonly json?: true;
}

function readStyles(text: string): Style[] {
  const styles = text.split(',').map((name) => {
    const style = STYLES.find((each) => each === name.trim());
    if (!style) throw new InvalidArgumentError(words.unknownStyle);
    return style;
  });
  return [...new Set(styles)];
}

function planOf({ nights, players, seed, styles, preset, json: _json, ...wanted }: Flags): Plan {
  const settings = completeSettings({ ...(preset ? presetWith(wanted) : wanted), tables: tablesFor(players) });
  const tooLow = belowMinStake(settings);
  if (tooLow) throw new Stop(2, words.belowMinimum(FLAGS[tooLow], settings.minStake));
  if (!fitsActs(settings)) throw new Stop(2, words.tooManyActs(settings.acts));
  if (styles && styles.length > players) throw new Stop(2, words.tooManyStyles(styles.length, players));
  // A small table keeps the end of the list, where the styles at risk are.
  return { settings, nights, players, seed, strategies: (styles ?? STYLES.slice(-players)).map(strategyOf) };
}

/** A terminal gets one line, rewritten and then wiped; a log gets ten. */
function progressOf({ nights, players, settings }: Plan): ((played: number) => void) | undefined {
  if (nights * players * drawsOf(settings) < LONG_RUN) return undefined;
  const { stderr } = process;
  const step = Math.ceil(nights / (stderr.isTTY ? 100 : 10));
  return (played) => {
    if (played % step !== 0 && played !== nights) return;
    const line = words.progress(played, nights);
    if (stderr.isTTY) stderr.write(`${played === nights ? ' '.repeat(line.length) : line}\r`);
    else stderr.write(`${line}\n`);
  };
}

function run(flags: Flags): void {
  const plan = planOf(flags);
  const forecast = simulate(plan, progressOf(plan));
  const { settings, nights, players, seed } = plan;
  console.log(
    flags.json ? JSON.stringify({ settings, nights, players, seed, ...forecast }) : formatForecast(plan, forecast),
  );
}

export function addSimulate(program: Command): void {
  const command = program
    .command('simulate')
    .description(words.summary)
    .option('--nights <N>', words.nights, wholeNumber(1, MAX_NIGHTS), 10_000)
    .option('--players <N>', words.players, wholeNumber(MIN_PLAYERS, MAX_IN_HALL), MAX_PLAYERS)
    .option('--styles <S,S>', words.styles, readStyles)
    .option('--seed <N>', words.seed, wholeNumber(0, 2 ** 32 - 1), 1)
    .option('--preset', words.preset);
  for (const key of Object.keys(FLAGS) as Figure[]) {
    const [lowest, highest] = RANGES[key];
    command.addOption(new Option(`${FLAGS[key]} <N>`, words[key]).argParser(wholeNumber(lowest, highest)));
  }
  command
    .addOption(rulesOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        'simulate --preset',
        'simulate --preset --acts 3',
        'simulate --preset --minutes 60 --styles all-in',
        'simulate --preset --draws 20 --max-per-last-draw 20',
        'simulate --chips 50 --max-per-draw 10 --auto-advances 2 --json',
      ),
    )
    .action(run);
}
