import { setTimeout as wait } from 'node:timers/promises';
import { PHONE } from '../e2e/support/launch.ts';
import { fullTable, showTapis, slowDevice, summary } from './browser-table.ts';
import { profileOf, traceMainThread } from './browser-trace.ts';

const TAPS = 20;
const PRESS_MS = 70;
const BETWEEN_MS = 200;

/** In the page: from the finger's release to the end of the first frame that has the chip. */
function watchForChip(bet) {
  globalThis.drawn = new Promise((resolve) => {
    const options = { capture: true, once: true };
    addEventListener(
      'pointerup',
      async ({ timeStamp }) => {
        performance.mark('released');
        do await new Promise(requestAnimationFrame);
        while (!document.querySelector(`[data-stacks*='"bet":"${bet}"']`));
        // A task posted during a frame runs once that frame is painted.
        await scheduler.postTask(() => performance.mark('drawn'), { priority: 'user-blocking' });
        resolve(performance.now() - timeStamp);
      },
      options,
    );
  });
  const { x, y, width, height } = document.querySelector(`[data-bet="${bet}"]`).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function measureTaps(browser, server) {
  const table = await fullTable(server);
  const page = await slowDevice(browser, PHONE, table.code, table.seats[0]);
  await showTapis(page, server, `/${table.code}`);
  const taken = (await table.view()).bets.filter(({ player }) => player === 'p1').map(({ bet }) => bet);
  const free = Array.from({ length: 37 }, (_, number) => String(number)).filter((bet) => !taken.includes(bet));
  const session = await page.context().newCDPSession(page);

  const delays = [];
  const events = await traceMainThread(page, async () => {
    for (const bet of free.slice(0, TAPS)) {
      const point = await page.evaluate(watchForChip, bet);
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
      await wait(PRESS_MS);
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      delays.push(await page.evaluate(() => globalThis.drawn));
      await wait(BETWEEN_MS);
    }
  });
  await page.context().close();
  const [released, drawn] = ['released', 'drawn'].map((mark) => events.filter(({ name }) => name === mark));
  const cpu = drawn.map(({ tts }, index) => (tts - released[index].tts) / 1000);
  const lastTap = profileOf(
    events,
    events.findLast(({ args }) => args?.data?.type === 'pointerup').ts,
    drawn.at(-1).ts,
  );
  return { taps: delays.length, ms: summary(delays), cpuMs: summary(cpu), lastTap };
}
