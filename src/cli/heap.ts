import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, getHeapStatistics, setFlagsFromString } from 'node:v8';
import { LIMITS } from '../room/access/limits.ts';

/** Both of its halves. Any less, and tables' short-lived states reach the old generation; more only holds garbage. */
const ENOUGH_BYTES = 16_000_000;

/**
 * Keeps V8's young generation from growing past what bets need. Its size can only be set on Node's command line,
 * which a bin does not own, and it shrinks when idle: so its growth is turned off and on.
 */
function limitYoungGeneration(): void {
  let mayGrow = true;
  new PerformanceObserver(() => {
    const bytes = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space')?.space_size ?? 0;
    if (mayGrow === bytes < ENOUGH_BYTES) return;
    mayGrow = !mayGrow;
    setFlagsFromString(`--semi-space-growth-factor=${mayGrow ? 2 : 1}`);
  }).observe({ entryTypes: ['gc'] });
  // Its collections are then too short to be worth sharing among threads.
  setFlagsFromString('--no-parallel-scavenge');
}

export function keepHeapSmall(): void {
  limitYoungGeneration();
  // Left alone, V8 lets garbage pile up to four times what is alive.
  setFlagsFromString('--heap-growing-percent=50');
}

/** A new table takes about a tenth of this. The rest is for its sockets and its game. */
const BYTES_PER_TABLE = 100_000;

export function tablesThatFit(): number {
  return Math.min(LIMITS.tablesInMemory, Math.floor(getHeapStatistics().heap_size_limit / BYTES_PER_TABLE));
}
