import { type Refusal, refuse } from '../../table/refusal.ts';
import type { Draft } from './draft.ts';

export type Work<Outcome = unknown> = (draft: Draft) => Outcome;

const MAX_BATCH = 256;
/** Only a store that hangs lets this many jobs wait. */
const MAX_WAITING = 10_000;

/** A table's jobs take turns. Those that arrive while one batch is being saved form the next. */
export class JobQueue {
  private readonly commit: (batch: readonly Work[]) => Promise<unknown[] | Refusal>;
  private readonly onIdle: () => void;
  private readonly waiting: { work: Work; answer: (outcome: unknown) => void }[] = [];
  private working: Promise<void> | undefined;

  /** `commit` gives each job's outcome, or why the batch failed. It never rejects. */
  constructor(commit: (batch: readonly Work[]) => Promise<unknown[] | Refusal>, onIdle: () => void) {
    this.commit = commit;
    this.onIdle = onIdle;
  }

  get isWorking(): boolean {
    return this.working !== undefined;
  }

  get hasWaiting(): boolean {
    return this.waiting.length > 0;
  }

  add<Outcome>(work: Work<Outcome>): Promise<Outcome | Refusal> {
    if (this.waiting.length >= MAX_WAITING) return Promise.resolve(refuse('rate-limited', { retryAfter: 1 }));
    return new Promise((resolve) => {
      this.waiting.push({ work, answer: resolve as (outcome: unknown) => void });
      this.working ??= this.work();
    });
  }

  async idle(): Promise<void> {
    while (this.working) await this.working;
  }

  refuseWaiting(refusal: Refusal): void {
    for (const { answer } of this.waiting.splice(0)) answer(refusal);
  }

  private async work(): Promise<void> {
    // Jobs that come in the same turn share a batch, and so one write.
    await Promise.resolve();
    while (this.hasWaiting) {
      const jobs = this.waiting.splice(0, MAX_BATCH);
      const outcomes = await this.commit(jobs.map(({ work }) => work));
      if (Array.isArray(outcomes)) for (const [index, { answer }] of jobs.entries()) answer(outcomes[index]);
      // The waiting jobs fail too, or they would apply before the failed ones are sent again.
      else for (const { answer } of [...jobs, ...this.waiting.splice(0)]) answer(outcomes);
    }
    this.working = undefined;
    this.onIdle();
  }
}
