import { BUILD_ID } from '../../protocol/build-id.ts';
import { type Channel, REACTIONS } from '../../protocol/frames.ts';
import { checkHello, isJsonObject, parseJson } from '../../protocol/schemas.ts';
import { statusOf } from '../../protocol/statuses.ts';
import { CROUPIER } from '../../table/context.ts';
import { inGallery } from '../../table/queries.ts';
import { isRefusal, type Refusal, refuse } from '../../table/refusal.ts';
import { viewOf } from '../../table/view.ts';
import type { Caller } from '../access/privacy.ts';
import { RateLimiter } from '../access/rate-limiter.ts';
import type { House } from '../house.ts';
import { Room } from '../running/room.ts';
import { limitOf } from '../services.ts';
import { sendFrame } from './audience.ts';

/** How long a socket is given to show a token. It waits as long for a table that does not exist. */
export const FIRST_FRAME_MS = 1_500;

/** Those of a `hello`, a `knock` or a command. */
function tokensIn(frame: unknown): readonly string[] {
  if (!isJsonObject(frame)) return [];
  if (typeof frame.token === 'string') return [frame.token];
  const hello = frame.type === 'hello' || frame.type === 'knock' ? checkHello(frame) : undefined;
  return hello && !isRefusal(hello) ? hello.tokens : [];
}

export interface SessionOptions {
  /** For commands that carry no token of their own. */
  readonly token?: string;
  /** Absent when the table is in the same page, where it is never private. */
  readonly address?: string;
  /** The table is open to this session even if it is private. */
  readonly isOwner?: boolean;
  readonly isOwnerKey?: (token: string) => boolean;
  /** The feed, in place of the view and every event. */
  readonly feed?: boolean;
}

/** One connection's conversation with a table: what happens there, with commands coming the other way. */
export class Session {
  /** Resolves once the first frame is sent, or with the reason why the channel was closed instead. */
  readonly started: Promise<Refusal | undefined>;
  /** Whether the last `hello` had a croupier's token. */
  isCroupier = false;
  private readonly house: House;
  private readonly code: string;
  private readonly channel: Channel;
  private readonly helloRate: RateLimiter;
  private readonly address: string | undefined;
  private readonly feed: boolean;
  private readonly isOwnerKey: (token: string) => boolean;
  /** The tokens of the handshake, of the first frame and of the last `hello`. */
  private readonly shown: Partial<Record<'handshake' | 'first' | 'hello', readonly string[]>>;
  private isOwner: boolean;
  /** Set while the session waits for a first frame. */
  private onFrame: (() => void) | undefined;
  private hasSpoken = false;
  private room: Room | undefined;
  private token: string;
  private ended = false;

  constructor(
    house: House,
    code: string,
    channel: Channel,
    { token = '', address, isOwner = false, isOwnerKey = () => false, feed = false }: SessionOptions = {},
  ) {
    this.feed = feed;
    this.address = address;
    this.house = house;
    this.code = code;
    this.channel = channel;
    this.token = token;
    this.helloRate = new RateLimiter(limitOf(house.services, 'hellosPerSocket'), house.services.clock);
    this.isOwnerKey = isOwnerKey;
    this.shown = { handshake: token ? [token] : [] };
    this.isOwner = isOwner || (token !== '' && isOwnerKey(token));
    this.started = this.start();
  }

  receive(json: string): void {
    const frame = parseJson(json);
    if (!this.hasSpoken) this.noteTokens('first', frame);
    this.hasSpoken = true;
    this.onFrame?.();
    // Chained, so that frames keep their order and none is answered before the first is sent.
    this.started
      .then(() => this.room && this.handle(this.room, frame))
      .catch((error: unknown) => {
        this.house.services.report('A frame could not be handled', error, this.code);
        this.channel.close();
      });
  }

  end(): void {
    this.ended = true;
    this.onFrame?.();
    this.room?.shares.removeSocket(this.channel);
    this.room?.setPresence(this.channel, null);
  }

  private async start(): Promise<Refusal | undefined> {
    const { address } = this;
    const room =
      (address === undefined ? undefined : await this.unlessAdmitted(address)) ?? this.house.roomOf(this.code, address);
    const loaded = room instanceof Room ? ((await room.refresh()) ?? this.unlessFull(room) ?? room) : room;
    if (!(loaded instanceof Room)) {
      this.refuse(null, loaded);
      this.channel.close();
      return loaded;
    }
    if (this.ended) return undefined;
    this.room = loaded;
    if (this.feed) sendFrame(this.channel, { type: 'feed', version: BUILD_ID });
    else sendFrame(this.channel, { type: 'view', ...viewOf(loaded.table, loaded.time.now()) });
    loaded.setPresence(this.channel, { members: [], screen: this.feed ? null : undefined });
    if (this.token) void this.greet(loaded, { tokens: [this.token] });
    return undefined;
  }

  /** A browser can put no token in its handshake, so the answer to a stranger waits for their first frame. */
  private async unlessAdmitted(address: string): Promise<Refusal | undefined> {
    const refusal = await this.house.admit(this.code, this.callerAt(address));
    if (refusal?.code !== 'unknown-table') return refusal;
    if (!this.hasSpoken && !this.ended) {
      await new Promise<void>((resolve) => {
        this.onFrame = resolve;
        this.house.services.clock.after(FIRST_FRAME_MS, resolve);
      });
    }
    return this.shown.first?.length ? this.house.admit(this.code, this.callerAt(address)) : refusal;
  }

  private noteTokens(source: 'first' | 'hello', frame: unknown): void {
    const tokens = tokensIn(frame);
    this.shown[source] = tokens;
    this.isOwner ||= tokens.some(this.isOwnerKey);
  }

  private callerAt(address: string, more: readonly string[] = []): Caller {
    const { handshake = [], first = [], hello = [] } = this.shown;
    return { address, tokens: [...more, ...handshake, ...hello, ...first], isOwner: this.isOwner };
  }

  private unlessFull({ shares, table }: Room): Refusal | undefined {
    return this.ended ? undefined : shares.addSocket(this.channel, this.address, table);
  }

  private async handle(room: Room, frame: unknown): Promise<void> {
    if (!isJsonObject(frame)) return this.refuse(null, refuse('invalid', { message: 'A JSON object is expected.' }));
    if (frame.type === 'hello') this.noteTokens('hello', frame);
    // The table may have become private since this socket was let in.
    if (this.address !== undefined && room.isPrivate && !room.isOpenTo(this.callerAt(this.address, tokensIn(frame)))) {
      this.refuse(null, refuse('unknown-table'));
      return room.audience.drop(this.channel);
    }
    if (frame.type === 'knock') return;
    if (frame.type === 'beat') return sendFrame(this.channel, { type: 'beat' });
    if (frame.type === 'ping') return sendFrame(this.channel, { type: 'pong', now: room.time.now() });
    if (frame.type === 'react') return this.react(room, frame.reaction);
    if (frame.type === 'hello') return this.greet(room, frame);

    const id = typeof frame.id === 'string' ? frame.id : null;
    const answer = await this.house.command(
      room.code,
      typeof frame.token === 'string' ? frame.token : this.token,
      frame,
      this.address,
    );
    if (isRefusal(answer)) this.refuse(id, answer);
    else if (!room.audience.feed.acknowledge(this.channel, id ?? ''))
      sendFrame(this.channel, { type: 'ack', id: id ?? '', version: answer.version });
  }

  private react(room: Room, wanted: unknown): void {
    const reaction = REACTIONS.find((each) => each === wanted);
    const member = room.ledger.memberOf(this.house.services.tokens.hash(this.token));
    if (!reaction)
      this.refuse(null, refuse('invalid', { message: `"reaction" must be one of ${REACTIONS.join(', ')}.` }));
    else if (member === undefined) this.refuse(null, refuse('unauthorized'));
    else if (!room.table.reactions || !inGallery(room.table, member)) this.refuse(null, refuse('forbidden'));
    else room.audience.react({ member, reaction });
  }

  private async greet(room: Room, frame: unknown): Promise<void> {
    // No screen greets this often, and each hello makes work for the whole table.
    if (this.helloRate.take('')) return this.channel.close();
    const hello = checkHello(frame);
    if (isRefusal(hello)) return this.refuse(null, hello);
    this.token = hello.tokens[0] ?? '';
    const hashes = hello.tokens.map((token) => this.house.services.tokens.hash(token));
    const refusal = await room.refresh();
    // The screen comes back by itself, and says hello again.
    if (refusal) return this.channel.close();
    if (this.ended) return;
    // Read after the job, since a later one of the same batch may have handed a seat over.
    const members = hashes.map((hash) => room.memberOf(hash) ?? null);
    const present = members.filter((member) => member !== null);
    this.isCroupier = present.includes(CROUPIER);
    if (this.isCroupier) this.house.services.onCroupier?.(room.code);
    const tokenHashes = hashes.filter((_, index) => members[index] !== null);
    room.setPresence(this.channel, {
      members: present,
      tokenHashes,
      watching: hello.watching,
      reactions: hello.reactions,
      wholeTapis: hello.wholeTapis,
      screen: this.feed ? (hello.screen ?? 'phone') : undefined,
    });
    sendFrame(this.channel, { type: 'welcome', members });
  }

  private refuse(id: string | null, error: Refusal): void {
    // A screen takes a refusal for final only once it has the answers to its earlier commands.
    this.room?.audience.feed.catchUp(this.channel);
    // After a 429 a screen sends the command again and holds back the next, but a full server's answer stands.
    const status = this.feed && id !== null && error.code === 'server-full' ? 409 : statusOf(error);
    sendFrame(this.channel, { type: 'refused', id, status, error });
  }
}
