import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diff, patched } from './patch.ts';

const overTheWire = (value) => (value === undefined ? undefined : JSON.parse(JSON.stringify(value)));

const row = fc.record(
  { bet: fc.constantFrom('17', 'noir'), stake: fc.nat(2), blocked: fc.boolean() },
  { requiredKeys: [] },
);
const anyView = fc.record(
  {
    name: fc.option(fc.string({ maxLength: 1 })),
    draw: fc.option(row),
    history: fc.array(fc.nat(2)),
    placings: fc.option(fc.array(fc.array(row, { maxLength: 2 }), { maxLength: 3 })),
    scores: fc.dictionary(fc.constantFrom('p1', 'p2', '7'), row),
  },
  { requiredKeys: [] },
);

test('a patch, sent as JSON, turns any view into any other', () => {
  const property = fc.property(anyView, anyView, (before, after) => {
    const held = overTheWire(before);
    expect(patched(held, overTheWire(diff(before, after)))).toEqual(overTheWire(after));
    expect(held).toEqual(overTheWire(before));
  });
  fc.assert(property, { seed: 1, numRuns: 2_000 });
});

test('also when rows are kept, dropped, replaced and reordered', () => {
  const rows = Array.from({ length: 8 }, (_, stake) => ({ stake }));
  const anyRows = fc.shuffledSubarray(rows);
  const property = fc.property(anyRows, anyRows, (before, after) => {
    expect(patched(overTheWire(before), overTheWire(diff(before, after)))).toEqual(after);
  });
  fc.assert(property, { seed: 1, numRuns: 1_000 });
});

test('it names only what has changed, and the rest stays the same object', () => {
  const [a, b, c] = [{ stake: 1 }, { stake: 2 }, { stake: 3 }];
  const before = { round: 1, bets: [a, b, c], spin: { seed: 4 } };
  const patch = diff(before, { ...before, bets: [b, { stake: 5 }] });
  expect(patch).toEqual({ bets: { 1: { stake: 5 }, '-': [0] } });
  expect(patched(before, patch).spin).toBe(before.spin);
  expect(diff(before, overTheWire(before))).toBeUndefined();
});
