import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diff } from './diff.ts';
import { patched } from './patch.ts';

// Few values and names, so that two of them often have parts in common. The names are those that a patch uses.
const { value: anyValue } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, 1, 'a', ''),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', '=', '-', '1'), tie('value'), { noNullPrototype: true }),
  ),
}));

test('a patch, sent as JSON, turns any value into any other and leaves the first as it was', () => {
  const property = fc.property(anyValue, anyValue, (before, after) => {
    const copy = structuredClone(before);
    const patch = diff(before, after);
    expect(patch === undefined ? before : patched(before, JSON.parse(JSON.stringify(patch)))).toEqual(after);
    expect(before).toEqual(copy);
  });
  fc.assert(property, { seed: 15, numRuns: 5_000 });
});

test.each([
  [{ b: 1, a: [2] }, { b: 1, a: [2] }, undefined],
  [{ b: 1, a: [2] }, { b: 3, a: [2] }, [1, 3]],
  [['x'], ['x', 'y'], ['y']],
  [['x', 'y', 'z'], ['x', 'z'], { '-': [1, 1] }],
])('from %j to %j, the patch is %j', (before, after, patch) => expect(diff(before, after)).toEqual(patch));
