import { expect } from 'vitest';
import { DROP_MS } from '../../src/table/ritual/timing.ts';
import { browserTest, inPhase, PHONE, party, press, snap } from '../support/browser.ts';
import { controlFaults, layoutFaults } from '../support/inspect.ts';

const STILL = { reducedMotion: 'reduce' };

/** A browser either raises the root's font size, or zooms, which narrows the page. */
const SETTINGS = [
  { name: 'text-150', text: 1.5, zoom: 1 },
  { name: 'text-200', text: 2, zoom: 1 },
  { name: 'zoom-200', text: 1, zoom: 2 },
];

async function inspect(page, screen) {
  for (const { name, text, zoom } of SETTINGS) {
    await page.setViewportSize({ width: 360 / zoom, height: 640 / zoom });
    await page.evaluate((size) => document.documentElement.style.setProperty('font-size', size), `${100 * text}%`);
    const faults = [...(await layoutFaults(page)), ...(await controlFaults(page))];
    expect.soft(faults, `${screen} at ${name}`).toEqual([]);
    await snap(page, `large/${screen}-${name}`);
  }
}

async function inspectDialog(page, screen, button) {
  await press(page, button);
  await page.getByRole('dialog').waitFor();
  await inspect(page, screen);
  await page.keyboard.press('Escape');
}

browserTest('with large text on a 360 px screen, a table’s screens hold together', async () => {
  const { openTable, visit, sit, clock, numbers } = await party();
  const table = await openTable({ croupier: 'human', maxPerDraw: 30 }, ['Marie-Charlotte Beaumont', 'Bob']);
  const fan = await visit(`/${table.code}`, PHONE, STILL);
  await fan.getByLabel('Votre nom').waitFor();
  await inspect(fan, 'join');
  await press(fan, 'Regarder la partie');
  const player = await sit(table.code, 'Jean-Baptiste', PHONE, STILL);
  const token = await player.evaluate((code) => localStorage.getItem(`roulette.1.seat.${code}`), table.code);
  const desk = await visit(`/${table.code}/croupier#${table.croupierToken}`, PHONE, STILL);
  async function look(phase) {
    for (const [name, page] of Object.entries({ player, fan, desk })) {
      await inPhase(page, phase);
      await inspect(page, `${name}-${phase}`);
    }
  }

  await look('lobby');
  await table.croupier('open');
  for (const bet of ['17', 'rouge']) await table.send(token, { type: 'bet', round: 1, bet, stake: 5 });
  await look('betting');
  await inspectDialog(player, 'menu', /Joueurs et menu/);
  await inspectDialog(player, 'help', /Gains et règle/);
  await inspectDialog(player, 'picker', /Miser par numéro/);
  await inspectDialog(desk, 'seat', /Gérer la place\s: Bob/);
  numbers.push(0);
  await table.croupier('launch', 'close');
  await clock.advance(DROP_MS);
  await look('result');
  await table.croupier('finish');
  await look('finished');
});

browserTest('so do the home page, the number pad, the shared screen, the wheel alone and the paper kit', async () => {
  const { openTable, visit, site } = await party();
  const table = await openTable();
  await table.croupier('open', 'launch', 'close');
  const page = await visit(`/${table.code}/croupier#${table.croupierToken}`, PHONE, STILL);
  await inPhase(page, 'closed');
  await inspect(page, 'pad');
  for (const [screen, path, ready] of [
    ['wheel', '/wheel', '.step'],
    ['print', '/print?sheets=poster', '.kit'],
  ]) {
    await page.goto(site + path);
    await page.locator(ready).first().waitFor();
    await inspect(page, screen);
  }
  await page.goto(site);
  await page.getByText('Réglages').click();
  await inspect(page, 'home');
  await press(page, /un seul écran/i);
  await page.locator('textarea').fill('Léa\nKarim\nMarie-Charlotte');
  await inspect(page, 'shared-names');
  await press(page, /Installer 3/);
  await press(page, 'Commencer');
  await inPhase(page, 'betting');
  await page.locator('.dock').waitFor();
  await inspect(page, 'shared-tapis');
  await press(page, 'Voir les joueurs');
  await inspect(page, 'shared-rail');
});
