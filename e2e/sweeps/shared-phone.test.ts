import { expect } from 'vitest';
import { DROP_MS } from '../../src/table/ritual/timing.ts';
import { browserTest, inPhase, party, press, snap, tap, textOf } from '../support/browser.ts';
import { expectToFit } from '../support/expect-to-fit.ts';
import { accessibilityFaults, layoutFaults } from '../support/inspect.ts';
import { aboutToSit } from '../support/names.ts';
import { stacksOf } from '../support/stacks.ts';
import { launchAnyway, turnOf } from '../support/turns.ts';

const touch = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
const TWELVE = 'Léa, Karim, Marie-Charlotte, Tom, Zoé, Hugo, Inès, Max, Lou, Sacha, Nour, Élie';

/** Whether a finger finds it where it is, with no scrolling. */
const isInSight = (page, name) =>
  page.getByRole('button', { name }).evaluate((button) => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    const corners = [document.elementFromPoint(left + 12, top + 3), document.elementFromPoint(right - 12, bottom - 3)];
    return corners.every((element) => button.contains(element));
  });

browserTest.each([
  ['phone', touch(390, 664), 'Léa\nKarim\nTom', 3],
  ['lying-phone', touch(750, 342), TWELVE, 12],
  ['tablet', touch(768, 1024), TWELVE, 12],
  ['lying-tablet', touch(1180, 820), 'Léa\nKarim\nTom', 3],
])('a %s is passed round, from the names to the podium', async (size, kind, list, count) => {
  const { visit, clock, numbers, table: tableAt } = await party();
  const page = await visit('/', kind);
  async function look(moment, ...buttons) {
    await expectToFit(page, `passed-${size}-${moment}`);
    for (const name of buttons)
      await expect.poll(() => isInSight(page, name), { message: `${moment} ${name}` }).toBe(true);
  }
  const balance = (name) => textOf(page, size.endsWith('phone') ? '.balance' : `.rail li:has-text("${name}") b`);
  await press(page, 'Jouer sur un seul écran');
  await page.locator('textarea').fill(list);
  await look('1-names', /^Installer/, 'Commencer');
  await press(page, 'Commencer');

  await turnOf(page, 'Léa');
  await look('2-turn', 'Passer');
  expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  await press(page, '10 jetons');
  await tap(page, '17');
  const plein = await page.locator('.boxes > div', { hasText: /^17$/ }).boundingBox();
  expect(Math.min(plein.width, plein.height)).toBeGreaterThan(30);
  await balance('Léa').toBe('90');
  await look('3-tapis', 'Prêt');
  if (size === 'phone') expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, 'Prêt');

  await turnOf(page, 'Karim');
  await tap(page, 'rouge');
  await balance('Karim').toBe('99');
  expect(await stacksOf(page, '17')).toEqual([]);
  await press(page, 'Prêt');
  if (count === 3) {
    const pass = await page.getByRole('button', { name: 'Passer' }).boundingBox();
    await press(page, 'Passer');
    const launch = await page.locator('.primary', { hasText: 'Lancer la bille' }).boundingBox();
    expect(launch.y + launch.height <= pass.y || launch.y >= pass.y + pass.height).toBe(true);
    await look('3-played', 'Lancer la bille', 'Retour à Tom');
  }

  numbers.push(0);
  await launchAnyway(page);
  await look('4-spinning', /Rien ne va plus/);
  await press(page, /Rien ne va plus/);
  await inPhase(page, 'closed');
  const { width } = await page.locator('.wheel').boundingBox();
  expect(width).toBeGreaterThan(0.75 * Math.min(kind.viewport.width, kind.viewport.height));
  await look('5-wheel');
  await clock.advance(DROP_MS);
  await inPhase(page, 'result');
  await press(page, 'Miser pour Léa');
  await look('6-zero', /Laisser en jeu/, /Retirer la moitié/, /Faites vos jeux/);
  await press(page, /Retirer la moitié/);
  await press(page, 'Miser pour Léa');
  await look('7-result');

  await press(page, 'Joueurs et menu');
  await look('8-menu');
  await press(page, 'Terminer la partie');
  await page.getByRole('dialog').getByRole('button', { name: 'Terminer la partie' }).last().click();
  await page.locator('.podium').waitFor();
  await textOf(page, '.standings').toMatch(/^1 K Karim 99 2 \S+ Léa 95 3 /);
  await look('9-podium');
  expect((await tableAt(new URL(page.url()).pathname.split('/')[1]).view()).players).toHaveLength(count);
});

browserTest('the organiser picks columns, unticks and edits names, and removes a wrong seat', async () => {
  const { visit } = await party();
  const page = await visit('/', touch(390, 664));
  await press(page, 'Jouer sur un seul écran');
  await page
    .locator('textarea')
    .fill('Nom;Prénom;Tarif\nROY;Léa;Enfant\nSY;Karim;Adulte\nDO;Tom;Enfant\nLI;Zoé;Enfant');
  await aboutToSit(page).toEqual(['ROY Léa', 'SY Karim', 'DO Tom', 'LI Zoé']);
  await page.reload();
  await page.getByText('Choisir les colonnes').click();
  await page.getByLabel(/^Nom, ROY/).selectOption('Ignorer');
  await page.getByRole('checkbox', { name: 'Karim' }).uncheck();
  await page.getByLabel('Nom 3').fill('Tommy');
  await aboutToSit(page).toEqual(['Léa', 'Tommy', 'Zoé']);
  await snap(page, 'passed-columns');
  await press(page, 'Installer 3\u00a0joueurs');
  await press(page, 'Retirer Tommy');

  await page.locator('textarea').fill('Inès\nzoé');
  await press(page, 'Commencer');
  await textOf(page, '.names-form .problem').toBe('zoé : Quelqu’un porte déjà ce nom à cette table.');
  await snap(page, 'passed-lobby');
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, 'Commencer');
  await inPhase(page, 'betting');
  await press(page, 'Voir les joueurs');
  await textOf(page, '.rail').toBe('L Léa 100 I Inès 100 Z Zoé 100');
  await press(page, 'Joueurs et menu');
  await press(page, 'Ajouter des joueurs');
  await aboutToSit(page).toEqual(['zoé']);
});

browserTest.each([
  ['phone', touch(390, 664)],
  ['lying-phone', touch(750, 342)],
])('a %s takes up the seats that another browser held, and types a real wheel’s number', async (size, kind) => {
  const { visit, openTable, site, clock } = await party();
  const table = await openTable({ wheel: 'real' }, ['Léa', 'Karim', 'Tom']);
  await table.croupier('open');
  await clock.advance(30_000);
  const page = await visit(`/${table.code}/croupier#${table.croupierToken}`, kind);
  await page.goto(`${site}/${table.code}/shared`);
  await page.getByRole('dialog').waitFor();
  await snap(page, `passed-${size}-absent`);
  await press(page, 'Tous jouent ici');
  await press(page, 'Voir les joueurs');
  await press(page, 'Miser pour Karim');
  await tap(page, '36');
  await press(page, 'Prêt');
  await expect.poll(async () => (await table.view()).players[1].ready).toBe(true);
  await table.croupier('launch', 'close');
  await press(page, /^36/);
  await snap(page, `passed-${size}-number`);
  expect(await isInSight(page, 'Valider le 36')).toBe(true);
  await press(page, 'Valider le 36');
  await expect.poll(async () => (await table.view()).players[1].chips).toBe(135);
});

/** The balances on the rail that cannot be read whole without scrolling. */
const cutBalances = (page) =>
  page.locator('.rail').evaluate((rail) => {
    const frame = rail.getBoundingClientRect();
    return [...rail.children]
      .filter((rack) => {
        const { top, bottom } = rack.querySelector('p').getBoundingClientRect();
        return top < frame.top || bottom > Math.min(frame.bottom, innerHeight);
      })
      .map((rack) => rack.textContent);
  });

browserTest.each([3, 4, 6, 7, 9, 10, 12])('a phone shows the balances of %i players whole', async (count) => {
  const { visit, numbers, clock } = await party();
  const page = await visit('/', touch(390, 664));
  async function look(moment) {
    await snap(page, `balances-${count}-${moment}`);
    expect.soft(await cutBalances(page), moment).toEqual([]);
    expect.soft(await layoutFaults(page), moment).toEqual([]);
  }
  await press(page, 'Jouer sur un seul écran');
  await page.locator('textarea').fill(TWELVE.split(', ').slice(0, count).join('\n'));
  await press(page, /^Installer/);
  await expect.poll(() => page.locator('.rail li').count()).toBe(count);
  await look('lobby');
  await press(page, 'Commencer');
  await turnOf(page, 'Léa');
  await tap(page, '17');
  await press(page, 'Prêt');
  await turnOf(page, 'Karim');
  await press(page, 'Voir les joueurs');
  await look('turn');
  numbers.push(17);
  await launchAnyway(page);
  await look('spinning');
  await press(page, /Rien ne va plus/);
  await inPhase(page, 'closed');
  await clock.advance(DROP_MS);
  await inPhase(page, 'result');
  await page.locator('.winners').waitFor();
  await look('result');
});
