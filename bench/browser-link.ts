import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as wait } from 'node:timers/promises';

export const ROUND_TRIP_MS = 150;
const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const PACKET_BYTES = 1_460;

/** One direction of the link. Connections share it packet by packet, in turn. */
function direction() {
  let freeAt = 0;
  return async (from, to, openAt) => {
    let delivered = Promise.resolve();
    try {
      for await (const data of from.iterator({ destroyOnReturn: false })) {
        if (openAt > performance.now()) await wait(openAt - performance.now());
        for (let start = 0; start < data.length; start += PACKET_BYTES) {
          const packet = data.subarray(start, start + PACKET_BYTES);
          freeAt = Math.max(freeAt, performance.now()) + packet.length / BYTES_PER_MS;
          const queuedMs = freeAt - performance.now();
          delivered = Promise.all([delivered, wait(queuedMs + ROUND_TRIP_MS / 2)]).then(() => void to.write(packet));
          // Waking early keeps the link full, though timers are late.
          await wait(Math.max(0, queuedMs - 5));
        }
      }
    } catch {
      // A reset ends the connection as a close does.
    }
    await delivered;
    to.end();
  };
}

/** A slow link on loopback. Being below HTTP, it delays sockets too, and charges a round trip for each connection. */
export async function slowLink(serverPort, atEnd) {
  const [up, down] = [direction(), direction()];
  const proxy = createServer({ noDelay: true }, (browser) => {
    const server = connect({ port: Number(serverPort), host: '127.0.0.1', noDelay: true });
    for (const socket of [browser, server]) {
      socket.on('error', () => socket.destroy());
      atEnd(() => socket.destroy());
    }
    void up(browser, server, performance.now() + ROUND_TRIP_MS);
    void down(server, browser, 0);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => proxy.close());
  return proxy.address().port;
}
