import { randomUUID } from 'node:crypto';
import pg from 'pg';
import type { Follower, Peers, PeerUpdate } from '../room/feed/peers.ts';

const CHANNEL = 'roulette';
const POLL_MS = 1_000;
/** Hints wait this long, so that one NOTIFY carries those of many tables. */
const GATHER_MS = 10;
/** PostgreSQL takes 8,000 bytes. Hints are ASCII. */
const MAX_PAYLOAD = 7_500;

/** A table's code, with its latest version or an update. */
type Hint = [code: string, news: number | PeerUpdate];

const HEADS = `SELECT code, coalesce(
    (SELECT last_version FROM roulette_appends WHERE code = followed.code ORDER BY version DESC LIMIT 1), 0
  ) AS head FROM unnest($1::text[]) AS followed (code)`;

/** Tells other servers of changes over NOTIFY. A poll of every followed log catches what is lost. */
export class PostgresPeers implements Peers {
  private readonly server = randomUUID();
  private readonly pool: pg.Pool;
  private readonly config: pg.ClientConfig;
  private readonly followers = new Map<string, Follower>();
  private readonly poller = setInterval(() => void this.poll(), POLL_MS);
  private polling = false;
  private listener: pg.Client | undefined;
  private outbox: Hint[] = [];
  private sender: NodeJS.Timeout | undefined;

  constructor(pool: pg.Pool, config: pg.ClientConfig) {
    this.pool = pool;
    this.config = config;
  }

  follow(code: string, follower: Follower): () => void {
    this.followers.set(code, follower);
    return () => this.followers.get(code) === follower && this.followers.delete(code);
  }

  tell(code: string, news: number | PeerUpdate): void {
    this.outbox.push([code, news]);
    this.sender ??= setTimeout(() => void this.send(), GATHER_MS);
  }

  /** Connects the listener, or checks that it is alive: a connection that only listens cannot tell. */
  async listen(): Promise<void> {
    const known = this.listener;
    const listener = known ?? new pg.Client(this.config);
    this.listener = listener;
    try {
      if (!known) {
        listener.on('error', () => {}).on('notification', ({ payload }) => this.receive(payload ?? ''));
        await listener.connect();
      }
      await listener.query(`LISTEN ${CHANNEL}`);
    } catch {
      this.listener = undefined;
      void listener.end().catch(() => {});
    }
  }

  async close(): Promise<void> {
    clearInterval(this.poller);
    await this.send();
    await this.listener?.end().catch(() => {});
  }

  private async send(): Promise<void> {
    clearTimeout(this.sender);
    this.sender = undefined;
    const payloads: string[] = [];
    for (const hint of this.outbox.splice(0).map((each) => JSON.stringify(each))) {
      const fits = (payloads.at(-1)?.length ?? MAX_PAYLOAD) + hint.length < MAX_PAYLOAD;
      payloads.push(`${fits ? payloads.pop() : this.server}\n${hint}`);
    }
    if (payloads.length === 0) return;
    const notify = `SELECT pg_notify('${CHANNEL}', payload) FROM unnest($1::text[]) AS payload`;
    // A lost hint only delays the news until the next poll.
    await this.pool.query(notify, [payloads]).catch(() => {});
  }

  private receive(payload: string): void {
    const [server = '', ...hints] = payload.split('\n');
    if (server === this.server) return;
    try {
      for (const [code, news] of hints.map((hint) => JSON.parse(hint) as Hint)) {
        if (typeof news === 'number') this.followers.get(code)?.onHead(news);
        else this.followers.get(code)?.onUpdate(server, news);
      }
    } catch {
      // Somebody else's message on our channel.
    }
  }

  private async poll(): Promise<void> {
    if (this.polling) return;
    this.polling = true;
    const codes = [...this.followers.keys()];
    for (const follower of this.followers.values()) follower.onPoll();
    const listening = this.listen();
    const heads = await this.pool.query<{ code: string; head: number }>(HEADS, [codes]).then(
      ({ rows }) => new Map(rows.map(({ code, head }) => [code, head])),
      () => undefined,
    );
    for (const code of codes) this.followers.get(code)?.onHead(heads?.get(code));
    await listening;
    this.polling = false;
  }
}
