export type StoreProblem = 'unwritable' | 'in-use' | 'damaged' | 'newer' | 'unreachable' | 'no-driver';

/** Why a store cannot be opened, in terms that an organiser can act on. */
export class StoreError extends Error {
  readonly problem: StoreProblem;
  readonly place: string;

  constructor(problem: StoreProblem, place: string, cause?: unknown) {
    super(`${place}: ${problem}`, { cause });
    this.problem = problem;
    this.place = place;
  }
}
