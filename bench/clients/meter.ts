import type { WebSocket } from 'ws';

const headerBytes = (length: number): number => 2 + (length > 125 ? 2 : 0) + (length > 65_535 ? 6 : 0);

/** Counts the bytes of the messages that a socket receives from now on, with their WebSocket headers. */
export function meterOf(socket: WebSocket): () => number {
  let bytes = 0;
  socket.on('message', ({ byteLength }: Buffer | ArrayBuffer) => {
    bytes += headerBytes(byteLength) + byteLength;
  });
  return () => bytes;
}
