// What both databases store for one append, and the checksum that shows whether it has changed since.
import crypto, { createHash } from 'node:crypto';
import { DamagedLog, decodeLog, type Entry } from '../room/storage/store.ts';

/** `body` is a JSON list of consecutive entries. `version` and `at` are the last one's. */
export interface Row {
  readonly code: string;
  readonly version: number;
  readonly at: number;
  readonly body: string;
  readonly checksum: string;
}

type Content = Omit<Row, 'checksum'>;

/** It covers the key too, so that a sound body in the wrong place is noticed. Part of the stored formats. */
function checksumOf({ code, version, body }: Omit<Content, 'at'>): string {
  const content = `${code} ${version} ${body}`;
  // `crypto.hash` (Node 20.12) leaves no native object to collect.
  return (crypto.hash?.('sha256', content) ?? createHash('sha256').update(content).digest('hex')).slice(0, 16);
}

export function withChecksum(content: Content): Row {
  const { code, version, at, body } = content;
  return { code, version, at, body, checksum: checksumOf(content) };
}

export function rowOf(code: string, entries: readonly Entry[]): Row {
  const { version = 0, at = 0 } = entries.at(-1) ?? {};
  return withChecksum({ code, version, at, body: JSON.stringify(entries) });
}

/** Throws a DamagedLog if the row is not as it was written. */
export function entriesOf(row: Omit<Row, 'at'>): Entry[] {
  if (row.checksum !== checksumOf(row)) throw new DamagedLog(`Entry ${row.version} does not match its checksum.`);
  return decodeLog(row.body);
}

/**
 * The tables whose last entry is older than a date, in SQL that both databases read. It hops from code to code along
 * the primary key, and so never scans the logs.
 */
export function unchangedSinceQuery(table: string, date: string): string {
  return `WITH RECURSIVE codes (code) AS (
      SELECT min(code) FROM ${table}
      UNION ALL
      SELECT (SELECT min(code) FROM ${table} WHERE code > codes.code) FROM codes WHERE code IS NOT NULL
    )
    SELECT code FROM codes
    WHERE (SELECT at FROM ${table} WHERE code = codes.code ORDER BY version DESC LIMIT 1) < ${date}`;
}
