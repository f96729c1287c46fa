import { getHeapStatistics } from 'node:v8';
import { LIMITS } from '../room/access/limits.ts';

/** A new table takes about a tenth of this. The rest is for its sockets and its game. */
const BYTES_PER_TABLE = 100_000;

/** On a small heap, the server refuses more tables rather than run out of memory. */
export function tablesThatFit(): number {
  return Math.min(LIMITS.tablesInMemory, Math.floor(getHeapStatistics().heap_size_limit / BYTES_PER_TABLE));
}
