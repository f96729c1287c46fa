import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { SeatedTable } from './clients/our-api.ts';
import { ourClient } from './clients/ours.ts';
import { newDataFolder, removeFolder, timeFlush } from './disk.ts';
import { seatGallery } from './gallery.ts';
import { type Load, megabytes, runLoad } from './load.ts';
import { PlayedTable } from './played-table.ts';
import { inTurns } from './schedule.ts';
import { type ServerProcess, startServer } from './server-process.ts';
import type { Percentiles } from './statistics.ts';
import { OURS, type System } from './systems.ts';
import { headStartMs, type Workload, windowMs } from './workloads.ts';

export interface Run {
  readonly label: string;
  readonly system: System;
  readonly workload: Workload;
  readonly tables: number;
  readonly spectators?: number;
  /** Draws already in each table's log when our server starts. */
  readonly drawsPlayed?: number;
  readonly idleSeconds?: number;
  readonly timesFlush?: boolean;
}

/** What all runs have in common. */
export interface Conditions {
  readonly node: string;
  readonly seconds: number;
  readonly database?: string;
  readonly profile?: string;
}

interface Idle {
  readonly rssMb: number;
  readonly collectedRssMb: number;
  readonly collectedHeapMb: number;
}

export interface Result extends Load, Pick<Run, 'label' | 'tables'> {
  readonly system: string;
  readonly seconds: number;
  readonly before: { readonly rssMb: number; readonly heapMb: number };
  /** After a forced collection, with every screen still connected. */
  readonly liveHeapMb: number;
  readonly flushMs?: Percentiles;
  readonly idle?: Idle;
}

const TABLES_AT_ONCE = 20;
/** Enough for the compiler to have optimised the path of a bet. Every table also plays at least one whole draw. */
const WARM_UP_BETS = 10_000;
/** It keeps each seat within its burst of commands. */
const MOST_WARM_UP_COMMANDS = 300;

/** Leaves each table at a different point of its draw, with the stakes that it would hold by then. */
async function stagger(tables: readonly PlayedTable[], workload: Workload): Promise<void> {
  const { players, betsEach, drawMs } = workload;
  const mostDraws = MOST_WARM_UP_COMMANDS / Math.max(betsEach, 4);
  const draws = Math.min(mostDraws, WARM_UP_BETS / (tables.length * players * betsEach));
  await inTurns(tables.length, TABLES_AT_ONCE, async (index) => {
    for (let draw = 0; draw < draws; draw += 1) await tables[index]?.fastForward(drawMs);
    await tables[index]?.fastForward(headStartMs(workload, index, tables.length));
  });
}

const writtenLogs = new Map<Run, { folder: string; seated: SeatedTable[] }>();

/** They are written once, and each round plays on a copy. */
function copyLogs(run: Run, to: string): SeatedTable[] {
  let logs = writtenLogs.get(run);
  if (!logs) {
    const folder = newDataFolder();
    const script = fileURLToPath(new URL('long-logs.ts', import.meta.url));
    const args = [...process.execArgv, script, folder, String(run.tables), String(run.drawsPlayed)];
    const json = execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity });
    logs = { folder, seated: JSON.parse(json) as SeatedTable[] };
    writtenLogs.set(run, logs);
  }
  cpSync(logs.folder, to, { recursive: true });
  return logs.seated;
}

async function memoryAfter(server: ServerProcess, idleSeconds: number): Promise<Idle> {
  await sleep(idleSeconds * 1000);
  const { rss } = await server.ask({ type: 'read' });
  const collected = await server.ask({ type: 'collect' });
  return {
    rssMb: megabytes(rss),
    collectedRssMb: megabytes(collected.rss),
    collectedHeapMb: megabytes(collected.heapUsed),
  };
}

/** One fresh server, from its start to its end. */
export async function measure(run: Run, { node, seconds, database, profile }: Conditions): Promise<Result> {
  const { label, system, workload, spectators } = run;
  const folder = newDataFolder();
  const client = run.drawsPlayed ? ourClient(copyLogs(run, folder)) : system.client;
  const storage = database ? ['--database', database] : ['--data', folder];
  const server = await startServer(node, system, storage);
  const { rss, heapUsed } = await server.ask({ type: 'read' });

  const open = (index: number): Promise<PlayedTable> => PlayedTable.open(client, server.port, workload, index);
  const tables = await inTurns(run.tables, TABLES_AT_ONCE, open);
  await stagger(tables, workload);
  const [first] = tables;
  const gallery =
    first && spectators !== undefined
      ? await seatGallery(server.port, first, spectators, workload.bettingMs)
      : undefined;
  const lengthMs = windowMs(workload, seconds);
  const window = { workload, lengthMs, gallery, profile: system === OURS ? profile : undefined };
  const load = await runLoad(server, tables, window);
  // A collection now would flatter the idle figures.
  const liveHeapMb = run.idleSeconds ? Number.NaN : megabytes((await server.ask({ type: 'collect' })).heapUsed);
  await gallery?.stop();
  for (const table of tables) table.client.close();
  const idle = run.idleSeconds ? await memoryAfter(server, run.idleSeconds) : undefined;
  await server.stop();
  const flushMs = run.timesFlush ? await timeFlush(folder) : undefined;
  removeFolder(folder);

  const before = { rssMb: megabytes(rss), heapMb: megabytes(heapUsed) };
  const size = { tables: run.tables, seconds: lengthMs / 1000 };
  return { label, system: system.name, ...size, ...load, before, liveHeapMb, flushMs, idle };
}
