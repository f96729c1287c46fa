import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { FakeClock } from '../../room/testing/fake-clock.ts';
import { testHouse } from '../../room/testing/test-house.ts';
import { secureTokens } from '../crypto.ts';
import { startServer } from '../node/server.ts';
import { httpClient } from './http-client.ts';

/** Table time stands still until advanced, but the short wait before a broadcast passes by itself. */
class ServerClock extends FakeClock {
  after(delayMs, callback) {
    if (delayMs > 100) return super.after(delayMs, callback);
    const timer = setTimeout(callback, delayMs);
    return () => clearTimeout(timer);
  }
}

/** A real server on loopback for one test, with a fake clock and a wheel that can be told what to draw. */
export async function testServer(options = {}, services = {}) {
  const parts = testHouse({ tokens: secureTokens, clock: new ServerClock(), ...services });
  const webRoot = fileURLToPath(new URL('../../../dist/web', import.meta.url));
  const server = await startServer(parts.house, { port: 0, host: '127.0.0.1', webRoot, ...options });
  onTestFinished(() => server.close());
  return { ...parts, ...httpClient(`http://127.0.0.1:${server.port}`), port: server.port };
}
