import { expect, test } from 'vitest';
import { barsOf } from './bars.ts';

test.each([[[-350, -0.5, 0, 0, 0.5, 10, 10, 900]], [[0, 0]], [[3, 3, 3]], [[]]])(
  'each of %j is in one bar, with nights of the same winner only',
  (gains) => {
    const bars = barsOf(gains, 0);
    for (const sign of [-1, 0, 1]) {
      const own = bars.filter(({ from, to }) => Math.sign(from + to) === sign);
      const nights = gains.filter((gain) => Math.sign(gain) === sign);
      expect(own.reduce((sum, bar) => sum + bar.nights, 0)).toBe(nights.length);
      for (const gain of nights) expect(own.some(({ from, to }) => from <= gain && gain <= to)).toBe(true);
    }
  },
);

test('gains that come in steps of 36 draw no comb, even with an odd one among them', () => {
  const steps = Array.from({ length: 60 }, (_, index) => 5 + 36 * index);
  const heights = barsOf([...steps, ...steps, 2.5], 0).map(({ nights }) => nights);
  expect(heights).toEqual([...Array(29).fill(4), 5]);
});
