import assert from 'node:assert/strict';
import { HOST, PHONE } from '../e2e/support/launch.ts';
import { MAX_PLAYERS } from '../src/table/settings.ts';
import { ROUND_TRIP_MS, slowLink } from './browser-link.ts';
import { fullTable, slowDevice, summary } from './browser-table.ts';

const LOADS = 3;

/** In the page: when the name field and the tapis are first painted, and when Enter is pressed. */
function watchLoad() {
  addEventListener('keydown', ({ timeStamp }) => Object.assign(globalThis, { enteredAt: timeStamp }), true);
  globalThis.painted = ['input[name=name]', '.touch'].map(async (selector) => {
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => document.querySelector(selector) && resolve(observer.disconnect()));
      observer.observe(document, { childList: true, subtree: true });
    });
    await new Promise(requestAnimationFrame);
    return scheduler.postTask(() => performance.now(), { priority: 'user-blocking' });
  });
}

async function loadOnce(browser, server, port) {
  const { code } = await fullTable(server, MAX_PLAYERS - 1);
  const page = await slowDevice(browser, PHONE, code);
  await page.addInitScript(watchLoad);
  await page.goto(`http://${HOST}:${port}/${code}`, { waitUntil: 'commit' });
  const toName = await page.evaluate(() => globalThis.painted[0]);
  await page.keyboard.type('Camille', { delay: 100 });
  await page.keyboard.press('Enter');
  const toTapis = await page.evaluate(async () => (await globalThis.painted[1]) - globalThis.enteredAt);

  const { x, y, width, height } = await page.locator('[data-bet="17"]').boundingBox();
  const tappedAt = performance.now();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForFunction(() =>
    JSON.parse(document.querySelector('[data-stacks]').dataset.stacks).some(({ bet, look }) => bet === '17' && !look),
  );
  assert.ok(performance.now() - tappedAt >= ROUND_TRIP_MS, 'The link does not delay the socket.');
  await page.context().close();
  return { toName, toTapis };
}

export async function measureLoad(browser, server, atEnd) {
  const port = await slowLink(server.port, atEnd);
  const loads = [];
  while (loads.length < LOADS) loads.push(await loadOnce(browser, server, port));
  return {
    linkToNameMs: summary(loads.map(({ toName }) => toName)),
    enterToTapisMs: summary(loads.map(({ toTapis }) => toTapis)),
    totalMs: summary(loads.map(({ toName, toTapis }) => toName + toTapis)),
  };
}
