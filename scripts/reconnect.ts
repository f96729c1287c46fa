// Cuts phones off in several ways, side by side and in real time, then measures the delay from the network's return
// to a current screen. Exits with 1 if one takes 2 s or more. Usage: npm run reconnect -- [--seconds 60]
import { setTimeout as wait } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { cleanly } from '../e2e/support/cleanly.ts';
import { scratchFolder, spawnServer } from '../e2e/support/cli.ts';
import { installedBrowser } from '../e2e/support/find-browser.ts';
import { HOST, launch, PHONE } from '../e2e/support/launch.ts';
import { faultyNetwork, freeze } from '../e2e/support/proxy.ts';

const LIMIT_MS = 2_000;
/** Each case comes back at several points of the client's cycle of retries. */
const EXTRA_MS = [0, 1_700, 3_400];

type Page = Parameters<typeof freeze>[0];
type Network = Awaited<ReturnType<typeof faultyNetwork>>;
/** Starts a fault. It may return what the phone does when the network is back. */
type Fault = (network: Network, page: Page) => Promise<(() => Promise<unknown>) | undefined>;

const FAULTS: Record<string, Fault> = {
  async 'offline, then the online event'(network, page) {
    await page.context().setOffline(true);
    network.refuse();
    return () => page.context().setOffline(false);
  },
  'refused connections, no event': async (network) => void network.refuse(),
  'black hole, no event': async (network) => void network.blackHole(),
  async 'frozen, its socket dead'(network, page) {
    const wake = await freeze(page);
    network.blackHole();
    return wake;
  },
};

const { values } = parseArgs({ options: { seconds: { type: 'string', default: '60' } } });
const outageMs = Number(values.seconds) * 1_000;
if (!(outageMs > 0)) throw new Error('--seconds takes a number above 0.');

await cleanly(async (atEnd) => {
  const server = await spawnServer(['--data', scratchFolder(atEnd)], atEnd);
  const browser = await launch(installedBrowser());
  atEnd(() => browser.close());

  /** Seats a phone at a table of its own, and returns the trial to run on it. */
  async function prepare(fault: Fault, forMs: number): Promise<() => Promise<number>> {
    const table = await server.openTable();
    const network = await faultyNetwork(server.port, atEnd);
    const page = await (await browser.newContext({ ...PHONE, reducedMotion: 'reduce' })).newPage();
    await page.goto(`http://${HOST}:${network.port}/${table.code}`);
    await page.locator('input[name=name]').fill('Léa');
    await page.keyboard.press('Enter');
    await page.locator('.balance').waitFor();
    return async () => {
      // The page notes the moment itself, so that the driver's polling is not counted.
      await page.evaluate(`window.caughtUp = new Promise((resolve) => new MutationObserver(() => {
        if (document.querySelector('main[data-phase=betting]') && !document.querySelector('.trouble')) resolve(Date.now());
      }).observe(document.body, { subtree: true, childList: true, attributes: true })), 0`);
      const comeBack = await fault(network, page);
      await table.croupier('open');
      await wait(forMs);
      const backAt = Date.now();
      network.restore();
      await comeBack?.();
      const never = wait(30_000, Number.POSITIVE_INFINITY, { ref: false });
      const delay = (await Promise.race([page.evaluate('caughtUp'), never])) - backAt;
      if (delay < 0) throw new Error('The phone was never cut off.');
      return delay;
    };
  }

  const cases: { name: string; trials: (() => Promise<number>)[] }[] = [];
  for (const [name, fault] of Object.entries(FAULTS)) {
    const offsetMs = cases.length * 400;
    cases.push({ name, trials: await Promise.all(EXTRA_MS.map((ms) => prepare(fault, outageMs + offsetMs + ms))) });
  }
  await Promise.all(
    cases.map(async ({ name, trials }) => {
      const delays = await Promise.all(trials.map((trial) => trial()));
      console.log(`${name}: ${delays.join(', ')} ms`);
      if (Math.max(...delays) >= LIMIT_MS) process.exitCode = 1;
    }),
  );
});
