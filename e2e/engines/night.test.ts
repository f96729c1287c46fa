import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LOCALES } from '../../src/locales/locale.ts';
import { testServer } from '../../src/server/testing/test-server.ts';
import { DROP_MS } from '../../src/table/ritual/timing.ts';
import { scratchFolder } from '../support/cli.ts';
import { FILE } from '../support/launch.ts';
import { firefox } from './firefox.ts';
import { PROBE, pageOf, probed } from './page.ts';
import { webkit } from './webkit.ts';

const PHONE = { width: 450, height: 800 };
const LAPTOP = { width: 1280, height: 760 };
/** Long enough to be shrunk wherever it is shown. */
const LONG_NAME = 'Marie-Wilhelmine WWW';

/** The built pages with the probe in them. */
function probedPages() {
  const root = scratchFolder(onTestFinished);
  cpSync(new URL('web', FILE), root, { recursive: true });
  writeFileSync(join(root, 'assets', 'probe.js'), PROBE);
  for (const language of Object.keys(LOCALES)) {
    const page = join(root, `${language}.html`);
    rmSync(`${page}.gz`);
    writeFileSync(page, readFileSync(page, 'utf8').replace('<head>', '<head><script src="/assets/probe.js"></script>'));
  }
  return root;
}

function probedFile() {
  const path = join(scratchFolder(onTestFinished), 'roulette.html');
  writeFileSync(path, probed(readFileSync(FILE, 'utf8')));
  return pathToFileURL(path).href;
}

/** Runs in the page: its wheel draws this number from now on. */
function rig(number) {
  const honest = Crypto.prototype.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => (array instanceof Uint32Array ? array.fill(number) : honest(array));
}

describe.each([
  ['firefox', firefox],
  ['webkit', webkit],
])('%s', (engine, start) => {
  test('a phone joins, bets, chooses after zero and sees the end, and the stage shows the podium', async () => {
    const { port, openTable, numbers, clock } = await testServer({ webRoot: probedPages() });
    const driver = await start();
    const page = pageOf(driver);
    const table = await openTable({ croupier: 'human' }, ['Ada', LONG_NAME]);
    const address = `http://${driver.host}:${port}/${table.code}`;

    await page.resize(PHONE);
    await page.goto(address);
    expect(await page.run(() => isSecureContext)).toBe(false);
    await page.click('input[name=name]');
    await page.type('Lou\n');
    await page.textOf('.balance').toBe('100');
    await table.croupier('open');
    await page.shows('main[data-phase=betting]');
    for (const bet of ['17', 'rouge']) await page.click(`[data-bet="${bet}"]`);
    await expect.poll(async () => (await table.view()).bets.map(({ bet }) => bet)).toEqual(['17', 'rouge']);
    await page.snap(`${engine}-betting`);
    await page.press(/^Prêt/);

    for (const token of table.seats) await table.send(token, { type: 'bet', round: 1, bet: '0', stake: 1 });
    numbers.push(0);
    await table.croupier('launch', 'close');
    await clock.advance(DROP_MS);
    await page.press(/Retirer la moitié/);
    await page.textOf('.balance').toBe('98½');
    await table.croupier('finish');
    await page.textOf('.final .standings').toMatch(/3 L Lou.* 98½/);

    await page.resize(LAPTOP);
    await page.goto(`${address}/stage`);
    await page.textOf('.podium').toMatch(/Wilhelmine.*Lou 3 98½/);
    // It plays, or says that it cannot. It does not ask for another click.
    await page.click('h1');
    await page.shows('.sound:is([data-status=on], [data-status=no-output])');
    await page.snap(`${engine}-podium`);
    await page.expectNoErrors();
  });

  test('the one file plays a game to its podium, calls a real wheel, and shows the paper kit', async () => {
    const file = probedFile();
    const page = pageOf(await start());
    await page.resize(LAPTOP);
    await page.goto(file);
    await page.press(/Jouer sur un seul écran/);
    await page.click('textarea');
    await page.type(`Lou\nKarim\n${LONG_NAME}`);
    await page.press(/^Installer/);
    await page.press(/^Commencer/);
    await page.shows('main[data-phase=betting]');
    await page.press(/^Miser pour Lou/);
    await page.click('[data-bet="17"]');
    await page.shows(`[data-stacks*='"bet":"17"']`);
    await page.press(/^Prêt/);
    await page.press(/Lancer la bille/);
    await page.press(/Lancer quand même/);
    await page.shows('main[data-phase=spinning]');
    await page.run(rig, 0);
    await page.press(/Rien ne va plus/);
    await page.press(/Retirer la moitié/);
    await page.snap(`${engine}-file-zero`);
    await page.press(/^Pupitre/);
    await page.press(/Terminer la partie/);
    await page.click('dialog button', /Terminer la partie/);
    await page.shows('main[data-phase=finished]');
    await page.goto(`${file}#/`);
    await page.press(/Reprendre/);
    await page.textOf('.podium').toContain('99½');

    await page.goto(`${file}#/wheel`);
    await page.press(/^Réglages/);
    await page.click('dialog input[type=checkbox]');
    await page.press(/^Fermer/);
    await page.type('17\n');
    await page.textOf('.alone-words [role=status]').toBe('17, noir, impair et manque !');
    await page.click('.mark[data-on="17"]');
    await page.type('2');
    await page.textOf('output').toBe('Gain à payer 70 Total, mise comprise 72');
    await page.snap(`${engine}-real-wheel`);

    await page.goto(`${file}#/print`);
    await page.shows('.kit-area');
    await page.resize(PHONE);
    await expect.poll(() => page.run(() => document.querySelector('.kit-slot').offsetWidth)).toBeLessThan(PHONE.width);
    await page.expectNoErrors();
  });
});
