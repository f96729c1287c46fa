// Sorts the replayed nights into the bars of a histogram.
import { greatestDivisor } from '../../../../rules/odds.ts';

export interface Bar {
  /** The bank's gains that it spans. */
  readonly from: number;
  readonly to: number;
  readonly nights: number;
}

const BARS = 36;
const COMMONEST = 10;

function countsOf(values: readonly number[]): [value: number, count: number][] {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts];
}

/** Gains come in steps, such as 36 chips for pleins. Bars that held unequal numbers of steps would draw a comb. */
function widthFor(gains: readonly number[], tonight: number): number {
  const rough = Math.max(1, Math.max(0, tonight, ...gains) - Math.min(0, tonight, ...gains)) / BARS;
  const [first = 0, ...others] = countsOf(gains)
    .sort((a, b) => b[1] - a[1])
    .slice(0, COMMONEST)
    .map(([gain]) => gain);
  const step = others.reduce((divisor, gain) => greatestDivisor(divisor, gain - first), 0);
  return step > 0 && step < rough ? step * Math.round(rough / step) : rough;
}

/** No bar mixes two winners: the ties have a thin one of their own, on zero, which comes last. */
export function barsOf(gains: readonly number[], tonight: number): Bar[] {
  const width = widthFor(gains, tonight);
  return countsOf(gains.map((gain) => Math.sign(gain) * Math.ceil(Math.abs(gain) / width)))
    .sort(([a], [b]) => Math.abs(b) - Math.abs(a))
    .map(([place, nights]) => {
      if (place === 0) return { from: -width / 4, to: width / 4, nights };
      const start = place > 0 ? place - 1 : place;
      return { from: start * width, to: (start + 1) * width, nights };
    });
}
