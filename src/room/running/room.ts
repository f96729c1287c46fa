import type { Cancel } from '../../protocol/clock.ts';
import type { Channel } from '../../protocol/frames.ts';
import { nextStep } from '../../table/automation/next-step.ts';
import { CROUPIER } from '../../table/context.ts';
import { NO_TABLE } from '../../table/evolve.ts';
import { type Refusal, refuse } from '../../table/refusal.ts';
import type { Table } from '../../table/state.ts';
import { Ledger } from '../access/ledger.ts';
import { type Caller, changedAfter, PRIVATE_AFTER_MS } from '../access/privacy.ts';
import { Shares } from '../access/shares.ts';
import { type Claim, ROWS_PAID, weightOf } from '../access/weight.ts';
import type { Recalled } from '../commands/answers.ts';
import type { Presence } from '../feed/attendance.ts';
import { Audience } from '../feed/audience.ts';
import type { Services } from '../services.ts';
import { AllowanceSpent, DamagedLog, type Entry, storageRefusal } from '../storage/store.ts';
import { Draft } from './draft.ts';
import { JobQueue, type Work } from './job-queue.ts';
import { TableClock } from './table-clock.ts';
import { PAGE_ENTRIES, replay, StorageFailure, TableLog } from './table-log.ts';
import { Alarm, type Ticker } from './timers.ts';

/** With no socket and no request for this long, a table stops its clock and leaves memory. */
export const IDLE_MS = 60_000;
const STORAGE_RETRY_MS = 1_000;
/** How long the other servers are given to say that the croupier is connected to one of them. */
const PEERS_ANSWER_MS = 1_000;
const WEIGHING_MS = 1_000;

/**
 * For a request that reaches a room which has closed, because it was idle or the server is stopping. Nothing failed:
 * the code is the one on which programs send a request again.
 */
export const ROOM_CLOSED = refuse('storage-failed', { message: 'The table is closed here for now: send it again.' });

function endsTokens({ grant, events }: Entry): boolean {
  return grant?.replaces ?? events.some(({ type }) => type === 'left' || type === 'seat-given' || type === 'unpaired');
}

function keptBy({ budget, answers }: Ledger): number {
  return budget.secrets + answers.unsaved.size;
}

/** Runs one table: jobs take turns, their entries are saved, and only then is anybody answered or told. */
export class Room {
  readonly code: string;
  readonly audience: Audience;
  readonly shares: Shares;
  readonly time: TableClock;
  readonly claim: Claim;
  /** The table and the ledger hold only what is saved. */
  table: Table = NO_TABLE;
  ledger: Ledger;

  private readonly services: Services;
  private readonly onClosed: () => void;
  private readonly log: TableLog;
  private readonly alarm: Alarm;
  private readonly stopTicking: Cancel;
  private readonly jobs = new JobQueue(
    (batch) => this.commit(batch),
    () => this.setAlarm(),
  );
  /** Whether the store may hold entries that this room has not read. */
  private behind = true;
  private failing = false;
  /** Whether the clock stood still at the last tick, and whether the process has been frozen since. */
  private stopped = false;
  private thawed = false;
  /** The clock's `breaks` when phones were last given time to come back. Loading the table is a break too. */
  private heldAfter = -1;
  private closedWith: Refusal | undefined;
  /** Until somebody is let in, the room only reads its log: a stranger must not set the automatic croupier going. */
  private awake = false;
  /** How many callers wait to hear whether they are let in. */
  private atDoor = 0;
  private changedAt = 0;
  private weighedAt = 0;
  /** In bytes: the most that its story has come to, and what the claim holds for it. */
  private story = { needs: 0, holds: 0 };
  private peersAnswered: Promise<void> | undefined;
  private usedAt: number;
  private unfollow: Cancel | undefined;

  constructor(code: string, services: Services, ticker: Ticker, claim: Claim, onClosed: () => void) {
    const { clock, peers } = services;
    this.code = code;
    this.claim = claim;
    this.services = { ...services, claim };
    this.onClosed = onClosed;
    this.ledger = new Ledger(services);
    this.log = new TableLog(services, code);
    this.alarm = new Alarm(clock, () => this.wake());
    this.time = new TableClock(clock, () => {
      this.thawed = true;
      this.audience.expectPlayers();
    });
    this.audience = new Audience({
      clock,
      tableTime: () => this.time.now(),
      table: () => this.table,
      tellPeers: peers && ((update) => peers.tell(code, update)),
    });
    this.shares = new Shares(this.services, this.audience);
    this.usedAt = clock.elapsed();
    this.stopTicking = ticker.add(() => this.tick());
  }

  get isPrivate(): boolean {
    const isOld = this.services.clock.date() - this.changedAt >= PRIVATE_AFTER_MS;
    return isOld && !this.audience.status.connected.includes(CROUPIER);
  }

  /** Whether the table, as far as it has been read, exists for this caller. */
  isOpenTo(caller: Caller): boolean {
    if (this.table.version === 0) return false;
    if (!this.isPrivate || caller.isOwner) return true;
    return caller.tokens.some((token) => this.ledger.memberOf(this.services.tokens.hash(token)) !== undefined);
  }

  /** Comes before any other request from a network. Whoever is refused has changed nothing. */
  async admit(caller: Caller): Promise<Refusal | undefined> {
    const refusal = this.isOpenTo(caller) ? undefined : await this.lookAgain(caller);
    if (refusal && !this.awake && this.atDoor === 0) this.close(ROOM_CLOSED);
    else if (!refusal && !this.awake) void this.run(() => undefined);
    return refusal;
  }

  /** Resolves with what `work` returned, once all that it wrote is saved. */
  run<Outcome>(work: Work<Outcome>): Promise<Outcome | Refusal> {
    this.awake = true;
    this.usedAt = this.services.clock.elapsed();
    return this.enqueue(work);
  }

  /**
   * Brings `table` up to date for a reader. While storage fails, a lone server still knows that it has every
   * acknowledged command; one of several does not, and refuses.
   */
  async refresh(): Promise<Refusal | undefined> {
    const refusal = await this.run(() => undefined);
    return this.closedWith || this.table.version === 0 || this.services.peers ? refusal : undefined;
  }

  /** Some of the saved entries after one version, up to a later one. */
  readPage(after: number, until: number): Promise<Entry[] | Refusal> {
    return this.log.page(after, until).catch((error: unknown) => this.closedWith ?? this.recoverFrom(error));
  }

  /** Once a story has not fitted, it is refused before its log is read again, until there is room. */
  makeRoomForStory(bytes: number): Refusal | undefined {
    const needs = Math.max(bytes, this.story.needs);
    const full = this.claim.grow({ bytes: needs - this.story.holds });
    this.story = { needs, holds: full ? 0 : needs };
    return full;
  }

  /** Who holds this token as things are saved, if they are still at the table. */
  memberOf(tokenHash: string): string | undefined {
    return this.ledger.memberAt(this.table, tokenHash);
  }

  setPresence(channel: Channel, presence: Presence | null): void {
    if (this.closedWith) {
      if (presence) channel.close();
      return;
    }
    this.usedAt = this.services.clock.elapsed();
    this.audience.set(channel, presence);
    // Whoever came may be waiting for a seat that is free.
    this.setAlarm();
  }

  /** Erases the table, and sends its screens away. */
  async remove(): Promise<Refusal | undefined> {
    try {
      await this.log.remove();
    } catch (error) {
      return this.recoverFrom(error);
    }
    this.close(refuse('unknown-table'));
    return undefined;
  }

  /** Finishes the jobs in hand, then closes. */
  async drain(): Promise<void> {
    await this.jobs.idle();
    this.close(ROOM_CLOSED);
  }

  /** Once the log has been read, and the other servers heard. */
  private async lookAgain(caller: Caller): Promise<Refusal | undefined> {
    this.atDoor += 1;
    const failure = await this.enqueue(() => undefined);
    if (!failure && !this.isOpenTo(caller)) await this.peersAnswered;
    this.atDoor -= 1;
    return this.closedWith ?? (this.isOpenTo(caller) ? undefined : (failure ?? refuse('unknown-table')));
  }

  private close(refusal: Refusal): void {
    if (this.closedWith) return;
    this.closedWith = refusal;
    this.alarm.cancel();
    this.stopTicking();
    this.unfollow?.();
    this.jobs.refuseWaiting(refusal);
    this.audience.dismiss();
    this.claim.release();
    this.onClosed();
  }

  private enqueue<Outcome>(work: Work<Outcome>): Promise<Outcome | Refusal> {
    return this.closedWith ? Promise.resolve(this.closedWith) : this.jobs.add(work);
  }

  private async commit(batch: readonly Work[]): Promise<unknown[] | Refusal> {
    this.time.beginWait('batch');
    try {
      // One read after these jobs arrived is enough: it has every command that was acknowledged before them.
      const onlyReads = !this.awake;
      let hasRead = this.behind || onlyReads;
      if (hasRead) await this.catchUp();
      if (onlyReads) return this.closedWith ?? [];
      let recalled: Recalled | undefined;
      while (!this.closedWith) {
        const { table, ledger, services, audience } = this;
        const draft = new Draft(table, ledger, this.time.now(), services, audience.isPresent, recalled);
        const { breaks } = this.time;
        if (breaks !== this.heldAfter) draft.hold();
        draft.catchUpWithTime();
        const outcomes = batch.map((work) => work(draft));
        if (draft.answers.toRecall.length > 0) {
          recalled = await this.recall(draft.answers.toRecall, recalled);
          continue;
        }
        draft.forgetLeavers();
        const writes = draft.entries.length > 0;
        // With nothing to write, no conflict would reveal that another server has moved the table on.
        const stands = writes ? (await this.log.append(draft.entries)) === 'saved' : hasRead || !this.services.peers;
        if (stands) {
          this.heldAfter = breaks;
          draft.answers.commit();
          if (writes) {
            this.setFailing(false);
            this.adopt(draft.table, draft.entries, draft.sizes);
          }
          this.weigh();
          return outcomes;
        }
        await this.catchUp();
        hasRead = true;
        // A conflict with nothing new to read means that the log was replaced. Retrying would never end.
        if (writes && this.table.version < (draft.entries[0]?.version ?? 0)) this.close(refuse('unknown-table'));
      }
      return this.closedWith;
    } catch (error) {
      return this.recoverFrom(error);
    } finally {
      this.time.endWait('batch');
    }
  }

  /** Reads back the entries that may hold a command which is sent again long after. */
  private async recall(versions: readonly number[], known: Recalled | undefined): Promise<Recalled> {
    const recalled = new Map(known);
    for (const version of new Set(versions)) {
      const entry = await this.log.entry(version);
      if (entry) recalled.set(version, entry);
      else this.close(refuse('unknown-table'));
    }
    return recalled;
  }

  /** Closes the room if the table never was, or has been deleted. */
  private async catchUp(): Promise<void> {
    if (this.table.version === 0) return this.load();
    const entries = await this.log.after(this.table.version);
    if (!entries) return this.close(refuse('unknown-table'));
    if (entries.length > 0) this.adopt(replay(this.table, entries), entries);
    if (entries.length >= PAGE_ENTRIES) return this.catchUp();
    this.behind = false;
  }

  private async load(): Promise<void> {
    const loaded = await this.log.load(({ table, ledger }) => {
      const tooHeavy = this.claim.load(weightOf(table, keptBy(ledger)));
      if (tooHeavy) this.close(tooHeavy);
      return !this.closedWith;
    });
    if (!loaded || this.closedWith) return this.close(refuse('unknown-table'));
    const { table, ledger, last, changedAt } = loaded;
    this.log.keepSnapshot(loaded);
    this.changedAt = changedAt;
    this.behind = false;
    this.table = table;
    this.ledger = ledger;
    this.time.reach(last.time);
    // A ball that was dropping has gone on while no server held the table.
    const restsAt = table.phase === 'closed' ? table.spin?.restsAt : null;
    if (restsAt) this.time.reach(Math.min(restsAt, last.time + this.services.clock.date() - last.at));
    this.audience.expectPlayers();
    this.followPeers();
  }

  private followPeers(): void {
    const { peers, clock } = this.services;
    this.audience.meetPeers();
    this.peersAnswered = peers && new Promise((resolve) => clock.after(PEERS_ANSWER_MS, resolve));
    this.unfollow = peers?.follow(this.code, {
      onPoll: () => this.time.beginWait('poll'),
      onHead: (version) => {
        if (version !== undefined) this.time.endWait('poll');
        if (version === 0) this.close(refuse('unknown-table'));
        // Any job reads the log first, and finds out for itself if the store is failing.
        else if ((version ?? Number.POSITIVE_INFINITY) > this.table.version && !this.jobs.hasWaiting) {
          void this.enqueue(() => undefined);
        }
      },
      onUpdate: (server, update) => {
        // Time is taken only from a server that has read the last entry: any other may have run ahead.
        if (update.version >= this.table.version) this.time.reach(update.now);
        this.audience.hear(server, update);
        this.setAlarm();
      },
    });
  }

  private adopt(table: Table, entries: readonly Entry[], sizes?: readonly number[]): void {
    this.table = table;
    this.changedAt = entries.reduce(changedAfter, this.changedAt);
    for (const [index, entry] of entries.entries()) this.ledger.record(entry, sizes?.[index]);
    const last = entries.at(-1);
    // Also for its own entries: another server's time may have come while they were being saved.
    if (last) this.time.follow(last.time);
    this.audience.publish(entries);
    if (last) this.log.keepSnapshot({ table, ledger: this.ledger, last, changedAt: this.changedAt });
    for (const { events } of entries) {
      for (const event of events) if (event.type === 'left') this.shares.removeSpectator(event.player);
    }
    if (!entries.some(endsTokens)) return;
    // A leaver's socket stays open: they learn it from the changes, and may still await the answer to `quit`.
    const told = new Set([...table.departed.map(({ id }) => id), ...entries.flatMap(({ sender }) => sender ?? [])]);
    this.audience.expel((hash) => !told.has(this.ledger.memberOf(hash) ?? '') && this.memberOf(hash) === undefined);
  }

  /** In between, whatever makes the table heavier adds to its claim. */
  private weigh(): void {
    const now = this.services.clock.elapsed();
    if (now - this.weighedAt < WEIGHING_MS) return;
    this.weighedAt = now;
    const { bytes, bots } = weightOf(this.table, keptBy(this.ledger), this.audience.size);
    this.claim.set({ bytes: bytes + this.story.holds, bots });
    // Refusals cannot be refused, so a table with no room left forgets the oldest, as a restart would.
    if (this.claim.isFull()) this.ledger.answers.forgetRefusalsBeyond(this.table.settings.tables * ROWS_PAID);
  }

  private recoverFrom(error: unknown): Refusal {
    if (error instanceof StorageFailure) {
      if (!this.failing) this.services.report('Storage failed', error.cause, this.code);
      // The write may have gone through.
      this.behind = true;
      this.setFailing(true);
      if (error.cause instanceof AllowanceSpent) this.audience.setSaving(false, true);
      return storageRefusal(error.cause);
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
    if (failing) this.time.beginWait('failure');
    else this.time.endWait('failure');
  }

  private tick(): void {
    // Reading the clock is how it notices that the process was frozen.
    this.time.now();
    const stopped = this.time.isStopped;
    if (stopped) this.audience.expectPlayers();
    if (stopped !== this.stopped) this.audience.setSaving(!stopped);
    if (this.thawed || (this.stopped && !stopped)) this.audience.tellTime();
    this.stopped = stopped;
    this.thawed = false;
    // A player becomes absent with no event, which may bring the next step forward.
    this.setAlarm();
  }

  private setAlarm(): void {
    if (this.closedWith || !this.awake || this.jobs.isWorking) return;
    const now = this.time.now();
    const step = this.time.breaks === this.heldAfter ? nextStep(this.table, now, this.audience.isPresent) : { at: now };
    const stepAt = step?.at ?? Number.POSITIVE_INFINITY;
    const isStuck = this.failing || this.time.isStopped;
    this.alarm.ringWithin(isStuck ? STORAGE_RETRY_MS : Math.max(0, Math.min(stepAt - now, IDLE_MS / 4)));
  }

  private wake(): void {
    const unused = this.audience.size === 0 && this.services.clock.elapsed() - this.usedAt >= IDLE_MS;
    if (unused && !this.jobs.isWorking) this.close(ROOM_CLOSED);
    // An entry with no event finds out whether storage is back.
    else void this.enqueue((draft) => this.failing && draft.write([]));
  }
}
