import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { ourClient, type SeatedTable } from './clients/ours.ts';
import { DRAW_SECONDS, SEATS } from './game.ts';
import { type Load, megabytes, runLoad } from './load.ts';
import { PlayedTable } from './played-table.ts';
import { type ServerProcess, startServer, supervise } from './server-process.ts';
import { CLIENTS, type System } from './systems.ts';

export interface Run {
  readonly label: string;
  readonly system: System;
  readonly tables: number;
  readonly seconds: number;
  readonly spectators?: number;
  /** Draws already in each table's log when our server starts. */
  readonly drawsPlayed?: number;
  readonly idleSeconds?: number;
  readonly database?: string;
  readonly profile?: string;
}

interface Idle {
  readonly rssMb: number;
  readonly collectedRssMb: number;
  readonly collectedHeapMb: number;
}

export interface Result extends Load, Pick<Run, 'label' | 'system' | 'tables' | 'seconds'> {
  readonly before: { readonly rssMb: number; readonly heapMb: number };
  readonly idle?: Idle;
}

const TABLES_AT_ONCE = 4;
/** Enough for the compiler to have optimised the path of a bet. Every table also plays at least one whole draw. */
const WARM_UP_BETS = 10_000;
/** It keeps each seat within its burst of commands. */
const MOST_WARM_UP_DRAWS = 10;

async function inTurns<Item>(count: number, make: (index: number) => Promise<Item>): Promise<Item[]> {
  const items: Item[] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    for (let index = next++; index < count; index = next++) items[index] = await make(index);
  };
  await Promise.all(Array.from({ length: TABLES_AT_ONCE }, work));
  return items;
}

/** Leaves each table at a different point of its draw, with the stakes that it would hold by then. */
async function stagger(tables: readonly PlayedTable[]): Promise<void> {
  const draws = Math.min(MOST_WARM_UP_DRAWS, Math.ceil(WARM_UP_BETS / (tables.length * SEATS * DRAW_SECONDS)));
  await inTurns(tables.length, async (index) =>
    tables[index]?.fastForward(Math.floor((draws + (index + 0.5) / tables.length) * DRAW_SECONDS)),
  );
}

function writeLogs(folder: string, { tables, drawsPlayed }: Run): SeatedTable[] {
  const script = fileURLToPath(new URL('long-logs.ts', import.meta.url));
  const args = [...process.execArgv, script, folder, String(tables), String(drawsPlayed)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity })) as SeatedTable[];
}

async function addSpectators({ system, spectators }: Run, port: number, code = ''): Promise<() => Promise<void>> {
  const child = fork(new URL('spectators.ts', import.meta.url), [system, String(port), code, String(spectators)]);
  const stop = supervise(child, 'The spectators');
  await once(child, 'message');
  return stop;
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
export async function measure(run: Run): Promise<Result> {
  const { label, system, seconds } = run;
  // Not in the temporary folder, which may be memory, where a durable write costs nothing.
  const folder = mkdtempSync(fileURLToPath(new URL('.data-', import.meta.url)));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const client = run.drawsPlayed ? ourClient(writeLogs(folder, run)) : CLIENTS[system];
  const server = await startServer(system, run.database ? ['--database', run.database] : ['--data', folder]);
  const { rss, heapUsed } = await server.ask({ type: 'read' });

  const tables = await inTurns(run.tables, (index) => PlayedTable.open(client, server.port, index));
  await stagger(tables);
  const stopSpectators = run.spectators ? await addSpectators(run, server.port, tables[0]?.client.code) : undefined;
  const load = await runLoad(server, tables, seconds, system === 'ours' ? run.profile : undefined);
  await stopSpectators?.();
  for (const table of tables) table.client.close();
  const idle = run.idleSeconds ? await memoryAfter(server, run.idleSeconds) : undefined;
  await server.stop();
  const before = { rssMb: megabytes(rss), heapMb: megabytes(heapUsed) };
  return { label, system, tables: run.tables, seconds, ...load, before, idle };
}
