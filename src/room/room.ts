import type { Cancel } from '../protocol/clock.ts';
import { nextStep } from '../table/automation.ts';
import { NO_TABLE } from '../table/evolve.ts';
import { playerOf } from '../table/queries.ts';
import { type Refusal, refuse } from '../table/refusal.ts';
import type { Table } from '../table/state.ts';
import type { Presence } from './attendance.ts';
import { Audience, type Link } from './audience.ts';
import { Draft, isAtTable } from './draft.ts';
import { Ledger } from './ledger.ts';
import { replay } from './replay.ts';
import type { Services } from './services.ts';
import { DamagedLog, type Entry } from './store.ts';
import { TableClock } from './table-clock.ts';
import { Verdicts } from './verdicts.ts';

/** With no socket and no request for this long, a table stops its clock and leaves memory. */
export const IDLE_MS = 60_000;
const STORAGE_RETRY_MS = 1_000;
const MAX_BATCH = 256;
/** Only a store that hangs lets this many jobs wait. */
const MAX_QUEUE = 10_000;

interface Job {
  readonly work: (draft: Draft) => unknown;
  readonly answer: (outcome: unknown) => void;
}

class StorageFailure extends Error {}

/** Runs one table: jobs take turns, their entries are saved, and only then is anybody answered or told. */
export class Room {
  readonly code: string;
  readonly ledger = new Ledger();
  readonly verdicts = new Verdicts();
  readonly audience: Audience;
  readonly time: TableClock;
  /** As saved. */
  table: Table = NO_TABLE;

  private readonly services: Services;
  private readonly onClosed: () => void;
  private readonly queue: Job[] = [];
  private working: Promise<void> | undefined;
  /** Whether the store may hold entries that this room has not read. */
  private behind = true;
  private failing = false;
  private closedWith: Refusal | undefined;
  private usedAt: number;
  private unfollow: Cancel | undefined;
  private alarm: { at: number; cancel: Cancel } | undefined;

  constructor(code: string, services: Services, onClosed: () => void) {
    this.code = code;
    this.services = services;
    this.onClosed = onClosed;
    this.time = new TableClock(services.clock);
    const { clock, peers } = services;
    this.audience = new Audience({
      clock,
      tableTime: () => this.time.now(),
      isPlayer: (member) => playerOf(this.table, member) !== undefined,
      tellPeers: peers && ((rumour) => peers.tell(code, rumour)),
    });
    this.usedAt = services.clock.elapsed();
  }

  /** Resolves with what `work` returned, once all that it wrote is saved. */
  run<Outcome>(work: (draft: Draft) => Outcome): Promise<Outcome | Refusal> {
    this.usedAt = this.services.clock.elapsed();
    return this.enqueue(work);
  }

  /** Brings `table` up to date for a reader. While storage fails, the table as last saved will do. */
  async refresh(): Promise<Refusal | undefined> {
    const refusal = await this.run(() => undefined);
    return this.closedWith || this.table.version === 0 ? refusal : undefined;
  }

  /** The whole log, with every command acknowledged so far. */
  async readLog(): Promise<Entry[] | Refusal> {
    const refusal = await this.refresh();
    if (refusal) return refusal;
    return this.useStore((store) => store.read(this.code, 0)).catch((error: unknown) => this.recoverFrom(error));
  }

  /** Who holds this token as things are saved, if they are still at the table. */
  memberOf(tokenHash: string): string | undefined {
    const member = this.ledger.memberOf(tokenHash);
    return member !== undefined && isAtTable(this.table, member) ? member : undefined;
  }

  setPresence(link: Link, presence: Presence | null): void {
    if (this.closedWith) {
      if (presence) link.close();
      return;
    }
    this.usedAt = this.services.clock.elapsed();
    this.audience.set(link, presence);
    // Whoever left may have been the last one not ready.
    this.setAlarm();
  }

  /** Erases the table, and sends its screens away. */
  async remove(): Promise<Refusal | undefined> {
    try {
      await this.useStore((store) => store.remove(this.code));
    } catch (error) {
      return this.recoverFrom(error);
    }
    this.close(refuse('unknown-table'));
    return undefined;
  }

  /** Finishes the jobs in hand, then closes. */
  async drain(): Promise<void> {
    while (this.working) await this.working;
    this.close(refuse('storage-failed'));
  }

  private close(refusal: Refusal): void {
    if (this.closedWith) return;
    this.closedWith = refusal;
    this.alarm?.cancel();
    this.unfollow?.();
    for (const job of this.queue.splice(0)) job.answer(refusal);
    this.audience.dismiss();
    this.onClosed();
  }

  private enqueue<Outcome>(work: (draft: Draft) => Outcome): Promise<Outcome | Refusal> {
    if (this.closedWith) return Promise.resolve(this.closedWith);
    if (this.queue.length >= MAX_QUEUE) return Promise.resolve(refuse('rate-limited', { retryAfter: 1 }));
    return new Promise((resolve) => {
      this.queue.push({ work, answer: resolve as Job['answer'] });
      this.working ??= this.work();
    });
  }

  private async work(): Promise<void> {
    while (this.queue.length > 0) {
      const jobs = this.queue.splice(0, MAX_BATCH);
      const outcomes = await this.commit(jobs).catch((error: unknown) => {
        const refusal = this.recoverFrom(error);
        return jobs.map(() => refusal);
      });
      for (const [index, job] of jobs.entries()) job.answer(outcomes[index]);
    }
    this.working = undefined;
    this.setAlarm();
  }

  private async commit(jobs: readonly Job[]): Promise<unknown[]> {
    if (this.behind) await this.catchUp();
    while (this.table.version > 0) {
      const draft = new Draft(this.table, this.ledger, this.time.now(), this.services);
      draft.catchUpWithTime(this.audience.isConnected);
      const outcomes = jobs.map((job) => job.work(draft));
      if (draft.entries.length === 0) {
        // With nothing to write, no conflict would reveal that another server has moved the table on.
        if (this.services.peers && (await this.catchUp())) continue;
        if (this.closedWith) break;
        return outcomes;
      }

      if ((await this.useStore((store) => store.append(this.code, draft.entries))) === 'saved') {
        this.setFailing(false);
        this.adopt(draft.table, draft.entries);
        return outcomes;
      }
      if (!(await this.catchUp())) break;
    }
    // An empty log, or a conflict with nothing new to read: the table never was, or has been deleted.
    this.close(refuse('unknown-table'));
    return jobs.map(() => this.closedWith);
  }

  /** Returns whether there was anything new. */
  private async catchUp(): Promise<boolean> {
    // The last known entry is read again: without it, another server has deleted the table.
    const found = await this.useStore((store) => store.read(this.code, Math.max(0, this.table.version - 1)));
    if (found.length === 0) this.close(refuse('unknown-table'));
    const entries = found.filter(({ version }) => version > this.table.version);
    this.behind = false;
    const last = entries.at(-1);
    if (!last) return false;
    const loading = this.table.version === 0;
    const table = replay(this.table, entries);
    this.adopt(table, entries);
    this.time.reach(last.time);

    // A ball that was dropping has gone on while no server held the table.
    const restsAt = table.phase === 'closed' ? table.spin?.restsAt : null;
    if (loading && restsAt) this.time.reach(Math.min(restsAt, last.time + this.services.clock.date() - last.at));
    if (loading) this.followPeers();
    return true;
  }

  private followPeers(): void {
    if (this.closedWith) return;
    this.audience.meetPeers();
    this.unfollow = this.services.peers?.follow(this.code, {
      onHead: (version) => {
        if (version === 0) this.close(refuse('unknown-table'));
        // Any job reads the log first, and finds out for itself if the store is failing.
        else if ((version ?? Number.POSITIVE_INFINITY) > this.table.version && this.queue.length === 0) {
          void this.enqueue(() => undefined);
        }
      },
      onRumour: (server, rumour) => {
        this.time.reach(rumour.now);
        this.audience.hear(server, rumour);
        this.setAlarm();
      },
    });
  }

  private adopt(table: Table, entries: readonly Entry[]): void {
    this.table = table;
    for (const entry of entries) this.ledger.record(entry);
    this.audience.publish(entries);
    if (entries.some(({ grant, events }) => grant?.replaces || events.some(({ type }) => type === 'left'))) {
      // A player who left reads it in the table's own state, and may still be owed the answer to `quit`.
      const hasLeft = (hash: string): boolean => table.departed.some(({ id }) => id === this.ledger.memberOf(hash));
      this.audience.expel((hash) => this.memberOf(hash) === undefined && !hasLeft(hash));
    }
  }

  private async useStore<Answer>(use: (store: Services['store']) => Promise<Answer>): Promise<Answer> {
    try {
      return await use(this.services.store);
    } catch (cause) {
      throw cause instanceof DamagedLog ? cause : new StorageFailure('Storage failed.', { cause });
    }
  }

  private recoverFrom(error: unknown): Refusal {
    if (error instanceof StorageFailure) {
      if (!this.failing) this.services.report('Storage failed', error.cause, this.code);
      // The write may have gone through.
      this.behind = true;
      this.setFailing(true);
      return refuse('storage-failed');
    }
    this.services.report('A table was stopped', error, this.code);
    const refusal = refuse(error instanceof DamagedLog ? 'table-damaged' : 'internal');
    this.close(refusal);
    return refusal;
  }

  /** Nobody can bet while storage fails, so that time is not taken from them. */
  private setFailing(failing: boolean): void {
    if (failing === this.failing) return;
    this.failing = failing;
    this.audience.setSaving(!failing);
    if (failing) this.time.stop();
    else this.time.start();
  }

  private setAlarm(): void {
    if (this.closedWith || this.working) return;
    const { clock } = this.services;
    const now = this.time.now();
    const stepAt = nextStep(this.table, now, this.audience.isConnected)?.at ?? Number.POSITIVE_INFINITY;
    const delay = this.failing ? STORAGE_RETRY_MS : Math.max(0, Math.min(stepAt - now, IDLE_MS / 4));
    const at = clock.elapsed() + delay;
    // An alarm that rings early does no harm, and keeping it spares a timer per command.
    if (this.alarm && this.alarm.at <= at + 1) return;
    this.alarm?.cancel();
    this.alarm = { at, cancel: clock.after(delay, () => this.ring()) };
  }

  private ring(): void {
    this.alarm = undefined;
    const unused = this.audience.size === 0 && this.services.clock.elapsed() - this.usedAt >= IDLE_MS;
    if (unused && !this.working) this.close(refuse('storage-failed'));
    // An entry with no event finds out whether storage is back.
    else void this.enqueue((draft) => this.failing && draft.write([]));
  }
}
