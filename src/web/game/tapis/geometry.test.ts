import { describe, expect, test } from 'vitest';
import { positionOf } from '../../../rules/positions.ts';
import { boxOf, chipSpotsOn, neighbourOf, positionAt, SPOTS, spotOf } from './geometry.ts';

describe.each(['upright', 'lying'])('%s', (orientation) => {
  const at = (point) => {
    const { x, y } = boxOf(point, orientation);
    return positionAt(x, y, orientation);
  };

  test('a chip stands where a touch means its position', () => {
    for (const { id, u, v } of SPOTS) expect(at({ u, v })).toBe(id);
  });

  test('however many stakes share a position, the centre of each chip says which bet it is', () => {
    for (const { id, u, v } of SPOTS) {
      for (const count of [1, 2, 3, 4, 5, 24]) {
        const stands = chipSpotsOn(id, count, orientation);
        expect(new Set(stands.map(at))).toEqual(new Set([id]));
        expect([1, count]).toContain(stands.length);
        if (positionOf(id).kind !== 'chance-simple') expect(stands).toEqual([{ u, v }]);
      }
    }
    expect(chipSpotsOn('17', 3, orientation)).toEqual([{ u: 2.5, v: 6.5 }]);
  });

  test('either end of a row is its transversale, and the corners are nothing', () => {
    expect([at({ u: 4, v: 3.5 }), at({ u: 4, v: 4 }), at({ u: 4, v: 1 })]).toEqual([
      '7-8-9',
      '7-8-9-10-11-12',
      '0-1-2-3',
    ]);
    expect([at({ u: 0.4, v: 0.4 }), at({ u: 2, v: 15.2 })]).toEqual([undefined, undefined]);
  });

  test('the arrow keys reach all 161 positions', () => {
    const reached = new Set(['0']);
    for (const id of reached) {
      for (const step of [-1, 1])
        reached.add(neighbourOf(id, step, 0, orientation)).add(neighbourOf(id, 0, step, orientation));
    }
    expect(reached.size).toBe(161);
  });
});

test('chips stand on the lines that players know', () => {
  const place = (id) => [spotOf(id).u, spotOf(id).v];
  expect(['4-5', '4-7', '10-11-13-14', '0-3', '0-2-3', 'C2-C3'].map(place)).toEqual([
    [2, 2.5],
    [1.5, 3],
    [2, 5],
    [3.5, 1],
    [3, 1],
    [3, 13.5],
  ]);
});
