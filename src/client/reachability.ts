import type { Cancel, Clock } from '../protocol/clock.ts';

/** Asks whether the server can be reached, more cheaply than a dial. It calls back only if so, and never at once. */
export type HealthCheck = (onAnswer: () => void) => Cancel;

const POLL_MS = 500;
/** A browser has six connections to a host, and the page needs some. */
const MAX_UNANSWERED = 4;

/** Checks until cancelled. Checks overlap, since one that left during an outage may hang for ever. */
export function pollHealth(checkHealth: HealthCheck, clock: Clock, onAnswer: (roundTripMs: number) => void): Cancel {
  const recent: Cancel[] = [];
  let cancelTimer = clock.after(POLL_MS, poll);

  function poll(): void {
    if (recent.length === MAX_UNANSWERED) recent.shift()?.();
    const sentAt = clock.elapsed();
    recent.push(checkHealth(() => onAnswer(clock.elapsed() - sentAt)));
    cancelTimer = clock.after(POLL_MS, poll);
  }

  return () => {
    cancelTimer();
    for (const cancel of recent) cancel();
  };
}
