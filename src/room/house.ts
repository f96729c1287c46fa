import type { Story } from '../analysis/story/story.ts';
import type {
  Accepted,
  Admitted,
  GameList,
  GameRecord,
  IssuedTicket,
  OpenedTable,
  RecordedChange,
  TakenPlace,
  TakenSeat,
} from '../protocol/answers.ts';
import { checkOpening, isJsonObject } from '../protocol/schemas.ts';
import { CROUPIER } from '../table/context.ts';
import { NO_TABLE } from '../table/evolve.ts';
import { playerOf } from '../table/queries.ts';
import { isRefusal, type Refusal, refuse } from '../table/refusal.ts';
import { finishedGamesOf } from '../table/results.ts';
import { MAX_IN_HALL } from '../table/settings.ts';
import type { FinishedGame } from '../table/state.ts';
import { type View, viewOf } from '../table/view.ts';
import * as admission from './access/admission.ts';
import { Capacity } from './access/capacity.ts';
import { Ledger } from './access/ledger.ts';
import type { Caller } from './access/privacy.ts';
import { RateLimiter } from './access/rate-limiter.ts';
import { unpairDesks } from './access/tickets.ts';
import { TABLE_BYTES } from './access/weight.ts';
import { isCode, newCode } from './codes.ts';
import { runCommand } from './commands/run-command.ts';
import { Draft } from './running/draft.ts';
import { openTable, unlessCroupier } from './running/jobs.ts';
import { ROOM_CLOSED, Room } from './running/room.ts';
import { Ticker } from './running/timers.ts';
import { limitOf, type Services } from './services.ts';
import { Archive, type RecordPages } from './storage/archive.ts';
import { storageRefusal } from './storage/store.ts';

function botsAskedIn(command: unknown): number {
  const count = isJsonObject(command) && command.type === 'add-bots' ? command.count : 0;
  return typeof count === 'number' && count > 0 && count <= MAX_IN_HALL ? count : 0;
}

/** Every table of one server, or of one browser. It takes unchecked input, and answers with a value or a refusal. */
export class House {
  readonly services: Services;
  private readonly rooms = new Map<string, Room>();
  private readonly commandRate: RateLimiter;
  private readonly guestRate: RateLimiter;
  private readonly arrivalRate: RateLimiter;
  private readonly capacity: Capacity;
  private readonly archive: Archive;
  private readonly ticker: Ticker;
  private closing = false;

  constructor(services: Services) {
    this.services = services;
    this.commandRate = new RateLimiter(limitOf(services, 'commandsPerSeat'), services.clock);
    this.guestRate = new RateLimiter(limitOf(services, 'guestCommandsPerAddress'), services.clock);
    this.arrivalRate = new RateLimiter(limitOf(services, 'arrivalsPerAddress'), services.clock);
    this.capacity = new Capacity(services);
    this.archive = new Archive(services);
    this.ticker = new Ticker(services.clock);
  }

  get tablesInMemory(): number {
    return this.rooms.size;
  }

  isInUse(code: string): boolean {
    return this.rooms.has(code);
  }

  /** The room for a code in any letter case. It reads its log at its first job, and closes if there is none. */
  roomOf(typed: string, address?: string): Room | Refusal {
    if (this.closing) return { ...ROOM_CLOSED, message: 'The server is stopping: send it again.' };
    const code = typed.toUpperCase();
    let room = this.rooms.get(code);
    if (room) return room;
    if (!isCode(code)) return refuse('unknown-table');
    const claim = this.capacity.claimFor(address);
    const full = claim.load({ bytes: TABLE_BYTES, bots: 0 });
    if (full) return full;
    room = new Room(code, this.services, this.ticker, claim, () => this.rooms.delete(code));
    this.rooms.set(code, room);
    return room;
  }

  /** A server asks this before it passes on any request for a table: the other methods do not know who is asking. */
  async admit(code: string, caller: Caller): Promise<Refusal | undefined> {
    const room = this.roomOf(code, caller.address);
    return room instanceof Room ? room.admit(caller) : room;
  }

  async open(body: unknown, address?: string): Promise<OpenedTable | Refusal> {
    for (let attempt = 0; ; attempt += 1) {
      const opened = await this.openAs(newCode(attempt, this.services.random), body, address);
      if (opened !== 'taken') return opened;
    }
  }

  /** For a caller that must know the code first. */
  async openAs(code: string, body: unknown, address?: string): Promise<OpenedTable | Refusal | 'taken'> {
    const opening = checkOpening(body);
    if (isRefusal(opening)) return opening;
    const { settings, bots } = opening;
    const full =
      this.capacity.unlessNewTableFits({ bytes: settings.tables * TABLE_BYTES, bots }, address) ??
      this.capacity.unlessBotsComeTooFast(bots, address);
    if (full) return full;
    const { store, tokens, report, onCroupier } = this.services;
    const croupierToken = tokens.create();
    const draft = new Draft(NO_TABLE, new Ledger(this.services), 0, this.services);
    openTable(draft, code, settings, bots, tokens.hash(croupierToken));
    try {
      if ((await store.append(code, draft.entries)) === 'conflict') return 'taken';
    } catch (error) {
      report('Storage failed', error);
      return storageRefusal(error);
    }
    onCroupier?.(code);
    return { code, croupierToken };
  }

  /** With the croupier's token, it passes the lock. */
  async join(code: string, body: unknown, token = '', address?: string): Promise<TakenSeat | Refusal> {
    const entered = await this.enter(code, 'join', body, { token, address });
    return isRefusal(entered) ? entered : { playerId: entered.member, token: entered.token };
  }

  async watch(code: string, body: unknown, address?: string, token = ''): Promise<TakenPlace | Refusal> {
    const entered = await this.enter(code, 'watch', body, { token, address });
    return isRefusal(entered) ? entered : { spectatorId: entered.member, token: entered.token };
  }

  ticket(code: string, token: string, body: unknown): Promise<IssuedTicket | Refusal> {
    return this.withToken(code, token, (room, hash) => admission.issueTicket(room, this.services.tokens, hash, body));
  }

  claim(code: string, body: unknown): Promise<Admitted | Refusal> {
    return this.inRoom(code, (room) => admission.claim(room, this.services.tokens, body));
  }

  /** Gives the desk with no proof asked: the caller has checked the owner's key. */
  async takeDesk(code: string): Promise<Admitted | Refusal> {
    const { tokens } = this.services;
    const token = tokens.create();
    const grant = { member: CROUPIER, tokenHash: tokens.hash(token) };
    const written = await this.inRoom(code, (room) => room.run((draft) => draft.write([], { grant })));
    return typeof written === 'number' ? { member: CROUPIER, token } : written;
  }

  unpair(code: string, token: string): Promise<{ revoked: true } | Refusal> {
    return this.withToken(
      code,
      token,
      async (room, hash) => (await room.run((draft) => unpairDesks(draft, hash))) ?? { revoked: true },
    );
  }

  command(code: string, token: string, body: unknown, address?: string): Promise<Accepted | Refusal> {
    return this.withToken(
      code,
      token,
      (room, hash) =>
        this.unlessTooFast(room, hash, body, address) ?? room.run((draft) => runCommand(draft, hash, body)),
    );
  }

  remove(code: string, token: string): Promise<{ deleted: true } | Refusal> {
    return this.withToken(code, token, async (room, hash) => {
      const refusal = (await room.run((draft) => unlessCroupier(draft, hash))) ?? (await room.remove());
      return refusal ?? { deleted: true };
    });
  }

  view(code: string): Promise<View | Refusal> {
    return this.inRoom(code, async (room) => (await room.refresh()) ?? viewOf(room.table, room.time.now()));
  }

  async games(code: string): Promise<GameList | Refusal> {
    const finished = await this.finishedGames(code);
    if (isRefusal(finished)) return finished;
    const games = finished.map(({ ranking }) => ({
      ranking: ranking.map(({ player, name, rank, score }) => ({ player, name, rank, score })),
    }));
    return { games };
  }

  /** One of them with all that screens show, counted from 1. */
  async game(code: string, number: number): Promise<FinishedGame | Refusal> {
    const finished = await this.finishedGames(code);
    return isRefusal(finished) ? finished : (finished[number - 1] ?? refuse('not-found'));
  }

  /** Whole, for a page that holds its own tables. A server sends `recordPages`. */
  async record(code: string): Promise<GameRecord | Refusal> {
    const found = await this.recordPages(code);
    if (isRefusal(found)) return found;
    const changes: RecordedChange[] = [];
    for (;;) {
      const page = await found.next();
      if (isRefusal(page)) return page;
      if (page.length === 0) return { ...found.heading, changes };
      changes.push(...page);
    }
  }

  recordPages(code: string, address?: string): Promise<RecordPages | Refusal> {
    return this.inRoom(code, (room) => this.archive.recordOf(room, address));
  }

  story(code: string, address?: string): Promise<Story | Refusal> {
    return this.inRoom(code, (room) => this.archive.storyOf(room, address));
  }

  /** Writes the time in the log of each table whose game has begun, so that its next room replays no show. */
  async saveTime(): Promise<void> {
    const begun = [...this.rooms.values()].filter(({ table }) => table.phase !== 'lobby');
    await Promise.all(begun.map((room) => room.run((draft) => draft.write([]))));
  }

  /** Refuses new work, and resolves once every job in hand is saved and answered. */
  async close(): Promise<void> {
    this.closing = true;
    await Promise.all([...this.rooms.values()].map((room) => room.drain()));
  }

  private finishedGames(code: string): Promise<readonly FinishedGame[] | Refusal> {
    return this.inRoom(code, async (room) => (await room.refresh()) ?? finishedGamesOf(room.table));
  }

  private enter(
    code: string,
    type: 'join' | 'watch',
    body: unknown,
    visitor: admission.Visitor,
  ): Promise<Admitted | Refusal> {
    return this.inRoom(code, (room) =>
      admission.enter(room, this.services.tokens, this.arrivalRate, type, body, visitor),
    );
  }

  private unlessTooFast(room: Room, tokenHash: string, body: unknown, address?: string): Refusal | undefined {
    const member = room.ledger.memberOf(tokenHash) ?? null;
    if (member === CROUPIER) return this.capacity.unlessBotsComeTooFast(botsAskedIn(body), address);
    if (address === undefined || playerOf(room.table, member)) return undefined;
    // One guest may hold many places in the gallery, and must not fill the room's queue with their commands.
    return this.guestRate.take(`${room.code} ${address}`);
  }

  private withToken<Answer>(
    code: string,
    token: string,
    use: (room: Room, tokenHash: string) => Promise<Answer | Refusal> | Refusal,
  ): Promise<Answer | Refusal> {
    return this.inRoom(code, (room) => {
      const tokenHash = this.services.tokens.hash(token);
      const member = room.ledger.memberOf(tokenHash);
      if (member === CROUPIER) this.services.onCroupier?.(room.code);
      if (member !== undefined) {
        room.audience.heardFrom(member);
        const tooFast = this.commandRate.take(`${room.code} ${member}`);
        if (tooFast) return Promise.resolve(tooFast);
      }
      return Promise.resolve(use(room, tokenHash));
    });
  }

  private inRoom<Answer>(code: string, use: (room: Room) => Promise<Answer | Refusal>): Promise<Answer | Refusal> {
    const room = this.roomOf(code);
    return room instanceof Room ? use(room) : Promise.resolve(room);
  }
}
