import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { writeWebApp } from '../../scripts/release/web-app.js';
import { DROP_MS } from '../../src/table/ritual/timing.ts';
import { browserTest, device, inPhase, PHONE, press, skipInPage, tap, textOf } from '../support/browser.ts';
import { scratchFolder } from '../support/cli.ts';
import { FILE } from '../support/launch.ts';
import { seeStack } from '../support/stacks.ts';
import { staticHost } from '../support/static-host.ts';
import { launchAnyway } from '../support/turns.ts';

const SUB_PATH = 'club/roulette';

/** One visit to a host, after which the app is kept. `publish` replaces it there with another edition. */
async function firstVisit() {
  const root = scratchFolder(onTestFinished);
  const publish = (edition) =>
    writeWebApp(join(root, SUB_PATH), readFileSync(FILE, 'utf8').replace('<html', `<html data-edition="${edition}"`));
  await publish('first');
  const host = await staticHost(root, onTestFinished);
  const address = `${host.origin}/${SUB_PATH}/`;

  const page = await device({ ...PHONE, viewport: { width: 390, height: 664 } });
  await page.addInitScript(() => {
    const persist = navigator.storage?.persist;
    StorageManager.prototype.persist = function () {
      window.askedToPersist = true;
      return persist.call(this);
    };
  });
  await page.clock.install();
  await page.goto(address);
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).active.state))
    .toBe('activated');
  return { page, address, host, publish };
}

const editionOf = (page) => page.locator('html').getAttribute('data-edition');

async function startAndBet(page) {
  await press(page, 'Jouer sur un seul écran');
  await page.locator('textarea').fill('Léa\nKarim\nChloé');
  await press(page, /^Installer/);
  await press(page, 'Commencer');
  await page.locator('[data-turn="Léa"]').waitFor();
  await tap(page, 'rouge');
  await seeStack(page, 'rouge');
  await press(page, 'Prêt');
}

/** Léa's one chip on red has then won or lost. */
async function drawAndFinish(page) {
  await launchAnyway(page);
  await press(page, /Rien ne va plus/);
  await inPhase(page, 'closed');
  await skipInPage(page, DROP_MS);
  await inPhase(page, 'result');
  await press(page, 'Joueurs et menu');
  await press(page, 'Terminer la partie');
  await page.getByRole('dialog').getByRole('button', { name: 'Terminer la partie' }).last().click();
  await inPhase(page, 'finished');
  await textOf(page, '.standings').toMatch(/Léa (101|99)\b/);
}

browserTest('the web app installs under a sub-path, and plays a whole game on a phone with no network', async () => {
  const { page, address, host } = await firstVisit();
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  const devTools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devTools.send('Page.getAppManifest');
  expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], address, address]);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  // A test's browser context is a private one, in which Chromium installs nothing.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  host.stop();
  await devTools.send('Network.clearBrowserCache');
  await page.context().setOffline(true);
  await page.goto(`${address}index.html?from=poster`);
  const iconWidth = await page.locator('link[rel=apple-touch-icon]').evaluate(async ({ href }) => {
    return (await createImageBitmap(await (await fetch(href)).blob())).width;
  });
  expect(iconWidth).toBe(180);
  await page.getByRole('link', { name: 'La roulette seule' }).click();
  await page.locator('main:not(.home) .wheel').waitFor();
  await page.goto(`${address}#/print`);
  await page.getByRole('button', { name: /Imprimer/ }).waitFor();

  await page.goto(address);
  await startAndBet(page);
  await drawAndFinish(page);
});

browserTest('an update published during a game waits until the app is closed, and keeps the game', async () => {
  const { page, address, publish } = await firstVisit();
  await page.reload();
  await startAndBet(page);
  await page.evaluate(() => {
    window.neverReloaded = true;
  });

  await publish('second');
  // Asked for until it is found, since a check that the browser began earlier would answer for this one.
  const checkForUpdate = () =>
    page.evaluate(async () => (await (await navigator.serviceWorker.ready).update().catch(() => {}))?.waiting?.state);
  await expect.poll(checkForUpdate).toBe('installed');
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
  await page.reload();
  expect(await editionOf(page)).toBe('first');
  await drawAndFinish(page);

  // The host's own 404 page is outside the app, and sees its caches.
  await page.goto(new URL('/', address).href);
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
  await page.goto(address);
  expect(await editionOf(page)).toBe('second');
  await page.getByRole('link', { name: /Reprendre/ }).click();
  await inPhase(page, 'finished');
});
