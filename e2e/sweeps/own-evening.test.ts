import { expect } from 'vitest';
import { CEREMONY } from '../../src/web/game/finale/ceremony.ts';
import {
  BIG_SCREEN,
  browserTest,
  croupierTokenOf,
  inPhase,
  PHONE,
  party,
  press,
  snap,
  tap,
  textOf,
} from '../support/browser.ts';
import { expectToFit } from '../support/expect-to-fit.ts';
import { accessibilityFaults } from '../support/inspect.ts';
import { drawInFile, riggedFile } from '../support/one-file.ts';
import { seeStack } from '../support/stacks.ts';

const TITLE = 'Grande soirée <b>casino</b> des amies de Saint-Exupéry & Cie';
const CALM = { reducedMotion: 'reduce' };

const svg = (drawing) => ({
  name: 'logo.svg',
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400">${drawing}</svg>`),
});
const ring = (colour) => svg(`<circle cx="200" cy="200" r="90" fill="none" stroke="${colour}" stroke-width="30"/>`);
const pickLogo = (page, file) => page.getByLabel(/un logo|de logo/).setInputFiles(file);

/** How light the logo's corner is, from 0 to 255. */
const groundOf = (page) =>
  expect.poll(() =>
    page.locator('.logo').evaluate(async (logo) => {
      await logo.decode();
      const context = document.createElement('canvas').getContext('2d');
      context.drawImage(logo, 0, 0);
      return context.getImageData(0, 0, 1, 1).data[1];
    }),
  );

const look = (page, picture) => expectToFit(page, `evening-${picture}`);

async function lookAtStage(stage, picture) {
  for (const size of [{ width: 1024, height: 768 }, BIG_SCREEN.viewport]) {
    await stage.setViewportSize(size);
    await look(stage, `${picture}-${size.width}`);
  }
}

const pagesThatSpill = (page) =>
  page
    .locator('.kit-area')
    .evaluateAll((pages) => pages.filter((each) => each.scrollHeight > each.clientHeight).length);

browserTest('a hall bears its title and logo from the home page to paper, and the logo is never sent', async () => {
  const { visit, sit, skip, site, call, table: tableAt } = await party();
  const stage = await visit('/', BIG_SCREEN, CALM);
  const sent = [];
  stage.context().on('request', (request) => sent.push(request.postData() ?? ''));
  stage.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(payload)));
  await stage.locator('.people input').fill('60');
  await stage.getByText('Réglages').click();
  await stage.getByLabel('Titre de la soirée').fill(`${TITLE}!`);
  await textOf(stage, '[role=alert]').toBe('Le titre est trop long : 60 caractères au plus.');
  await stage.getByLabel('Titre de la soirée').fill(TITLE);
  await pickLogo(stage, ring('#102040'));
  await groundOf(stage).toBe(255);
  expect(await accessibilityFaults(stage)).toEqual([]);
  await snap(stage, 'evening-home');
  await press(stage, /^Ouvrir/);
  await textOf(stage, '.stage h1').toBe(TITLE);
  await groundOf(stage).toBe(255);

  const code = /[A-Z]{4,}/.exec(stage.url())[0];
  const hall = tableAt(code, await croupierTokenOf(stage, code));
  for (let guest = 1; guest <= 54; guest += 1)
    await call('POST', `${hall.path}/players`, { body: { name: `Marie-Charlotte Duval ${guest}` } });
  const door = await visit(`/${code}`);
  await textOf(door, 'h1').toBe(TITLE);
  await look(door, 'join');
  const phone = await sit(code, 'Ada', PHONE, CALM);
  await lookAtStage(stage, 'lobby');
  await hall.croupier({ type: 'configure', croupier: 'human' }, 'open');
  await inPhase(stage, 'betting');
  await lookAtStage(stage, 'betting');
  await textOf(phone, 'header > .fit').toBe(TITLE);
  await look(phone, 'phone');
  await tap(phone, 'rouge');
  await expect.poll(async () => (await hall.view()).bets).toHaveLength(1);
  await hall.croupier('launch', 'close');
  await skip(hall, 10_000);
  await hall.croupier('finish');
  await skip(hall, CEREMONY.scores);
  await stage.locator('.chart').waitFor();
  await lookAtStage(stage, 'finale');

  const paper = await stage.context().newPage();
  await paper.goto(`${site}/print?sheets=poster,tables,results&code=${code}`);
  await expect.poll(() => paper.locator('.kit-results li:not(.act-winners li)').count()).toBe(55);
  expect(await paper.locator('.kit-area h1:has(.logo)').allTextContents()).toEqual(Array(1 + 5 + 2).fill(TITLE));
  expect(await pagesThatSpill(paper)).toBe(0);
  await snap(paper, 'evening-paper');

  await paper.goto(`${site}/${code}/croupier`);
  await paper.getByText('Titre et logo').click();
  await paper.getByLabel('Titre de la soirée').fill('W'.repeat(60));
  await press(paper, 'Afficher');
  await textOf(phone, 'header > .fit').toBe('W'.repeat(60));
  await lookAtStage(stage, 'widest');
  await paper.getByLabel('Titre de la soirée').fill(' ');
  await press(paper, 'Afficher');
  await press(paper, 'Retirer le logo');
  await expect.poll(() => stage.locator('h1').innerHTML()).toBe('La Roulette');
  expect(sent.join()).toContain('Saint-Exupéry');
  expect(sent.filter((body) => body.length > 1_000)).toEqual([]);
});

browserTest('the one file takes any picture or says why not, and prints its results', async () => {
  const page = await riggedFile();
  const problem = () => textOf(page, '.logo-field .problem');
  await page.getByText('Réglages').click();
  await page.getByLabel('Titre de la soirée').fill('Kermesse 2027');
  await pickLogo(page, ring('#fff'));
  await groundOf(page).toBeLessThan(40);
  await pickLogo(page, { name: 'liste.png', mimeType: 'image/png', buffer: Buffer.from('Léa, Karim') });
  await problem().toMatch(/^« liste.png » n’est pas une image/);
  await pickLogo(page, svg(''));
  await problem().toMatch(/entièrement transparent/);

  const photo = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 6000, height: 3000 });
    const context = Object.assign(canvas.getContext('2d'), { fillStyle: '#e09030' });
    context.fillRect(0, 0, 6000, 3000);
    return canvas.toDataURL('image/jpeg').split(',')[1];
  });
  const huge = { name: 'photo.jpg', mimeType: 'image/jpeg', buffer: Buffer.from(photo, 'base64') };
  await pickLogo(page, huge);
  await expect.poll(() => page.locator('.logo').evaluate((logo) => logo.naturalWidth / logo.naturalHeight)).toBe(2);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {}
    }
  });
  await pickLogo(page, ring('#102040'));
  await problem().toMatch(/stockage est plein/);
  await page.evaluate(() => localStorage.removeItem('filler'));

  await press(page, 'Jouer sur un seul écran');
  await page.locator('textarea').fill('Léa\nKarim\nChloé');
  await press(page, 'Commencer');
  await inPhase(page, 'betting');
  await page.reload();
  await textOf(page, '.stage h1').toBe('Kermesse 2027');
  await groundOf(page).toBeCloseTo(0x90, -1);
  await look(page, 'file');
  await press(page, 'Miser pour Léa');
  await tap(page, '7');
  await seeStack(page, '7');
  await drawInFile(page, 7);
  await page.setViewportSize(PHONE.viewport);
  await textOf(page, '.shared-phone h1').toBe('Kermesse 2027');
  await look(page, 'shared-phone');
  await press(page, 'Joueurs et menu');
  await press(page, 'Terminer la partie');
  await page
    .getByRole('dialog')
    .last()
    .getByRole('button', { name: /^Terminer/ })
    .click();
  await inPhase(page, 'finished');
  await press(page, 'Joueurs et menu');
  await page.getByRole('link', { name: 'Pupitre' }).click();
  await page.getByRole('link', { name: 'Imprimer les résultats' }).click();
  await textOf(page, '.kit-results').toMatch(
    /^Kermesse 2027 .*Les résultats Acte I Léa \+35 1 Léa 135 2 Karim 100 2 Chloé 100$/,
  );
  await page.locator('.kit-results .logo').waitFor();
});
