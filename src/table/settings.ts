import { MAX_STAKE } from '../rules/amounts.ts';
import { DEFAULT_RULES, type RuleSetName } from '../rules/settlement.ts';

export const MIN_PLAYERS = 3;
export const MAX_PLAYERS = 12;

/** The most that one `add-time` gives. */
export const MAX_ADDED_MINUTES = 240;

export interface Settings {
  readonly rules: RuleSetName;
  readonly chips: number;
  /** `null` for no clock. */
  readonly minutes: number | null;
  readonly minStake: number;
  /** Per player and position. */
  readonly maxStake: number | null;
  /** The ceiling on a player's new stakes in one draw. */
  readonly maxPerDraw: number | null;
  readonly croupier: 'auto' | 'human';
  readonly wheel: 'virtual' | 'real';
  /** How long the automatic croupier makes a draw last. */
  readonly drawSeconds: number;
  /** How many times the bank advances the starting chips, unasked, to a player who is out. */
  readonly autoAdvances: number;
  /** Whether screens offer the announced bets. A command may name one either way. */
  readonly announced: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  rules: DEFAULT_RULES,
  chips: 100,
  minutes: 45,
  minStake: 1,
  maxStake: null,
  maxPerDraw: null,
  croupier: 'auto',
  wheel: 'virtual',
  drawSeconds: 45,
  autoAdvances: 0,
  announced: false,
};

/** What the home page proposes, so that even reckless players last the night: see docs/planning.md. */
export const PARTY_PRESET: Settings = { ...DEFAULT_SETTINGS, maxPerDraw: 10, autoAdvances: 10 };

/** The lowest and highest value of each whole-number setting. */
export const RANGES = {
  chips: [1, 1_000_000],
  minutes: [5, 240],
  minStake: [1, 1_000_000],
  maxStake: [1, 1_000_000],
  maxPerDraw: [1, 1_000_000],
  drawSeconds: [25, 180],
  autoAdvances: [0, 10],
} as const;

export function completeSettings(wanted: Partial<Settings>): Settings {
  const settings = { ...DEFAULT_SETTINGS, ...wanted };
  // Only a person can read a real wheel.
  return settings.wheel === 'real' ? { ...settings, croupier: 'human' } : settings;
}

/** The setting that is below the minimum stake, which would let nobody bet. */
export function belowMinStake(settings: Settings): 'chips' | 'maxStake' | 'maxPerDraw' | undefined {
  return (['chips', 'maxStake', 'maxPerDraw'] as const).find(
    (key) => (settings[key] ?? Number.POSITIVE_INFINITY) < settings.minStake,
  );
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
