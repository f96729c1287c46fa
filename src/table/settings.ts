import { MAX_STAKE } from '../rules/amounts.ts';
import { DEFAULT_RULES, RULE_SET_NAMES } from '../rules/settlement.ts';

export const MIN_PLAYERS = 3;
/** At one table. */
export const MAX_PLAYERS = 12;
/** Of a team. It may never be lowered, since records are read against it. */
export const MAX_MEMBERS = 100;
export const MAX_TABLES = 20;
export const MAX_IN_HALL = MAX_TABLES * MAX_PLAYERS;

/** In one `invite`, which keeps the request small. */
export const MOST_INVITED = 50;

type Range = readonly [lowest: number, highest: number];

/** Plain data, so that a screen can read it without a validator. */
export type Setting =
  | { readonly byDefault: string; readonly among: readonly string[] }
  | { readonly byDefault: number | null; readonly range: Range; readonly mayBeNull?: true }
  | { readonly byDefault: null; readonly longest: number }
  | { readonly byDefault: boolean };

const CHIPS: Range = [1, 1_000_000];

/** Each setting's type, default, range and schemas come from here. */
export const SETTINGS = {
  rules: { byDefault: DEFAULT_RULES, among: RULE_SET_NAMES },
  chips: { byDefault: 100, range: CHIPS },
  /** `null` for no clock. */
  minutes: { byDefault: 45, range: [5, 240], mayBeNull: true },
  /** A fixed number of draws, which replaces the clock. */
  draws: { byDefault: null, range: [3, 200], mayBeNull: true },
  minStake: { byDefault: 1, range: CHIPS },
  /** Per player and position. */
  maxStake: { byDefault: null, range: CHIPS, mayBeNull: true },
  /** The ceiling on a player's new stakes in one draw. */
  maxPerDraw: { byDefault: null, range: CHIPS, mayBeNull: true },
  /** The ceiling in each of the last three draws. `null` keeps `maxPerDraw`. */
  maxPerLastDraw: { byDefault: null, range: CHIPS, mayBeNull: true },
  croupier: { byDefault: 'auto', among: ['auto', 'human'] },
  wheel: { byDefault: 'virtual', among: ['virtual', 'real'] },
  /** How long the automatic croupier makes a draw last. */
  drawSeconds: { byDefault: 45, range: [25, 180] },
  /** How many times the bank advances the starting chips, unasked, to a player who is out. */
  autoAdvances: { byDefault: 0, range: [0, 10] },
  /** Whether screens offer the announced bets. A command may name one either way. */
  announced: { byDefault: false },
  /** With more than one, it is a hall. */
  tables: { byDefault: 1, range: [1, MAX_TABLES] },
  /** People come and go with chips of their own, and only the croupier seats them. */
  stand: { byDefault: false },
  /** How many parts the evening is played in, each with its winner. */
  acts: { byDefault: 1, range: [1, 5] },
  /** The tapis that screens start with. A command may name any position either way. */
  tapis: { byDefault: 'full', among: ['full', 'simple'] },
  /** For eyes that need it, on every screen. */
  largeType: { byDefault: false },
  /** The evening's name. */
  title: { byDefault: null, longest: 60 },
} as const satisfies Record<string, Setting>;

type Declared = typeof SETTINGS;
type ValueOf<Of> = Of extends { among: readonly (infer Option)[] }
  ? Option
  : Of extends { range: Range }
    ? number | (Of extends { mayBeNull: true } ? null : never)
    : Of extends { longest: number }
      ? string | null
      : boolean;

export type Settings = { readonly [Name in keyof Declared]: ValueOf<Declared[Name]> };

/** The settings that are whole numbers. */
export type Figure = {
  [Name in keyof Declared]: Declared[Name] extends { range: Range } ? Name : never;
}[keyof Declared];

const declared = Object.entries<Setting>(SETTINGS);

export const DEFAULT_SETTINGS = Object.fromEntries(
  declared.map(([name, { byDefault }]) => [name, byDefault]),
) as Settings;

export const RANGES = Object.fromEntries(
  declared.flatMap(([name, setting]) => ('range' in setting ? [[name, setting.range]] : [])),
) as Readonly<Record<Figure, Range>>;

/** How many times the usual ceiling the preset allows in the last three draws. */
const LAST_CEILING_TIMES = 5;

/** A game of this length is proposed in three acts. A person takes about as long to lead that many draws. */
const LONG_GAME = { minutes: 30, draws: 20, acts: 3 };

/**
 * What the home page proposes, so that even reckless players last the night and most can still win at the last ball:
 * see docs/organiser/planning.md. The last three's ceiling follows the usual one, and the acts follow the length,
 * unless they are given too.
 */
export function presetWith(wanted: Partial<Settings>): Settings {
  const { maxPerDraw = 10, minutes = DEFAULT_SETTINGS.minutes, draws = null } = wanted;
  const maxPerLastDraw = maxPerDraw === null ? null : Math.min(LAST_CEILING_TIMES * maxPerDraw, CHIPS[1]);
  const isLong = draws === null ? (minutes ?? 0) >= LONG_GAME.minutes : draws >= LONG_GAME.draws;
  const acts = isLong ? LONG_GAME.acts : 1;
  return { ...DEFAULT_SETTINGS, maxPerDraw, maxPerLastDraw, autoAdvances: 10, acts, ...wanted };
}

/** A stand is open for as long as people come, and the bank gives nobody chips unasked. */
const AT_A_STAND = { minutes: null, draws: null, autoAdvances: 0 };

/** The settings that the home page does not ask for, given the others, and what it proposes for them. */
export function unaskedBy({ stand, minStake, minutes, draws }: Settings): Partial<Settings> {
  // Acts share out a known length.
  if (!stand) return minutes === null && draws === null ? { acts: 1 } : {};
  // Nobody is given these chips: they only set the rack, and what counts as a big win.
  const chips = Math.min(DEFAULT_SETTINGS.chips * (minStake || 1), CHIPS[1]);
  const { drawSeconds } = DEFAULT_SETTINGS;
  return { ...AT_A_STAND, chips, acts: 1, maxPerLastDraw: null, drawSeconds, croupier: 'human' };
}

export function completeSettings(wanted: Partial<Settings>): Settings {
  const settings = { ...DEFAULT_SETTINGS, ...wanted, ...(wanted.stand && AT_A_STAND) };
  return {
    ...settings,
    minutes: settings.draws === null ? settings.minutes : null,
    // Only a person can read a real wheel.
    croupier: settings.wheel === 'real' ? 'human' : settings.croupier,
  };
}

/** How many tables it takes to seat these people. */
export function tablesFor(people: number): number {
  return Math.min(MAX_TABLES, Math.max(1, Math.ceil(people / MAX_PLAYERS)));
}

const LIMITS = ['chips', 'maxStake', 'maxPerDraw', 'maxPerLastDraw'] as const;

/** The setting that is below the minimum stake, which would let nobody bet. */
export function belowMinStake(settings: Settings): (typeof LIMITS)[number] | undefined {
  return LIMITS.find((key) => (settings[key] ?? Number.POSITIVE_INFINITY) < settings.minStake);
}

/** The most that a player may have on one position. */
export function highestStake(maxStake: Settings['maxStake']): number {
  return maxStake ?? MAX_STAKE;
}

/** The most that a player who holds `chips` may stake in one draw. */
export function drawBudget(chips: number, maxPerDraw: Settings['maxPerDraw']): number {
  return Math.min(Math.floor(chips), maxPerDraw ?? chips);
}

/** The chips that a player picks from: the minimum and its usual multiples, as far as the limits allow. */
export function rackOf({ minStake, maxStake, maxPerDraw, chips }: Settings): number[] {
  const highest = Math.min(maxStake ?? chips, maxPerDraw ?? chips, chips);
  const large = chips >= 500 * minStake;
  const values = (large ? [1, 5, 25, 100, 500] : [1, 2, 5, 10, 25]).map((times) => Math.min(times * minStake, highest));
  return [...new Set(values)];
}
