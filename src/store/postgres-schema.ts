import type { Pool } from 'pg';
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
];

/** Servers that start together take turns on a lock, and all but the first find nothing to do. */
export async function migrate(pool: Pool, place: string): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await client.query('CREATE TABLE IF NOT EXISTS roulette_format (version integer PRIMARY KEY)');
    const { rows } = await client.query<{ version: number | null }>(
      'SELECT max(version) AS version FROM roulette_format',
    );
    const version = rows[0]?.version ?? 0;
    if (version > MIGRATIONS.length) throw new StoreError('newer', place);
    for (const [index, migration] of [...MIGRATIONS.entries()].slice(version)) {
      await client.query(`${migration}; INSERT INTO roulette_format VALUES (${index + 1})`);
    }
    await client.query('COMMIT');
  } finally {
    // Dropping the connection rolls back whatever was not committed.
    client.release(true);
  }
}
