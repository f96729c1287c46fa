// The build writes this into the document, so that a phone's socket connects while the rest is still loading.
// It must import nothing.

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
