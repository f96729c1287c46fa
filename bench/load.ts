import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Gallery, GalleryLoad } from './gallery.ts';
import { type PlayedTable, Tally } from './played-table.ts';
import { Schedule } from './schedule.ts';
import type { Reading, ServerProcess } from './server-process.ts';
import { median, type Percentiles, percentiles, sum } from './statistics.ts';
import type { Workload } from './workloads.ts';

const WARM_UP_MS = 2_000;
const MEMORY_SAMPLES = 4;
/** A bet that is not acknowledged and seen this long after the window counts as lost. */
const PATIENCE_MS = 10_000;
const LAG_RESOLUTION_MS = 10;
const GENERATOR_LIMITS = { cpuPercent: 80, lagP99Ms: 20 };

interface Delays {
  readonly ackMs: Percentiles;
  readonly seenMs: Percentiles;
  readonly roundTripMs: Percentiles;
}

export interface Load extends Delays {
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
  readonly bytesPerDraw?: { readonly phone: number; readonly stage: number };
  /** The first table is the one that is watched. */
  readonly gallery?: GalleryLoad & { readonly watchedTable: Delays; readonly otherTables: Delays };
  readonly generator: { readonly cpuPercent: number; readonly lagP99Ms: number; readonly bottleneck: boolean };
}

interface Window {
  readonly workload: Workload;
  readonly lengthMs: number;
  readonly gallery: Gallery | undefined;
  readonly profile: string | undefined;
}

export const megabytes = (bytes: number): number => bytes / 1e6;

function delaysOf(tallies: readonly Tally[]): Delays {
  const of = (name: keyof Delays): Percentiles => percentiles(tallies.flatMap((tally) => tally[name]));
  return { ackMs: of('ackMs'), seenMs: of('seenMs'), roundTripMs: of('roundTripMs') };
}

function watchGenerator(): () => Load['generator'] {
  const lag = monitorEventLoopDelay({ resolution: LAG_RESOLUTION_MS });
  const [since, cpuBefore] = [performance.now(), process.cpuUsage()];
  lag.enable();
  return () => {
    lag.disable();
    const { user, system } = process.cpuUsage(cpuBefore);
    const cpuPercent = (user + system) / 10 / (performance.now() - since);
    const lagP99Ms = Math.max(0, lag.percentile(99) / 1e6 - LAG_RESOLUTION_MS);
    const bottleneck = cpuPercent > GENERATOR_LIMITS.cpuPercent || lagP99Ms > GENERATOR_LIMITS.lagP99Ms;
    return { cpuPercent, lagP99Ms, bottleneck };
  };
}

function watchScreens(tables: readonly PlayedTable[], { players }: Workload): (draws: number) => Load['bytesPerDraw'] {
  const received = (from: number, to?: number): number =>
    sum(tables.flatMap(({ client }) => client.meters.slice(from, to).map((meter) => meter())));
  const [phones, stages] = [received(0, players), received(players)];
  return (draws) => ({
    phone: (received(0, players) - phones) / players / draws,
    stage: (received(players) - stages) / draws,
  });
}

export async function runLoad(server: ServerProcess, tables: readonly PlayedTable[], window: Window): Promise<Load> {
  const { workload, lengthMs, gallery, profile } = window;
  // Starting the profiler stalls the server, so that is done before the warm-up.
  if (profile) await server.ask({ type: 'start-profile' });
  const schedule = new Schedule(workload, tables);
  const newTallies = (): Tally[] => tables.map(() => new Tally());
  await schedule.playUntil(WARM_UP_MS, newTallies());

  const tallies = newTallies();
  const total = (of: (tally: Tally) => number): number => sum(tallies.map(of));
  const [openedAt, opening] = [performance.now(), server.ask({ type: 'read' })];
  const [readGenerator, readScreens] = [watchGenerator(), watchScreens(tables, workload)];
  const readGallery = gallery?.watch();
  const samples: Promise<Reading>[] = [];
  for (let sample = 1; sample <= MEMORY_SAMPLES; sample += 1) {
    await schedule.playUntil(WARM_UP_MS + (lengthMs * sample) / MEMORY_SAMPLES, tallies);
    samples.push(server.ask({ type: 'read' }));
  }
  const draws = total((tally) => tally.draws);
  const [closedAt, generator] = [performance.now(), readGenerator()];
  const bytesPerDraw = workload.stage ? readScreens(draws) : undefined;
  const watched = await readGallery?.(lengthMs / workload.drawMs);
  while (total((tally) => tally.unfinished) > 0 && performance.now() < closedAt + PATIENCE_MS) await sleep(5);
  // Read once the last bet is through, so that a server that fell behind is charged for its backlog.
  const [first, last, readings] = await Promise.all([opening, server.ask({ type: 'read' }), Promise.all(samples)]);
  const readAt = performance.now();
  if (profile) await server.ask({ type: 'save-profile', file: profile });

  const bets = total((tally) => tally.ackMs.length);
  const refusals = [...tallies.flatMap((tally) => tally.refusals), ...(gallery?.refusals ?? [])];
  return {
    bets,
    draws,
    refused: refusals.length,
    refusals: [...new Set(refusals)],
    lost: total((tally) => tally.unfinished),
    cpuUsPerBet: (last.cpuUs - first.cpuUs) / bets,
    cpuPercent: (last.cpuUs - first.cpuUs) / 10 / (readAt - openedAt),
    rssMb: megabytes(median(readings.map(({ rss }) => rss))),
    heapMb: megabytes(median(readings.map(({ heapUsed }) => heapUsed))),
    bytesInPerBet: (last.bytesIn - first.bytesIn) / bets,
    bytesOutPerBet: (last.bytesOut - first.bytesOut) / bets,
    bytesPerDraw,
    ...delaysOf(tallies),
    gallery: watched && {
      ...watched,
      watchedTable: delaysOf(tallies.slice(0, 1)),
      otherTables: delaysOf(tallies.slice(1)),
    },
    generator,
  };
}
