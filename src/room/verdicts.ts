import type { Accepted } from '../protocol/answers.ts';
import { isRefusal, type Refusal, statusOf } from '../table/refusal.ts';

type Answer = Accepted | Refusal;

/** A copy is late by seconds, so the oldest refusals can be forgotten. */
const MAX_KEPT = 2_000;

/** 429 and 503 ask for another try. */
function finalRefusal(answer: Answer): Refusal | undefined {
  return isRefusal(answer) && ![429, 503].includes(statusOf(answer)) ? answer : undefined;
}

/** Makes the copies of a command that reach this server take turns, each knowing if the one before was refused. */
export class Verdicts {
  private readonly answers = new Map<string, Promise<Answer>>();

  async inTurn(key: string, decide: (earlier?: Refusal) => Promise<Answer>): Promise<Answer> {
    const before = this.answers.get(key);
    let earlier: Refusal | undefined;
    if (this.answers.size >= MAX_KEPT) this.answers.delete(this.answers.keys().next().value ?? key);
    const deciding = before
      ? before.then((answer) => {
          earlier = finalRefusal(answer);
          return decide(earlier);
        })
      : decide();
    // A 503 does not erase the refusal that came before it.
    const verdict = before ? deciding.then((answer) => earlier ?? answer) : deciding;
    this.answers.set(key, verdict);
    const answer = await deciding;
    // The log remembers what is accepted.
    if (!earlier && !finalRefusal(answer) && this.answers.get(key) === verdict) this.answers.delete(key);
    return answer;
  }
}
