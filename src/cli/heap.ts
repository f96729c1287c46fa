import { getHeapStatistics } from 'node:v8';
import { LIMITS } from '../room/access/limits.ts';
import { TABLE_BYTES } from '../room/access/weight.ts';

/** The rest is for the program, the requests in hand, and the collector's own spaces. */
const TABLES_SHARE = 1 / 2;

/** On a small heap, the server refuses more tables rather than run out of memory. */
export function tablesThatFit(): number {
  const bytes = getHeapStatistics().heap_size_limit * TABLES_SHARE;
  return Math.min(LIMITS.tablesInMemory, Math.floor(bytes / TABLE_BYTES));
}
