export interface Percentiles {
  readonly p50: number;
  readonly p99: number;
}

/** Of one figure over another, taken round by round. */
export interface PairedRatio {
  readonly median: number;
  readonly lowest: number;
  readonly highest: number;
  readonly rounds: number;
  /** One round has no range, and so decides nothing. */
  readonly verdict: 'lower' | 'higher' | 'tie' | 'undecided';
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function percentiles(values: readonly number[]): Percentiles {
  const sorted = Float64Array.from(values).sort();
  const at = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN;
  return { p50: at(0.5), p99: at(0.99) };
}

export function median(values: readonly number[]): number {
  const sorted = Float64Array.from(values).sort();
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

function verdictOf(ratios: readonly number[]): PairedRatio['verdict'] {
  if (ratios.length === 1) return 'undecided';
  if (ratios.every((ratio) => ratio < 1)) return 'lower';
  return ratios.every((ratio) => ratio > 1) ? 'higher' : 'tie';
}

/** `null` unless every round has both figures. */
export function pairedRatio(pairs: readonly (readonly [number | undefined, number | undefined])[]): PairedRatio | null {
  const ratios = pairs.map(([over = Number.NaN, under = Number.NaN]) => over / under);
  if (!ratios.every(Number.isFinite)) return null;
  const [lowest, highest] = [Math.min(...ratios), Math.max(...ratios)];
  return { median: median(ratios), lowest, highest, rounds: ratios.length, verdict: verdictOf(ratios) };
}

/** The order of one round: each round starts one place further on. */
export function rotated<Item>(items: readonly Item[], round: number): Item[] {
  const first = round % items.length;
  return [...items.slice(first), ...items.slice(0, first)];
}
