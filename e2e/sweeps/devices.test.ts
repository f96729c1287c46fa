import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { browserTest, device, inPhase, PHONE, party, press, snap, textOf } from '../support/browser.ts';
import { FILE } from '../support/launch.ts';

const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript' };

const IPHONES = [
  ['lying', { width: 844, height: 390 }, { top: 0, right: 47, bottom: 21, left: 47 }],
  ['upright', { width: 390, height: 844 }, { top: 47, right: 0, bottom: 34, left: 0 }],
];

/** Runs in the page: what lies under an edge, even once it is scrolled as far from it as it goes. */
function outsideOf({ top, right, bottom, left }) {
  const root = document.querySelector('dialog[open]') ?? document.body;
  const shown = [...root.querySelectorAll('button, a, input, select, h1, h2')].filter((each) => each.checkVisibility());
  function boxesAt(y) {
    for (const element of document.querySelectorAll('*')) element.scrollTop = y;
    return shown.map((each) => each.getBoundingClientRect());
  }
  const [last, first] = [boxesAt(1e6), boxesAt(0)];
  return shown
    .filter((_, index) => {
      const box = first[index];
      const gaps = [box.top - top, innerWidth - right - box.right, box.left - left];
      return Math.min(...gaps, innerHeight - bottom - last[index].bottom) < -1;
    })
    .map((each) => each.getAttribute('aria-label') ?? each.textContent);
}

browserTest.each(IPHONES)(
  'on an iPhone %s, nothing is under the notch or the home bar',
  async (way, viewport, insets) => {
    const { openTable, sit, site } = await party();
    const table = await openTable();
    const page = await sit(table.code, 'Léa', { ...PHONE, viewport }, { reducedMotion: 'reduce' });
    await (await page.context().newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
    async function inspect(name, ready) {
      await page.locator(ready).first().waitFor();
      await expect.poll(() => page.evaluate(outsideOf, insets), { message: name }).toEqual([]);
      await snap(page, `notch-${way}-${name}`);
    }

    await table.croupier('open');
    await inPhase(page, 'betting');
    await inspect('tapis', '[data-bet="0"]');
    await press(page, 'Miser par numéro');
    await inspect('dialog', 'dialog[open]');
    for (const [name, path, ready] of [
      ['desk', `/${table.code}/croupier#${table.croupierToken}`, '.step'],
      ['stage', `/${table.code}/stage`, '.tapis'],
      ['shared', `/${table.code}/shared`, 'main[data-phase=betting]'],
      ['home', '/', '.home'],
      ['wheel', '/wheel', '.step'],
      ['print', '/print?sheets=rules', '.kit-area'],
    ]) {
      await page.goto(site + path);
      await inspect(name, ready);
    }
  },
);

browserTest.each(['web/fr.html', 'roulette.html'])('%s tells an older browser so, and nothing else', async (name) => {
  const page = await device();
  // To this browser, an unknown unit is what `dvh` is to an older one.
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    const path = fileURLToPath(new URL(pathname.startsWith('/assets/') ? `web${pathname}` : name, FILE));
    return route.fulfill({
      contentType: TYPES[extname(path)],
      body: readFileSync(path, 'utf8').replaceAll('100dvh', '100xvh'),
    });
  });
  await page.goto('http://table.test/KRTV');
  await textOf(page, 'body').toMatch(/^Ce navigateur est trop ancien .* This browser is too old .* into it\.$/);
});
