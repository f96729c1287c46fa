import type { ServerFrame } from '../../protocol/frames.ts';
import { statusOf } from '../../protocol/statuses.ts';
import type { Refusal } from '../../table/refusal.ts';

export const isUpgrade = (request: Request): boolean => request.headers.get('Upgrade')?.toLowerCase() === 'websocket';

/** Over the socket, since a browser cannot read why a handshake failed. */
export function turnAway(socket: WebSocket, error: Refusal): void {
  if (socket.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify({ type: 'refused', id: null, status: statusOf(error), error } satisfies ServerFrame));
  socket.close(1000);
}
