import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../src/table/random.ts';
import { SEATS } from './game.ts';
import { type PlayedTable, Tally } from './played-table.ts';
import type { Reading, ServerProcess } from './server-process.ts';

const WARM_UP_SECONDS = 3;
/** A bet that is not acknowledged and seen this long after the window counts as lost. */
const PATIENCE_MS = 10_000;
const LAG_RESOLUTION_MS = 10;
const GENERATOR_LIMITS = { cpuPercent: 80, lagP99Ms: 20 };

export interface Percentiles {
  readonly p50: number;
  readonly p99: number;
}

export interface Load {
  readonly bets: number;
  readonly draws: number;
  readonly refused: number;
  readonly refusals: readonly string[];
  readonly lost: number;
  readonly cpuUsPerBet: number;
  readonly cpuPercent: number;
  readonly rssMb: number;
  readonly heapMb: number;
  readonly bytesInPerBet: number;
  readonly bytesOutPerBet: number;
  readonly ackMs: Percentiles;
  readonly seenMs: Percentiles;
  readonly generator: { readonly cpuPercent: number; readonly lagP99Ms: number; readonly bottleneck: boolean };
}

export const megabytes = (bytes: number): number => bytes / 1e6;

function percentiles(values: readonly number[]): Percentiles {
  const sorted = Float64Array.from(values).sort();
  const at = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN;
  return { p50: at(0.5), p99: at(0.99) };
}

interface Turn {
  readonly table: PlayedTable;
  readonly seat: number;
  readonly atMs: number;
}

/** Each socket has its own moment in the second, as people would. It is seeded, and so the same for every system. */
function turnsOf(tables: readonly PlayedTable[]): Turn[] {
  const random = seededRandom(1);
  return tables
    .flatMap((table) => Array.from({ length: SEATS }, (_, seat) => ({ table, seat, atMs: random(1_000_000) / 1000 })))
    .sort((a, b) => a.atMs - b.atMs);
}

/** It never waits for an answer. */
async function playSecond(turns: readonly Turn[], from: number, tally: Tally): Promise<void> {
  for (const { table, seat, atMs } of turns) {
    const dueAt = from + atMs;
    while (performance.now() < dueAt) await sleep(Math.ceil(dueAt - performance.now()));
    table.play(seat, dueAt, tally);
  }
}

export async function runLoad(
  server: ServerProcess,
  tables: readonly PlayedTable[],
  seconds: number,
  profile?: string,
): Promise<Load> {
  const turns = turnsOf(tables);
  const start = performance.now();
  const warmUp = new Tally();
  for (let second = 0; second < WARM_UP_SECONDS; second += 1) {
    // Starting the profiler stalls the server, so that is done before the window.
    if (profile && second === WARM_UP_SECONDS - 1) void server.ask({ type: 'start-profile' });
    await playSecond(turns, start + second * 1000, warmUp);
  }

  const tally = new Tally();
  const lag = monitorEventLoopDelay({ resolution: LAG_RESOLUTION_MS });
  const [openedAt, cpuBefore] = [performance.now(), process.cpuUsage()];
  const opening = server.ask({ type: 'read' });
  const samples: Promise<Reading>[] = [];
  lag.enable();
  for (let second = 0; second < seconds; second += 1) {
    await playSecond(turns, start + (WARM_UP_SECONDS + second) * 1000, tally);
    if (second % 5 === 4 || second === seconds - 1) samples.push(server.ask({ type: 'read' }));
  }
  lag.disable();
  const [closedAt, { user, system }] = [performance.now(), process.cpuUsage(cpuBefore)];
  while (tally.unfinished > 0 && performance.now() < closedAt + PATIENCE_MS) await sleep(5);
  // Read once the last bet is through, so that a server that fell behind is charged for its backlog.
  const [first, last, readings] = await Promise.all([opening, server.ask({ type: 'read' }), Promise.all(samples)]);
  const readAt = performance.now();
  if (profile) await server.ask({ type: 'save-profile', file: profile });

  const bets = tally.ackMs.length;
  const cpuPercent = (user + system) / 10 / (closedAt - openedAt);
  const lagP99Ms = Math.max(0, lag.percentile(99) / 1e6 - LAG_RESOLUTION_MS);
  const bottleneck = cpuPercent > GENERATOR_LIMITS.cpuPercent || lagP99Ms > GENERATOR_LIMITS.lagP99Ms;
  return {
    bets,
    draws: tally.draws,
    refused: tally.refusals.length,
    refusals: [...new Set(tally.refusals)],
    lost: tally.unfinished,
    cpuUsPerBet: (last.cpuUs - first.cpuUs) / bets,
    cpuPercent: (last.cpuUs - first.cpuUs) / 10 / (readAt - openedAt),
    rssMb: megabytes(percentiles(readings.map(({ rss }) => rss)).p50),
    heapMb: megabytes(percentiles(readings.map(({ heapUsed }) => heapUsed)).p50),
    bytesInPerBet: (last.bytesIn - first.bytesIn) / bets,
    bytesOutPerBet: (last.bytesOut - first.bytesOut) / bets,
    ackMs: percentiles(tally.ackMs),
    seenMs: percentiles(tally.seenMs),
    generator: { cpuPercent, lagP99Ms, bottleneck },
  };
}
