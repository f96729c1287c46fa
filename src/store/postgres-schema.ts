import pg from 'pg';
import { StoreError } from './store-error.ts';

/** "ROUL" */
const MIGRATION_LOCK = 0x524f554c;

/** The format version is the number of these that were run. Add to the end, and change none. */
const MIGRATIONS: readonly string[] = [
  // One row holds one whole append, so that the key alone makes it all or nothing.
  `CREATE TABLE roulette_appends (
     code text COLLATE "C" NOT NULL,
     version integer NOT NULL,
     last_version integer NOT NULL,
     at bigint NOT NULL,
     body text NOT NULL,
     PRIMARY KEY (code, version)
   )`,
  // The checksum of rows.ts.
  `ALTER TABLE roulette_appends ADD checksum text;
   UPDATE roulette_appends
     SET checksum = left(encode(sha256(convert_to(code || ' ' || last_version || ' ' || body, 'UTF8')), 'hex'), 16);
   ALTER TABLE roulette_appends ALTER checksum SET NOT NULL`,
];

const FOUND = `SELECT current_setting('server_encoding') AS encoding, coalesce(max(version), 0) AS version
  FROM roulette_format`;

/** A player's name that the database's encoding cannot hold would fail the commit of every table. */
function checkEncoding(encoding: string, version: number, place: string): void {
  // SQL_ASCII keeps whatever bytes it is given, so the games that are already in such a database are sound.
  if (encoding === 'UTF8' || (encoding === 'SQL_ASCII' && version > 0)) return;
  throw new StoreError('not-utf8', place, new Error(encoding));
}

/**
 * Servers that start together take turns on a lock, and all but the first find nothing to do. It has a connection of
 * its own, with no limit on a statement's time, since a migration may rewrite every row.
 */
export async function migrate(config: pg.ClientConfig, place: string): Promise<void> {
  const client = new pg.Client(config).on('error', () => {});
  try {
    await client.connect();
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await client.query('CREATE TABLE IF NOT EXISTS roulette_format (version integer PRIMARY KEY)');
    const { rows } = await client.query<{ encoding: string; version: number }>(FOUND);
    const { encoding = '', version = 0 } = rows[0] ?? {};
    if (version > MIGRATIONS.length) throw new StoreError('newer', place);
    checkEncoding(encoding, version, place);
    for (const [index, migration] of [...MIGRATIONS.entries()].slice(version)) {
      await client.query(`${migration}; INSERT INTO roulette_format VALUES (${index + 1})`);
    }
    await client.query('COMMIT');
  } finally {
    // Dropping the connection rolls back whatever was not committed.
    await client.end();
  }
}
