import type { Accepted } from '../protocol/answers.ts';
import { isRefusal, type Refusal, statusOf } from '../table/refusal.ts';

type Answer = Accepted | Refusal;

/** A copy is late by seconds, so the oldest refusals can be forgotten. */
const MAX_KEPT = 2_000;

/** Gives every copy of a command the same refusal. Memory is enough: a late copy dies with its socket's server. */
export class Verdicts {
  private readonly answers = new Map<string, Promise<Answer>>();

  async once(key: string, decide: () => Promise<Answer>): Promise<Answer> {
    const known = this.answers.get(key);
    if (known) return known;
    if (this.answers.size >= MAX_KEPT) this.answers.delete(this.answers.keys().next().value ?? key);
    const deciding = decide();
    this.answers.set(key, deciding);
    const answer = await deciding;
    // The log remembers what is accepted, and 429 and 503 ask for another try.
    if (!isRefusal(answer) || [429, 503].includes(statusOf(answer))) this.answers.delete(key);
    return answer;
  }
}
