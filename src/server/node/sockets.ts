import { type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Channel } from '../../protocol/frames.ts';
import { MAX_FRAME_BYTES } from '../../protocol/sizes.ts';
import { statusOf } from '../../protocol/statuses.ts';
import { Session } from '../../room/feed/session.ts';
import type { House } from '../../room/house.ts';
import { type Refusal, refuse } from '../../table/refusal.ts';
import { type RequestGuard, tokenOf } from '../request-guard.ts';
import type { Visitors } from '../visitors.ts';
import { incomingOf, LIVE_PATH } from './requests.ts';

/** A socket that answers no ping from one sweep to the next is dead. The pings also keep proxies from dropping it. */
const SWEEP_MS = 15_000;
/** A reader this far behind is dropped. It loses nothing: it comes back to a fresh view. */
const MAX_UNREAD_BYTES = 1024 * 1024;

function turnAway(stream: Duplex, error: Refusal): void {
  const [status, body] = [statusOf(error), JSON.stringify({ error })];
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'Connection: close',
    'Content-Type: application/json',
    `Content-Length: ${Buffer.byteLength(body)}`,
    ...(error.retryAfter === undefined ? [] : [`Retry-After: ${error.retryAfter}`]),
  ];
  stream.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => stream.destroy());
}

function channelOf(socket: WebSocket): Channel {
  return {
    send(json) {
      if (socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate();
      else if (socket.readyState === socket.OPEN) socket.send(json);
    },
    // The answers to the last commands are still on their way out when a room closes.
    close: () => void setImmediate(() => socket.close()),
  };
}

/** Serves `/api/tables/CODE/live`. Returns what drops the sockets that are left. */
export function serveSockets(server: Server, house: House, guard: RequestGuard, visitors: Visitors): () => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });
  const silent = new WeakSet<WebSocket>();

  function converse(socket: WebSocket, request: IncomingMessage, code: string): Session {
    const session = new Session(house, code, channelOf(socket), {
      token: tokenOf(incomingOf(request)),
      address: guard.addressOf(incomingOf(request)),
      isOwnerKey: (token) => guard.isOwnerKey(token),
      feed: new URLSearchParams(request.url?.split('?')[1]).has('feed'),
    });
    socket.on('message', (data) => session.receive(data.toString()));
    socket.on('pong', () => silent.delete(socket));
    socket.on('close', () => session.end());
    // ws closes the socket itself, with the reason.
    socket.on('error', () => {});
    return session;
  }

  server.on('upgrade', async (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    const code = LIVE_PATH.exec(request.url ?? '')?.[1];
    // The client may leave while the guard makes it wait.
    stream.on('error', () => {});
    const foreign = guard.checkOrigin(incomingOf(request));
    if (!code || foreign) return turnAway(stream, foreign ?? refuse('not-found'));
    // An unknown table is told over the socket, since a browser cannot read why a handshake failed.
    let tried = false;
    const answer = await visitors.visit(guard.addressOf(incomingOf(request)), code, async () => {
      tried = true;
      let started: Promise<Refusal | undefined> | undefined;
      sockets.handleUpgrade(request, stream, head, (socket) => {
        started = converse(socket, request, code).started;
      });
      return started ?? refuse('invalid');
    });
    if (!tried && answer) turnAway(stream, answer);
  });

  const sweep = setInterval(() => {
    for (const socket of sockets.clients) {
      if (silent.has(socket)) socket.terminate();
      else socket.ping();
      silent.add(socket);
    }
  }, SWEEP_MS);

  return () => {
    clearInterval(sweep);
    for (const socket of sockets.clients) socket.terminate();
  };
}
