import { expect } from 'vitest';
import { hallOf } from '../../src/table/testing/game.ts';
import { browserTest, device, inPhase, press, snap, tap, textOf } from '../support/browser.ts';
import { accessibilityFaults, layoutFaults } from '../support/inspect.ts';
import { FILE, PHONE } from '../support/launch.ts';
import { drawInFile, riggedFile } from '../support/one-file.ts';
import { seeStack } from '../support/stacks.ts';
import { pickRack } from '../support/turns.ts';

/** `window.drop()` ends the page's connections, and new ones fail while `window.down` is set. */
function droppable() {
  const { open } = IDBFactory.prototype;
  const requests = [];
  IDBFactory.prototype.open = function (...args) {
    if (window.down) throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
    requests.push(open.apply(this, args));
    return requests.at(-1);
  };
  window.drop = (down) => {
    window.down = down;
    for (const { result } of requests.splice(0)) result.close();
  };
}

const fileOf = (game) => ({
  name: 'salle.json',
  mimeType: 'application/json',
  buffer: Buffer.from(
    JSON.stringify({ format: 'la-roulette-record', formatVersion: 1, code: 'TEST', changes: game.changes }).replaceAll(
      '"TEST"',
      '"KRTV"',
    ),
  ),
});

async function open(page, game) {
  await page.getByLabel('Ouvrir une partie enregistrée').setInputFiles(fileOf(game));
  await inPhase(page, 'betting');
  return page;
}

async function betAs(page, name, bet) {
  await pickRack(page, name);
  await tap(page, bet);
  await seeStack(page, bet, { look: 'saved' });
}

const virtualHall = (people, settings = {}) =>
  hallOf(people, { wheel: 'virtual', croupier: 'human', ...settings }).croupier('open');

browserTest('a dropped connection to IndexedDB loses nothing, and needs no warning', async () => {
  const page = await open(await riggedFile(droppable), virtualHall(3));
  await page.evaluate(() => window.drop(false));
  await betAs(page, 'Guest 1', '7');
  await page.evaluate(() => window.drop(false));
  await drawInFile(page, 7);
  expect(await page.getByText('n’enregistre pas').count()).toBe(0);
  await page.reload();
  await textOf(page, '.rail').toContain('Guest 1 135');
});

browserTest('each outage is announced, and what was played meanwhile is saved when it ends', async () => {
  const page = await open(await riggedFile(droppable), virtualHall(3));
  const warning = page.getByRole('alert').filter({ hasText: 'n’enregistre pas la partie' });
  await page.evaluate(() => window.drop(true));
  await betAs(page, 'Guest 1', '7');
  await snap(page, 'file-unsaved');
  await warning.getByRole('button', { name: 'Fermer' }).click();
  await page.evaluate(() => window.drop(false));
  await betAs(page, 'Guest 2', '8');

  await page.evaluate(() => window.drop(true));
  await drawInFile(page, 7);
  await warning.waitFor();
  await page.evaluate(() => window.drop(false));
  await warning.waitFor({ state: 'detached' });
  await page.reload();
  await textOf(page, '.rail').toMatch(/Guest 1 135.*Guest 2 99/);
});

browserTest.each([60, 240])('all the seats of a saved hall of %i are played from the one file', async (people) => {
  const page = await open(await riggedFile(), virtualHall(people, { title: 'Gala du collège' }));
  await expect.poll(() => page.getByRole('button', { name: /^Miser pour/ }).count()).toBe(people);
  await betAs(page, 'Guest 1', '7');
  await page.reload();
  await betAs(page, `Guest ${people}`, '8');
  await snap(page, `file-hall-${people}-bet`);
  expect([await layoutFaults(page), await accessibilityFaults(page)]).toEqual([[], []]);

  await page.goto(FILE.href);
  await textOf(page, '.my-tables').toMatch(
    new RegExp(
      `^KRTV en cours .* Gala du collège Guest 1, Guest 2, Guest 3, Guest 4 et ${people - 4} autres Reprendre`,
    ),
  );
  await snap(page, 'file-home');
});

browserTest('on a phone too, the last of a saved hall bets, and the game is then deleted', async () => {
  const page = await device({ ...PHONE, viewport: { width: 390, height: 664 } });
  await page.goto(FILE.href);
  const hall = virtualHall(60, { title: 'Gala du collège' }).croupier({ type: 'rename', player: 'p30', name: 'Émile' });
  await open(page, hall);
  await press(page, 'Voir les joueurs');
  await textOf(page, '.rail').toMatch(/^\d Émile 100 1 Guest 1 100 2 Guest 2 /);
  await snap(page, 'file-hall-phone');
  await betAs(page, 'Guest 60', '8');
  await page.goto(FILE.href);
  await page.getByText('et 56 autres').scrollIntoViewIfNeeded();
  await snap(page, 'file-home-phone');
  await press(page, 'Supprimer KRTV');
  await press(page, 'Supprimer');
  await page.getByRole('heading', { name: 'Vos tables' }).waitFor({ state: 'detached' });
});
