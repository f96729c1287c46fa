import { closeSync, fsyncSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { type Percentiles, percentiles } from './statistics.ts';

const folders = new Set<string>();

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  folders.delete(folder);
}

process.once('exit', () => folders.forEach(removeFolder));

/** It is removed on exit at the latest. */
function newFolder(prefix: string): string {
  const folder = mkdtempSync(prefix);
  folders.add(folder);
  return folder;
}

/** Not in the temporary folder, which may be memory, where a durable write costs nothing. */
export const newDataFolder = (): string => newFolder(fileURLToPath(new URL('.data-', import.meta.url)));

const FLUSHES = 40;
/** A disk that has just been written to answers sooner than a party's does. */
const PAUSE_MS = 50;
const PAGE = Buffer.alloc(4096, 1);

/** How long it takes to add one page to a file in that folder and flush it, which is the least that a commit does. */
export async function timeFlush(folder: string): Promise<Percentiles> {
  const file = openSync(join(folder, 'flushed'), 'a');
  const times: number[] = [];
  while (times.length < FLUSHES) {
    await sleep(PAUSE_MS);
    const start = performance.now();
    writeSync(file, PAGE);
    fsyncSync(file);
    times.push(performance.now() - start);
  }
  closeSync(file);
  return percentiles(times);
}
