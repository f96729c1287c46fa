import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import type { House } from '../room/house.ts';
import { Session } from '../room/session.ts';
import { MAX_BODY_BYTES } from './api.ts';
import { bearerToken } from './tokens.ts';

/** A socket that answers no ping from one sweep to the next is dead. The pings also keep proxies from dropping it. */
const SWEEP_MS = 15_000;

/** Serves `/api/tables/CODE/live`. Returns what drops the sockets that are left. */
export function serveSockets(server: Server, house: House): () => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_BODY_BYTES });
  const silent = new WeakSet<WebSocket>();

  function converse(socket: WebSocket, request: IncomingMessage, code: string): void {
    const link = { send: (json: string) => socket.send(json), close: () => socket.close() };
    const session = new Session(house, code, link, bearerToken(request.headers.authorization));
    socket.on('message', (data) => session.receive(data.toString()));
    socket.on('pong', () => silent.delete(socket));
    socket.on('close', () => session.end());
    // ws closes the socket itself, with the reason.
    socket.on('error', () => {});
  }

  server.on('upgrade', (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    const code = /^\/api\/tables\/([^/?]+)\/live(\?|$)/.exec(request.url ?? '')?.[1];
    if (code) return sockets.handleUpgrade(request, stream, head, (socket) => converse(socket, request, code));
    stream.on('error', () => {}).end('HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n');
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
