import {
  type Accepted,
  type Admitted,
  type GameRecord,
  type IssuedTicket,
  type OpenedTable,
  RECORD_FORMAT,
  RECORD_VERSION,
  type TakenPlace,
  type TakenSeat,
} from '../protocol/answers.ts';
import { checkOpening } from '../protocol/schemas.ts';
import { NO_TABLE } from '../table/evolve.ts';
import { isRefusal, type Refusal, refuse } from '../table/refusal.ts';
import { type Story, storyOf } from '../table/story.ts';
import { publicChange, type View, viewOf } from '../table/view.ts';
import { isCode, newCode } from './codes.ts';
import * as door from './door.ts';
import { Draft } from './draft.ts';
import { openTable, runCommand, unlessCroupier } from './jobs.ts';
import { Ledger } from './ledger.ts';
import { RateLimiter } from './rate-limiter.ts';
import { Room } from './room.ts';
import { limitOf, type Services } from './services.ts';

/** Every table of one server, or of one browser. It takes unchecked input, and answers with a value or a refusal. */
export class House {
  readonly services: Services;
  private readonly rooms = new Map<string, Room>();
  private readonly commandRate: RateLimiter;
  private readonly logReadRate: RateLimiter;
  private readonly stories = new WeakMap<Room, { version: number; story: Promise<Story | Refusal> }>();
  private closing = false;

  constructor(services: Services) {
    this.services = services;
    this.commandRate = new RateLimiter(limitOf(services, 'commandsPerSeat'), services.clock);
    this.logReadRate = new RateLimiter(limitOf(services, 'logReadsPerTable'), services.clock);
  }

  get tablesInMemory(): number {
    return this.rooms.size;
  }

  isInUse(code: string): boolean {
    return this.rooms.has(code);
  }

  /** The room for a code in any letter case. It reads its log at its first job, and closes if there is none. */
  roomOf(typed: string): Room | Refusal {
    if (this.closing) return refuse('storage-failed', { message: 'The server is stopping: send it again.' });
    const code = typed.toUpperCase();
    let room = this.rooms.get(code);
    if (room) return room;
    if (!isCode(code)) return refuse('unknown-table');
    const full = this.unlessThereIsRoom();
    if (full) return full;
    room = new Room(code, this.services, () => this.rooms.delete(code));
    this.rooms.set(code, room);
    return room;
  }

  async open(body: unknown): Promise<OpenedTable | Refusal> {
    const opening = this.unlessThereIsRoom() ?? checkOpening(body);
    if (isRefusal(opening)) return opening;
    const { store, tokens, random, report } = this.services;
    const croupierToken = tokens.create();
    for (let attempt = 0; ; attempt += 1) {
      const code = newCode(attempt, random);
      const draft = new Draft(NO_TABLE, new Ledger(), 0, this.services);
      openTable(draft, code, opening.settings, opening.bots, tokens.hash(croupierToken));
      try {
        if ((await store.append(code, draft.entries)) === 'saved') return { code, croupierToken };
      } catch (error) {
        report('Storage failed', error);
        return refuse('storage-failed');
      }
    }
  }

  /** With the croupier's token, it passes the lock. */
  async join(code: string, body: unknown, token = ''): Promise<TakenSeat | Refusal> {
    const entered = await this.inRoom(code, (room) => door.enter(room, this.services.tokens, 'join', body, token));
    return isRefusal(entered) ? entered : { playerId: entered.member, token: entered.token };
  }

  async watch(code: string, body: unknown): Promise<TakenPlace | Refusal> {
    const entered = await this.inRoom(code, (room) => door.enter(room, this.services.tokens, 'watch', body));
    return isRefusal(entered) ? entered : { spectatorId: entered.member, token: entered.token };
  }

  ticket(code: string, token: string, body: unknown): Promise<IssuedTicket | Refusal> {
    return this.withToken(code, token, (room, hash) => door.issueTicket(room, this.services.tokens, hash, body));
  }

  claim(code: string, body: unknown): Promise<Admitted | Refusal> {
    return this.inRoom(code, (room) => door.claim(room, this.services.tokens, body));
  }

  /** `refusedAs` is how an earlier copy of it was refused. */
  command(code: string, token: string, body: unknown, refusedAs?: Refusal): Promise<Accepted | Refusal> {
    return this.withToken(code, token, (room, hash) => room.run((draft) => runCommand(draft, hash, body, refusedAs)));
  }

  remove(code: string, token: string): Promise<{ deleted: true } | Refusal> {
    return this.withToken(code, token, async (room, hash) => {
      const refusal = (await room.run((draft) => unlessCroupier(draft, hash))) ?? (await room.remove());
      return refusal ?? { deleted: true };
    });
  }

  view(code: string): Promise<View | Refusal> {
    return this.inRoom(code, async (room) => {
      // Only a lone server knows, with no store to ask, that it has every acknowledged command.
      const refusal = await (this.services.peers ? room.run(() => undefined) : room.refresh());
      return refusal ?? viewOf(room.table, room.time.now());
    });
  }

  record(code: string): Promise<GameRecord | Refusal> {
    return this.inRoom(code, async (room) => {
      const entries = this.logReadRate.take(room.code) ?? (await room.readLog());
      if (isRefusal(entries)) return entries;
      const changes = entries.map((entry) => ({ ...publicChange(entry), at: entry.at }));
      return { format: RECORD_FORMAT, formatVersion: RECORD_VERSION, code: room.code, changes };
    });
  }

  story(code: string): Promise<Story | Refusal> {
    return this.inRoom(code, async (room) => {
      const version = await room.run(({ table }) => table.version);
      if (typeof version !== 'number') return version;
      // Every screen asks at the same moment, when the game ends.
      const known = this.stories.get(room);
      if (known?.version === version) return known.story;
      const tooOften = this.logReadRate.take(room.code);
      if (tooOften) return tooOften;
      const story = room.readLog().then((entries) => {
        if (!isRefusal(entries)) return storyOf(entries);
        this.stories.delete(room);
        return entries;
      });
      this.stories.set(room, { version, story });
      return story;
    });
  }

  /** Refuses new work, and resolves once every job in hand is saved and answered. */
  async close(): Promise<void> {
    this.closing = true;
    await Promise.all([...this.rooms.values()].map((room) => room.drain()));
  }

  private unlessThereIsRoom(): Refusal | undefined {
    const limit = limitOf(this.services, 'tablesInMemory');
    return this.rooms.size < limit ? undefined : refuse('server-full', { limit, retryAfter: 60 });
  }

  private withToken<Answer>(
    code: string,
    token: string,
    use: (room: Room, tokenHash: string) => Promise<Answer | Refusal>,
  ): Promise<Answer | Refusal> {
    return this.inRoom(code, async (room) => {
      const tokenHash = this.services.tokens.hash(token);
      const member = room.ledger.memberOf(tokenHash);
      if (member !== undefined) {
        room.audience.heardFrom(member);
        const tooFast = this.commandRate.take(`${room.code} ${member}`);
        if (tooFast) return tooFast;
      }
      return use(room, tokenHash);
    });
  }

  private inRoom<Answer>(code: string, use: (room: Room) => Promise<Answer | Refusal>): Promise<Answer | Refusal> {
    const room = this.roomOf(code);
    return room instanceof Room ? use(room) : Promise.resolve(room);
  }
}
