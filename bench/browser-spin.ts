import { setTimeout as wait } from 'node:timers/promises';
import { BIG_SCREEN, PHONE } from '../e2e/support/launch.ts';
import { onStage } from '../src/protocol/testing/views.ts';
import { DROP_MS } from '../src/table/ritual/timing.ts';
import { paidCue } from '../src/web/game/ritual/reveal.ts';
import { timeOfCue } from '../src/web/game/ritual/shots.ts';
import { fullTable, placeBet, showTapis, slowDevice, summary } from './browser-table.ts';
import { profileOf, traceMainThread } from './browser-trace.ts';

const LATE_BETS = 24;
const LATE_BET_MS = 80;
const SPINS = 10;
const CPU_SPINS = 3;
const LONG_TASK_US = 50_000;

async function tokenFor(screen, server, table) {
  if (screen !== 'spectator') return screen === 'player' ? table.seats[0] : undefined;
  return (await server.call('POST', `${table.path}/spectators`, { body: { name: 'Galerie' } })).body.token;
}

/** In the page: marks each frame with the phase that it shows. */
async function markFrames() {
  const main = document.querySelector('main');
  for (;;) {
    await new Promise(requestAnimationFrame);
    console.timeStamp(main.dataset.phase);
  }
}

async function spin(table) {
  await table.croupier('launch');
  for (let nth = 0; nth < LATE_BETS; nth += 1) {
    await Promise.all([placeBet(table, nth % table.seats.length, nth), wait(LATE_BET_MS)]);
  }
  await table.croupier('close');
  await wait(DROP_MS);
  while ((await table.view()).phase !== 'result') await wait(50);
  const view = onStage(await table.state());
  await wait(timeOfCue(view, paidCue(view.draw)) + 1_000 - (await table.now()));
}

/** One screen at a time: slowed pages would otherwise take the processor from one another. */
async function screenAtFullTable(browser, server, screen, slowdown = undefined) {
  const table = await fullTable(server);
  const token = await tokenFor(screen, server, table);
  const page = await slowDevice(browser, screen === 'stage' ? BIG_SCREEN : PHONE, table.code, token, slowdown);
  await showTapis(page, server, `/${table.code}${screen === 'stage' ? '/stage?wheel=flat' : ''}`);
  return { table, page };
}

/** The tasks of over 50 ms in each of several spins, as the browser reports them with no trace to slow it. */
export async function measureLongTasks(browser, server, screen) {
  const spins = [];
  while (spins.length < SPINS) {
    const { table, page } = await screenAtFullTable(browser, server, screen);
    await page.evaluate(() => {
      window.longTasks = [];
      new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: 'longtask' });
    });
    await spin(table);
    spins.push(await page.evaluate(() => longTasks.map(({ duration }) => Math.round(duration))));
    await page.context().close();
  }
  return spins;
}

/** The processor's time for one spin, in the page's main thread and in the whole browser. Slowing it would add to both. */
export async function measureCpu(browser, server, screen) {
  const system = await browser.newBrowserCDPSession();
  const spins = [];
  while (spins.length < CPU_SPINS) {
    const { table, page } = await screenAtFullTable(browser, server, screen, 1);
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    async function spentMs() {
      const { metrics } = await session.send('Performance.getMetrics');
      const { processInfo } = await system.send('SystemInfo.getProcessInfo');
      return {
        page: 1000 * metrics.find(({ name }) => name === 'ThreadTime').value,
        browser: 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
      };
    }
    const before = await spentMs();
    await spin(table);
    const after = await spentMs();
    spins.push({ page: after.page - before.page, browser: after.browser - before.browser });
    await page.context().close();
  }
  return { pageMs: summary(spins.map(({ page }) => page)), browserMs: summary(spins.map((each) => each.browser)) };
}

/** Where one spin's time goes. */
export async function measureSpin(browser, server, screen) {
  const { table, page } = await screenAtFullTable(browser, server, screen);
  await page.evaluate(`void (${markFrames})()`);
  const events = await traceMainThread(page, () => spin(table));
  await page.context().close();

  const framesIn = (phase) => events.filter(({ name, args }) => name === 'TimeStamp' && args.data.message === phase);
  const rateOf = (frames) => Math.round(((frames.length - 1) * 1e6) / (frames.at(-1).ts - frames[0].ts));
  const tasks = events.filter(({ name, dur }) => name === 'RunTask' && dur).map((task) => ({ tdur: 0, ...task }));
  const restedAt = framesIn('result')[0].ts;
  return {
    number: (await table.state()).draw.number,
    fps: Object.fromEntries(['spinning', 'closed', 'result'].map((phase) => [phase, rateOf(framesIn(phase))])),
    longestMs: Math.round(tasks.reduce((longest, { dur }) => Math.max(longest, dur), 0) / 1000),
    longTasks: tasks.filter(({ dur }) => dur > LONG_TASK_US).length,
    longTasksByCpu: tasks.filter(({ tdur }) => tdur > LONG_TASK_US).length,
    cpuMs: profileOf(events, 0, Number.POSITIVE_INFINITY),
    heaviest: tasks
      .sort((a, b) => b.tdur - a.tdur)
      .slice(0, 5)
      .map(({ ts, dur, tdur }) => ({
        msFromRest: Math.round((ts - restedAt) / 1000),
        cpuMs: Math.round(tdur / 1000),
        ...profileOf(events, ts, ts + dur),
      })),
  };
}
