import type { Random } from '../table/context.ts';

const RANGE = 2 ** 32;

/** For a draw made in the browser. `getRandomValues` exists on plain http and on file:// too. */
export const secureRandom: Random = (below) => {
  if (!Number.isInteger(below) || below < 1 || below > RANGE) {
    throw new RangeError(`A draw is among 1 to ${RANGE} outcomes, not ${below}.`);
  }
  // The values past the last whole multiple would favour the low numbers, so they are drawn again.
  const limit = RANGE - (RANGE % below);
  for (;;) {
    const [value = limit] = crypto.getRandomValues(new Uint32Array(1));
    if (value < limit) return value % below;
  }
};
