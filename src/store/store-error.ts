export type StoreProblem =
  | 'unwritable'
  | 'disk-full'
  | 'disk-failing'
  | 'in-use'
  | 'damaged'
  | 'newer'
  | 'unreachable'
  | 'untrusted'
  | 'not-utf8'
  | 'no-driver';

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
