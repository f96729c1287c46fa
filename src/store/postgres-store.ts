import pg from 'pg';
import type { Appended, Entry, Store } from '../room/storage/store.ts';
import { type Append, GroupCommit } from './group-commit.ts';
import { configOf, connectionErrorOf, limitStatements, placeOf, QUERY_MS } from './postgres-connection.ts';
import { PostgresPeers } from './postgres-peers.ts';
import { migrate } from './postgres-schema.ts';
import { entriesOf, type Row, rowOf, unchangedSinceQuery } from './rows.ts';

// One statement, so one commit. A row that loses its version, or follows nothing, is left out and fails no other.
// Rows go in by code, so that two servers never wait for each other's in opposite orders.
const APPEND = `INSERT INTO roulette_appends
  SELECT * FROM unnest($1::text[], $2::integer[], $3::integer[], $4::bigint[], $5::text[], $6::text[])
    AS fresh (code, version, last_version, at, body, checksum)
  WHERE version = 1 + coalesce(
    (SELECT last_version FROM roulette_appends WHERE code = fresh.code ORDER BY version DESC LIMIT 1), 0)
  ORDER BY code
  ON CONFLICT DO NOTHING RETURNING code`;

const READ = `SELECT code, last_version AS version, body, checksum FROM roulette_appends AS stored
  WHERE code = $1 AND last_version > $2
  AND version >= coalesce((SELECT max(version) FROM roulette_appends WHERE code = $1 AND version <= $2), 0)
  AND version <= $3::bigint ORDER BY stored.version`;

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
    await migrate(configOf(url), placeOf(url)).catch((error: unknown) => {
      throw connectionErrorOf(error, url);
    });
    const config = { ...configOf(url), query_timeout: QUERY_MS };
    const pool = new pg.Pool({ ...config, max: 8, onConnect: limitStatements });
    // The pool replaces a broken connection. Without a listener, its error event would end the process.
    pool.on('error', (error) => report('A database connection was lost', error.message));
    pool.on('connect', (client) => client.on('error', () => {}));
    const store = new PostgresStore(pool, config);
    await store.peers.listen();
    return store;
  }

  append(code: string, entries: readonly Entry[]): Promise<Appended> {
    return this.commits.append(code, entries);
  }

  async read(code: string, afterVersion: number, enough?: number): Promise<Entry[]> {
    const { rows } = await this.pool.query<Omit<Row, 'at'>>({
      name: 'read',
      text: READ,
      values: [code, afterVersion, enough === undefined ? Number.MAX_SAFE_INTEGER : afterVersion + enough],
    });
    return rows.flatMap(entriesOf).filter(({ version }) => version > afterVersion);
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
    // Two appends to one log expect the same last version, so only the first is sent.
    const firsts = new Map([...group].reverse().map((append) => [append.code, append]));
    const rows = [...firsts.values()].map(({ code, entries }) => ({
      ...rowOf(code, entries),
      first: entries[0]?.version,
    }));
    const values = [
      rows.map(({ code }) => code),
      rows.map(({ first }) => first),
      rows.map(({ version }) => version),
      rows.map(({ at }) => Math.floor(at)),
      rows.map(({ body }) => body),
      rows.map(({ checksum }) => checksum),
    ];
    const written = await this.pool.query<{ code: string }>({ name: 'append', text: APPEND, values });
    const saved = new Set(written.rows.flatMap(({ code }) => firsts.get(code) ?? []));
    for (const { code, entries } of saved) this.peers.tell(code, entries.at(-1)?.version ?? 0);
    return group.map((append) => (saved.has(append) ? 'saved' : 'conflict'));
  }
}
