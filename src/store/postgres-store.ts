import pg from 'pg';
import { type Appended, decodeLog, type Entry, type Store } from '../room/store.ts';
import { type Append, GroupCommit } from './group-commit.ts';
import { PostgresPeers } from './postgres-peers.ts';
import { migrate } from './postgres-schema.ts';
import { unchangedSinceQuery } from './queries.ts';
import { StoreError } from './store-error.ts';

// One statement, so one commit. A row that loses its version, or follows nothing, is left out and fails no other.
// Rows go in by code, so that two servers never wait for each other's in opposite orders.
const APPEND = `INSERT INTO roulette_appends
  SELECT * FROM unnest($1::text[], $2::integer[], $3::integer[], $4::bigint[], $5::text[])
    AS fresh (code, version, last_version, at, body)
  WHERE version = 1 + coalesce(
    (SELECT last_version FROM roulette_appends WHERE code = fresh.code ORDER BY version DESC LIMIT 1), 0)
  ORDER BY code
  ON CONFLICT DO NOTHING RETURNING code`;

const READ = `SELECT body FROM roulette_appends WHERE code = $1 AND last_version > $2
  AND version >= coalesce((SELECT max(version) FROM roulette_appends WHERE code = $1 AND version <= $2), 0)
  AND version <= $3::bigint ORDER BY version`;

/** The database gives up before we do, so that a write which we called failed does not commit later. */
const TIMEOUTS = { connectionTimeoutMillis: 5_000, statement_timeout: 8_000, query_timeout: 10_000 };

/** Where a database is, without its user or password. */
function placeOf(url: string): string {
  return URL.canParse(url) ? new URL(url).host + new URL(url).pathname : 'PostgreSQL';
}

export class PostgresStore implements Store {
  readonly peers: PostgresPeers;
  private readonly pool: pg.Pool;
  private readonly commits = new GroupCommit((group) => this.save(group));

  private constructor(pool: pg.Pool, config: pg.ClientConfig) {
    this.pool = pool;
    this.peers = new PostgresPeers(pool, config);
  }

  /** Rejects with a StoreError if the database cannot be used. */
  static async open(url: string, report: (problem: string, error: unknown) => void = () => {}): Promise<PostgresStore> {
    const config = { connectionString: url, application_name: 'la-roulette', keepAlive: true, ...TIMEOUTS };
    const pool = new pg.Pool({ ...config, max: 8 });
    // The pool replaces a connection that breaks; unheard, the event would end the process.
    pool.on('error', (error) => report('A database connection was lost', error.message));
    pool.on('connect', (client) => client.on('error', () => {}));
    try {
      await migrate(pool, placeOf(url));
    } catch (error) {
      await pool.end();
      throw error instanceof StoreError ? error : new StoreError('unreachable', placeOf(url), error);
    }
    const store = new PostgresStore(pool, config);
    await store.peers.listen();
    return store;
  }

  append(code: string, entries: readonly Entry[]): Promise<Appended> {
    return this.commits.append(code, entries);
  }

  async read(code: string, afterVersion: number, enough?: number): Promise<Entry[]> {
    const { rows } = await this.pool.query<{ body: string }>({
      name: 'read',
      text: READ,
      values: [code, afterVersion, enough === undefined ? Number.MAX_SAFE_INTEGER : afterVersion + enough],
    });
    return rows.flatMap(({ body }) => decodeLog(body)).filter(({ version }) => version > afterVersion);
  }

  async unchangedSince(date: number): Promise<string[]> {
    const { rows } = await this.pool.query<{ code: string }>(unchangedSinceQuery('roulette_appends', '$1'), [date]);
    return rows.map(({ code }) => code);
  }

  async remove(code: string): Promise<void> {
    // Again until nothing is left, since another server may have been appending.
    while ((await this.pool.query('DELETE FROM roulette_appends WHERE code = $1', [code])).rowCount);
    this.peers.tell(code, 0);
  }

  async close(): Promise<void> {
    await this.commits.idle();
    await this.peers.close();
    await this.pool.end();
  }

  private async save(group: readonly Append[]): Promise<Appended[]> {
    // Of two appends to one log, the first stands: they were both made for the same end of it.
    const firsts = new Map([...group].reverse().map((append) => [append.code, append]));
    const rows = [...firsts.values()];
    const values = [
      rows.map(({ code }) => code),
      rows.map(({ entries }) => entries[0]?.version),
      rows.map(({ entries }) => entries.at(-1)?.version),
      rows.map(({ entries }) => Math.floor(entries.at(-1)?.at ?? 0)),
      rows.map(({ entries }) => JSON.stringify(entries)),
    ];
    const written = await this.pool.query<{ code: string }>({ name: 'append', text: APPEND, values });
    const saved = new Set(written.rows.flatMap(({ code }) => firsts.get(code) ?? []));
    for (const { code, entries } of saved) this.peers.tell(code, entries.at(-1)?.version ?? 0);
    return group.map((append) => (saved.has(append) ? 'saved' : 'conflict'));
  }
}
