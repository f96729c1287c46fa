import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';

/**
 * For programs that cannot take port 0. It is below the range that systems hand out, so that no other test is given
 * it while its program is stopped.
 */
export async function freePort() {
  for (;;) {
    const port = randomInt(20_000, 32_000);
    const probe = createServer();
    const isFree = await new Promise((resolve) => {
      probe.on('error', () => resolve(false)).listen(port, '127.0.0.1', () => probe.close(() => resolve(true)));
    });
    if (isFree) return port;
  }
}
