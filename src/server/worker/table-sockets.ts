// A table's sockets. The platform keeps them open, at no cost, while the table sleeps and its sessions are gone.

import type { Cancel, Clock } from '../../protocol/clock.ts';
import type { Beat, Channel, Greeting, ServerFrame } from '../../protocol/frames.ts';
import { checkHello, isJsonObject, parseJson } from '../../protocol/schemas.ts';
import { MAX_FRAME_BYTES } from '../../protocol/sizes.ts';
import { statusOf } from '../../protocol/statuses.ts';
import { Session } from '../../room/feed/session.ts';
import { isRefusal, type Refusal } from '../../table/refusal.ts';
import type { TableAccess } from '../table-routes.ts';

export const isUpgrade = (request: Request): boolean => request.headers.get('Upgrade')?.toLowerCase() === 'websocket';

/** Over the socket, since a browser cannot read why a handshake failed. */
export function turnAway(socket: WebSocket, error: Refusal): void {
  if (socket.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify({ type: 'refused', id: null, status: statusOf(error), error } satisfies ServerFrame));
  socket.close(1000);
}

/** A draw's commands wait this long for others, so that they share a row. It is well within TRANSIT_MS's margin. */
export const GATHER_MS = 200;
/** A page beats far more often, even in a hidden tab. */
const SILENT_MS = 90_000;
/** As many as an attachment can hold. A page shows all of its own again when the table wakes. */
const TOKENS_KEPT = 10;

const BEAT = JSON.stringify({ type: 'beat' } satisfies Beat);

/** What it takes to start a socket's session again. */
export interface Attachment {
  readonly code: string;
  readonly address: string;
  readonly token: string;
  readonly feed: boolean;
  greeting?: Greeting;
  isCroupier?: boolean;
}

interface Link {
  readonly attachment: Attachment;
  /** The frames that came before the session. */
  readonly early: string[];
  session?: Session;
  heardAt: number;
}

const attachmentOf = (socket: WebSocket): Attachment => socket.deserializeAttachment() as Attachment;

export class TableSockets {
  private readonly state: DurableObjectState;
  private readonly access: TableAccess;
  private readonly clock: Clock;
  private readonly links = new Map<WebSocket, Link>();
  private readonly gathered: [Link, string][] = [];
  private cancelDelivery: Cancel | undefined;

  constructor(state: DurableObjectState, access: TableAccess, clock: Clock) {
    this.state = state;
    this.access = access;
    this.clock = clock;
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair(BEAT, BEAT));
  }

  /** Whether a croupier's screen is connected, and has no session to say so. */
  get hasSleepingCroupier(): boolean {
    return this.sleeping().some((socket) => attachmentOf(socket).isCroupier);
  }

  accept(attachment: Attachment): Response {
    const { 0: webSocket, 1: socket } = new WebSocketPair();
    this.state.acceptWebSocket(socket);
    socket.serializeAttachment(attachment);
    this.connect(socket, this.hasSleepingCroupier, this.access.visit);
    return new Response(null, { status: 101, webSocket });
  }

  /** Returns the sender's address. */
  receive(socket: WebSocket, message: string | ArrayBuffer): string {
    const link = this.links.get(socket) ?? this.connect(socket, this.hasSleepingCroupier, this.access.visit);
    const json = typeof message === 'string' ? message : new TextDecoder().decode(message);
    link.heardAt = this.clock.date();
    if (Buffer.byteLength(json) > MAX_FRAME_BYTES) this.drop(socket, 1009);
    else this.gather(link, json);
    return link.attachment.address;
  }

  drop(socket: WebSocket, status = 1000): void {
    this.links.get(socket)?.session?.end();
    this.links.delete(socket);
    if (socket.readyState !== WebSocket.CLOSED) socket.close(status);
  }

  /** Those of one address, or all. */
  turnAway(refusal: Refusal, address?: string): void {
    for (const socket of this.state.getWebSockets()) {
      if (address !== undefined && attachmentOf(socket).address !== address) continue;
      turnAway(socket, refusal);
      this.drop(socket);
    }
  }

  /** A phone that has lost its network closes nothing, and would be waited for at every draw. */
  dropSilent(): void {
    for (const [socket, { attachment, heardAt }] of this.links) {
      const beatAt = this.state.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0;
      if (attachment.feed && this.clock.date() - Math.max(heardAt, beatAt) > SILENT_MS) this.drop(socket);
    }
  }

  /** Gives a session back to every socket that has slept. */
  resume(): void {
    const isOpenToAll = this.hasSleepingCroupier;
    for (const socket of this.sleeping()) this.connect(socket, isOpenToAll, (_address, _code, find) => find());
  }

  suspend(): void {
    for (const [socket, { attachment, session }] of this.links) {
      socket.serializeAttachment({ ...attachment, isCroupier: session?.isCroupier });
      if (attachment.feed && socket.readyState === WebSocket.OPEN)
        socket.send(JSON.stringify({ type: 'asleep' } satisfies ServerFrame));
    }
    this.links.clear();
  }

  private sleeping(): WebSocket[] {
    return this.state
      .getWebSockets()
      .filter((socket) => !this.links.has(socket) && socket.readyState === WebSocket.OPEN);
  }

  private connect(socket: WebSocket, isOwner: boolean, visit: TableAccess['visit']): Link {
    const attachment = attachmentOf(socket);
    const { code, address, token, feed, greeting } = attachment;
    // A page greets again by itself, and would take the answer to this one for the answer to its own.
    const early = greeting ? [JSON.stringify({ ...greeting, type: feed ? 'knock' : 'hello' })] : [];
    const link: Link = { attachment, early, heardAt: this.clock.date() };
    this.links.set(socket, link);
    const isCurrent = (): boolean => this.links.get(socket) === link && socket.readyState === WebSocket.OPEN;
    const channel: Channel = {
      send: (json) => isCurrent() && socket.send(json),
      // The answers to the last commands are still on their way out when a room closes.
      close: () => isCurrent() && this.clock.after(0, () => this.drop(socket)),
    };
    void visit(address, code, () => {
      const session = new Session(this.access.house(), code, channel, { token, address, feed, isOwner });
      link.session = session;
      for (const json of early.splice(0)) session.receive(json);
      if (!isCurrent()) session.end();
      return session.started;
    }).then((refusal) => {
      if (!refusal) return;
      if (!link.session) turnAway(socket, refusal);
      this.drop(socket);
    });
    return link;
  }

  private gather(link: Link, json: string): void {
    const frame = parseJson(json);
    const greeting = isJsonObject(frame) && frame.type === 'hello' ? checkHello(frame) : undefined;
    if (greeting && !isRefusal(greeting))
      link.attachment.greeting = { ...greeting, tokens: greeting.tokens.slice(0, TOKENS_KEPT) };
    this.gathered.push([link, json]);
    if (isJsonObject(frame) && 'round' in frame)
      this.cancelDelivery ??= this.clock.after(GATHER_MS, () => this.deliver());
    else this.deliver(link);
  }

  /** Those of one socket, in their order, or all. */
  private deliver(only?: Link): void {
    if (!only) this.cancelDelivery = undefined;
    for (const [link, json] of this.gathered.splice(0)) {
      if (only && link !== only) this.gathered.push([link, json]);
      else if (link.session) link.session.receive(json);
      else link.early.push(json);
    }
  }
}
