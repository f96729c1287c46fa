/** A promise of the product that a run has broken. */
export class Violation extends Error {}

export function demand(holds: boolean, otherwise: () => string): asserts holds {
  if (!holds) throw new Violation(otherwise());
}
