import type { Backend } from '../../client/backend.ts';
import type { Line, LineEvents } from '../../client/connection.ts';

function takeEarlyLine(code: string, events: LineEvents): Line | undefined {
  const early = globalThis.earlySocket;
  globalThis.earlySocket = null;
  if (!early) return undefined;
  const { socket, frames } = early;
  if (early.code !== code || socket.readyState > WebSocket.OPEN) {
    socket.close();
    return undefined;
  }
  socket.onmessage = ({ data }) => events.onMessage(String(data));
  socket.onclose = () => events.onClose();
  // The time in the frames that waited is old, and the answer to a ping sets it right.
  if (frames.length > 0) socket.send(JSON.stringify({ type: 'ping' }));
  queueMicrotask(() => {
    for (const frame of frames) events.onMessage(frame);
  });
  return socket;
}

/** The first dial takes over the socket that `early-socket.ts` has opened, if there is one. */
export function adoptEarlySocket(backend: Backend): Backend {
  return {
    ...backend,
    dial(code) {
      const dial = backend.dial(code);
      return Object.assign((events: LineEvents) => takeEarlyLine(code, events) ?? dial(events), { knock: dial.knock });
    },
  };
}
