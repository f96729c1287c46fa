import { readFileSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { DROP_MS } from '../../src/table/ritual/timing.ts';
import {
  BIG_SCREEN,
  browserTest,
  device,
  inPhase,
  party,
  press,
  skipInPage,
  snap,
  tap,
  textOf,
} from '../support/browser.ts';
import { accessibilityFaults, layoutFaults } from '../support/inspect.ts';
import { BOARD, FILE } from '../support/launch.ts';
import { aboutToSit } from '../support/names.ts';
import { drawInFile, riggedFile } from '../support/one-file.ts';
import { seeStack } from '../support/stacks.ts';
import { launchAnyway, turnOf } from '../support/turns.ts';

async function seat(page, list) {
  await page.getByLabel(/Un nom par ligne/).fill(list);
  await press(page, /^Installer/);
}

async function betAs(page, name, bet) {
  await press(page, `Miser pour ${name}`);
  await tap(page, bet);
  await seeStack(page, bet);
}

async function spin(page) {
  await launchAnyway(page);
  await press(page, /Rien ne va plus/);
  await inPhase(page, 'closed');
}

async function openFile(prepare = undefined) {
  const fetched = [];
  const page = await riggedFile(prepare, fetched);
  await press(page, 'Jouer sur un seul écran');
  await seat(page, '1. Léa\r\n\r\n2. Karim\r\n3. Chloé\r\n');
  await textOf(page, '.rail').toContain('Chloé');
  await press(page, 'Commencer');
  await inPhase(page, 'betting');
  return { page, fetched };
}

browserTest('a game from file:// with the network off survives a reload, and is played to its podium', async () => {
  expect(statSync(FILE).size).toBeLessThanOrEqual(3_000_000);
  const { page, fetched } = await openFile();
  await betAs(page, 'Léa', '17');
  await betAs(page, 'Karim', 'rouge');
  await snap(page, 'shared-betting');
  expect([await layoutFaults(page), await accessibilityFaults(page)]).toEqual([[], []]);
  await drawInFile(page, 0);
  await textOf(page, '.panel').toMatch(/^Léa Votre mise est bloquée/);
  await snap(page, 'shared-zero');
  await press(page, /Laisser en jeu/);
  await page.locator('.primary', { hasText: 'Faites vos jeux' }).click();
  await inPhase(page, 'betting');

  await page.reload();
  await seeStack(page, '17', { blocked: true });
  await drawInFile(page, 17);
  await textOf(page, '.rail').toContain('Léa 135');
  await page.getByRole('link', { name: 'Pupitre' }).click();
  await press(page, 'Terminer la partie');
  await page.getByRole('dialog').getByRole('button', { name: 'Terminer la partie' }).click();
  await inPhase(page, 'finished');

  await page.goto(FILE.href);
  await snap(page, 'file-home');
  await page.getByRole('link', { name: /Reprendre/ }).click();
  await textOf(page, '.standings').toBe('1 L Léa 135 2 K Karim 99 3 C Chloé 100');
  await page.locator('.podium').waitFor();
  await snap(page, 'file-podium');
  expect(await layoutFaults(page)).toEqual([]);

  for (const [name, shown] of [
    ['La roulette seule', '.wheel'],
    ['Le kit papier', 'select'],
  ]) {
    await page.goto(FILE.href);
    await page.getByRole('link', { name }).click();
    await page.locator(`#app > :not(.home) ${shown}`).first().waitFor();
  }
  expect(fetched).toEqual([]);
});

browserTest('a second tab takes the game over whole, and the first can take it back', async () => {
  const { page } = await openFile();
  await betAs(page, 'Léa', '17');
  await launchAnyway(page);
  const second = await page.context().newPage();
  await second.goto(page.url());
  await textOf(page, '[role=status]').toBe('Le jeu continue dans un autre onglet.');
  await betAs(second, 'Karim', 'noir');
  await press(second, /Rien ne va plus/);
  await inPhase(second, 'closed');
  await second.close();
  await press(page, 'Reprendre ici');
  await page.locator(`[data-stacks*='"bet":"noir"'], .last-numbers`).first().waitFor();
  await skipInPage(page, DROP_MS);
  await expect.poll(() => page.locator('.last-numbers li').count()).toBe(1);
});

const BROKEN_STORAGE = {
  refused: () => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Refused', 'SecurityError');
        },
      });
    }
  },
  full: () => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (entry, key) {
      if (entry.version > 3) throw new DOMException('Full', 'QuotaExceededError');
      return add.call(this, entry, key);
    };
  },
};

browserTest.each(['refused', 'full'])('when storage is %s, the file says so and plays on', async (fault) => {
  const { page } = await openFile(BROKEN_STORAGE[fault]);
  await textOf(page, '.unsaved').toMatch(/n’enregistre pas la partie/);
  await betAs(page, 'Léa', '7');
  await drawInFile(page, 7);
  await textOf(page, '.rail').toContain('Léa 135');
});

browserTest('two shared seats and one phone play at one table, which the home page then deletes', async () => {
  const { visit, sit, site, clock, numbers, table: tableAt } = await party();
  const tablet = await visit('/', BOARD);
  await snap(tablet, 'tablet-home');
  const [download] = await Promise.all([
    tablet.waitForEvent('download'),
    tablet.getByText(/Télécharger le jeu/).click(),
  ]);
  expect(readFileSync(await download.path()).equals(readFileSync(fileURLToPath(FILE)))).toBe(true);

  await press(tablet, 'Jouer sur un seul écran');
  await seat(tablet, 'Léa; Karim');
  await aboutToSit(tablet).toEqual([]);
  await seat(tablet, 'LÉA');
  await textOf(tablet, '.names-form .problem').toBe('LÉA : Quelqu’un porte déjà ce nom à cette table.');
  await aboutToSit(tablet).toEqual(['LÉA']);
  await snap(tablet, 'shared-lobby');
  const table = tableAt(await tablet.locator('.code').innerText());
  const phone = await sit(table.code, 'Chloé');
  await press(tablet, 'Commencer');
  await inPhase(phone, 'betting');
  expect((await table.state()).closesAt).toBeNull();
  await expect.poll(() => tablet.getByRole('button', { name: /^Miser pour/ }).count()).toBe(2);

  await betAs(tablet, 'Léa', '7');
  await betAs(tablet, 'Karim', 'C1-C2');
  await tap(phone, 'noir');
  await expect.poll(async () => (await table.view()).bets.map(({ bet }) => bet).sort()).toEqual(['7', 'C1-C2', 'noir']);
  numbers.push(7);
  await spin(tablet);
  await clock.advance(DROP_MS);
  await textOf(phone, '.balance').toBe('99');
  await table.send(await tablet.evaluate((code) => localStorage[`roulette.1.croupier.${code}`], table.code), {
    type: 'finish',
  });
  await textOf(tablet, '.standings').toBe('1 L Léa 135 2 K Karim 100½ 3 C Chloé 99');

  await tablet.goto(site);
  await press(tablet, `Supprimer ${table.code}`);
  await press(tablet, 'Supprimer');
  await textOf(phone, '.waiting').toContain('Aucune table ne porte ce code.');
  await expect.poll(() => tablet.locator('.my-tables').count()).toBe(0);
});

browserTest('until a phone arrives the stage explains why, and the organiser picks the address', async () => {
  const { openTable, site, sit } = await party();
  const table = await openTable({}, []);
  const stage = await device(BIG_SCREEN);
  const addresses = ['http://10.8.0.2:3636', 'http://192.168.1.20:3636'];
  await stage.route('**/api/server', (route) => route.fulfill({ json: { addresses } }));
  await stage.goto(`${site}/${table.code}/stage`);
  await textOf(stage, '.connection-help').toMatch(/autre Wi-Fi.*invités.*pare-feu.*données mobiles.*ce seul écran/);
  await stage.getByLabel(/Adresse de cet ordinateur/).selectOption(addresses[1]);
  await stage.getByRole('img', { name: `QR code de ${addresses[1]}/${table.code}` }).waitFor();
  await snap(stage, 'stage-empty');
  await table.croupier({ type: 'add-bots', count: 11 });
  await stage.locator('.rail li').nth(10).waitFor();
  expect([await layoutFaults(stage), await accessibilityFaults(stage)]).toEqual([[], []]);
  await sit(table.code, 'Léa');
  await expect.poll(() => stage.locator('.connection-help').count()).toBe(0);
});

browserTest('a game saved to a file goes on in another browser, and « Prêt » calls the next player', async () => {
  const { page } = await openFile();
  await press(page, 'Miser pour Léa');
  await press(page, '5 jetons');
  await tap(page, '17');
  await press(page, 'Prêt');
  await turnOf(page, 'Karim');
  await betAs(page, 'Karim', 'rouge');
  await page.getByRole('link', { name: 'Pupitre' }).click();
  const [saved] = await Promise.all([page.waitForEvent('download'), press(page, /^Enregistrer la partie/)]);

  const other = await riggedFile();
  const chooser = other.getByLabel('Ouvrir une partie enregistrée');
  await chooser.setInputFiles({ name: 'liste.csv', mimeType: 'text/csv', buffer: Buffer.from('Nom\nLéa') });
  await textOf(other, '.problem:not(:empty)').toMatch(/^« liste.csv » n’est pas une partie/);
  await snap(other, 'file-open');
  await chooser.setInputFiles(await saved.path());
  await betAs(other, 'Chloé', 'noir');
  await other.reload();
  await drawInFile(other, 17);
  await textOf(other, '.rail').toMatch(/Léa 275.*Karim 99.*Chloé 101/);
});
