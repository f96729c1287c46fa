import { expect, test } from 'vitest';
import { seededRandom } from '../../../table/random.ts';
import { scaleOf, spread } from './chart-layout.ts';

test('a scale has round ticks and holds every score, even when nobody moved', () => {
  expect(scaleOf([-120, 100, 480]).ticks.join(' ')).toBe('0 200 400');
  expect(scaleOf([97.5, 100]).ticks).toEqual([97, 98, 99, 100, 101]);
  expect(scaleOf([100, 100]).heightOf(100)).toBe(0.5);
  const { heightOf } = scaleOf([-120, 480]);
  expect([heightOf(480), heightOf(-120)]).toEqual([expect.closeTo(0.02), expect.closeTo(0.98)]);
});

test('labels stay put when they have room, and share the move when they do not', () => {
  expect(spread([0.1, 0.5, 0.5, 0.9], 0.1)).toEqual([0.1, 0.45, 0.55, 0.9].map((height) => expect.closeTo(height)));
});

test('up to twelve labels never touch or leave the plot', () => {
  const random = seededRandom(1);
  const gap = 1 / 11;
  for (let trial = 0; trial < 300; trial += 1) {
    const wanted = Array.from({ length: 1 + random(12) }, () => (random(11) / 10) ** (1 + (trial % 4)));
    const placed = spread(
      wanted.sort((a, b) => a - b),
      gap,
    );
    expect(placed).toHaveLength(wanted.length);
    const fenced = [-gap, ...placed, 1 + gap];
    expect(Math.min(...fenced.slice(1).map((height, index) => height - fenced[index]))).toBeGreaterThan(gap - 1e-9);
  }
});
