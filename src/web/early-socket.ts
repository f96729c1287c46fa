// A script of its own, small enough to arrive first: a phone's socket connects while the rest is still loading.
// It imports nothing, which would cost a round trip.

declare global {
  /** `null` once it is too late to open one. */
  var earlySocket: { code: string; socket: WebSocket; frames: string[] } | null | undefined;
}

const code = /^\/([A-Z]{4})$/.exec(location.pathname.toUpperCase())?.[1];
if (code && globalThis.earlySocket === undefined) {
  const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/api/tables/${code}/live`);
  const frames: string[] = [];
  socket.onmessage = ({ data }) => frames.push(String(data));
  globalThis.earlySocket = { code, socket, frames };
}

export {};
