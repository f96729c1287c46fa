/** Each is above what a table can write, and together they keep an audit within a heap of 128 MB. */
export const RECORD_LIMITS = {
  depth: 32,
  /** In UTF-16 units. The longest title has 960. */
  textLength: 1_000,
  /** In one list or object. Paying 240 players a new and a blocked stake on every position takes 77,280. */
  items: 80_000,
  /** In one change. That payment takes 541,000. */
  values: 700_000,
  /** In the keys and strings of one change. That payment takes under 5 million. */
  characters: 8_000_000,
  /** With no value among them, such as spaces or the digits of one number. */
  idleBytes: 1_000_000,
  games: 500,
} as const;

export type RecordProblem =
  'not-unicode' | 'not-json' | 'not-a-record' | 'newer' | 'too-deep' | 'too-long' | 'too-large';

export class UnreadableRecord extends Error {
  readonly problem: RecordProblem;

  constructor(problem: RecordProblem) {
    super(problem);
    this.problem = problem;
  }
}
