import type { Cancel, Clock } from '../protocol/clock.ts';

/** Asks whether the server can be reached, more cheaply than a dial. It calls back only if so, and never at once. */
export type Knock = (onAnswer: () => void) => Cancel;

const KNOCK_MS = 500;
/** A browser has six connections to a host, and the page needs some. */
const MAX_UNANSWERED = 4;

/** Knocks until cancelled. Knocks overlap, since one that left during an outage may hang for ever. */
export function keepKnocking(knock: Knock, clock: Clock, onAnswer: (roundTripMs: number) => void): Cancel {
  const recent: Cancel[] = [];
  let cancelTimer = clock.after(KNOCK_MS, knockAgain);

  function knockAgain(): void {
    if (recent.length === MAX_UNANSWERED) recent.shift()?.();
    const sentAt = clock.elapsed();
    recent.push(knock(() => onAnswer(clock.elapsed() - sentAt)));
    cancelTimer = clock.after(KNOCK_MS, knockAgain);
  }

  return () => {
    cancelTimer();
    for (const cancel of recent) cancel();
  };
}
