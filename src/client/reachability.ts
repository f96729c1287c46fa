// Watches the server over plain HTTP while the channel is down, to say when to dial and what is wrong.
import type { Cancel, Clock } from '../protocol/clock.ts';

/** Asks whether the server can be reached, more cheaply than a dial. It calls back only if so, and never at once. */
export type HealthCheck = (onAnswer: () => void) => Cancel;

/** Why there is no channel: the server does not answer at all, or it does and something in between stops sockets. */
export type Obstacle = 'unreachable' | 'blocked';

interface Watcher {
  /** How long a server that answers is given to open a channel, on a quick network. */
  readonly patienceMs: number;
  /** `dialMs` is the longest that a dial should take on this network. */
  onAnswer(dialMs: number): void;
  onObstacle(obstacle: Obstacle | undefined): void;
}

const POLL_MS = 500;
/** A browser has six connections to a host, and the page needs some. */
const MAX_UNANSWERED = 4;
const UNREACHABLE_MS = 4_000;
/** A dial needs about three round trips: one that is older than this many is stuck. */
const STUCK_ROUND_TRIPS = 5;

/** Checks until cancelled. Checks overlap, since one that left during an outage may hang for ever. */
export function watchHealth(checkHealth: HealthCheck, clock: Clock, watcher: Watcher): Cancel {
  const recent: Cancel[] = [];
  let reachableSince: number | undefined;
  let cancelPoll = clock.after(POLL_MS, poll);
  let cancelSilence = clock.after(UNREACHABLE_MS, fallSilent);

  function poll(): void {
    if (recent.length === MAX_UNANSWERED) recent.shift()?.();
    const sentAt = clock.elapsed();
    recent.push(checkHealth(() => hear(STUCK_ROUND_TRIPS * (clock.elapsed() - sentAt))));
    cancelPoll = clock.after(POLL_MS, poll);
  }

  function hear(dialMs: number): void {
    cancelSilence();
    cancelSilence = clock.after(UNREACHABLE_MS, fallSilent);
    if (reachableSince === undefined) watcher.onObstacle(undefined);
    reachableSince ??= clock.elapsed();
    if (clock.elapsed() - reachableSince >= Math.max(watcher.patienceMs, dialMs)) watcher.onObstacle('blocked');
    watcher.onAnswer(dialMs);
  }

  function fallSilent(): void {
    reachableSince = undefined;
    watcher.onObstacle('unreachable');
  }

  return () => {
    cancelPoll();
    cancelSilence();
    for (const cancel of recent) cancel();
  };
}
