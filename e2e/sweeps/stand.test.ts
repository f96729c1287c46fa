import { expect } from 'vitest';
import { DROP_MS, RESULT_MS } from '../../src/table/ritual/timing.ts';
import { CEREMONY } from '../../src/web/game/finale/ceremony.ts';
import {
  BIG_SCREEN,
  browserTest,
  croupierTokenOf,
  inPhase,
  PHONE,
  party,
  press,
  skipInPage,
  snap,
  tap,
  textOf,
} from '../support/browser.ts';
import { expectToFit } from '../support/expect-to-fit.ts';
import { accessibilityFaults } from '../support/inspect.ts';
import { drawInFile, riggedFile } from '../support/one-file.ts';
import { seeStack } from '../support/stacks.ts';
import { launchAnyway, pickRack } from '../support/turns.ts';

async function tickStand(page) {
  await page.getByText('Réglages').click();
  await page.getByLabel('Jetons par joueur').fill('oups');
  await page.getByLabel(/^Un stand/).check();
  await expect.poll(() => page.getByLabel(/Durée|Jetons par joueur|Avances/).count()).toBe(0);
}

async function arrive(page, name, chips) {
  await page.getByLabel('Nom du joueur').fill(name);
  await page.getByLabel('arrive avec').fill(chips);
  await page.keyboard.press('Enter');
}

async function bet(page, name, chip, position) {
  await pickRack(page, name);
  await press(page, `${chip} jetons`);
  await tap(page, position);
  await seeStack(page, position);
  await press(page, 'Prêt');
}

async function leave(page, name) {
  await press(page, 'Arrivées et départs');
  await press(page, `Départ\u00a0: ${name}`);
}

async function handBack(page, figures, picture) {
  await textOf(page, '.hand-backs').toBe(figures);
  if (picture) await look(page, picture);
  await press(page, 'C’est fait');
  await page.locator('.hand-backs').waitFor({ state: 'detached' });
}

const look = (page, picture) => expectToFit(page, `stand-${picture}`);

browserTest('a stand is played from the one file, through a zero, a reload and a return, to its results', async () => {
  const page = await riggedFile();
  await tickStand(page);
  await snap(page, 'stand-home');
  await press(page, 'Ouvrir le stand');
  await arrive(page, 'Léa', '37½');
  await textOf(page, '.arrival .problem').toMatch(/^Un demi-jeton/);
  await look(page, 'lobby');
  expect(await page.getByRole('button', { name: /essai|robot/ }).count()).toBe(0);
  await arrive(page, 'Léa', '37');
  await textOf(page, '.rail').toContain('Léa 37');
  await press(page, 'Installer');
  await page.getByLabel('Nom du joueur').and(page.locator(':focus')).waitFor();
  await textOf(page, '.arrival .problem').toBe('');
  await press(page, 'Commencer');
  await bet(page, 'Léa', 5, '17');
  await drawInFile(page, 0);
  await leave(page, 'Léa');
  await textOf(page, '.hand-backs').toBe('Léa 34½');
  for (const key of ['Escape', 'Escape', 'Enter']) await page.keyboard.press(key);
  await page.mouse.click(5, 5);
  await page.locator('dialog[open] .hand-backs').waitFor();
  await page.reload();
  await page.locator('.hand-backs').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await handBack(page, 'Léa 34½', 'hand-back');

  await press(page, /Faites vos jeux/);
  await look(page, 'empty');
  await press(page, 'Arrivées et départs');
  await arrive(page, 'Karim', '120');
  await press(page, 'Arrivées et départs');
  await page.getByLabel('Nom du joueur').fill('LEA');
  await press(page, /^Est-ce un retour pour Léa/);
  await textOf(page, '.arrival .hint').toContain('garde son score (−2½)');
  await look(page, 'comings');
  await arrive(page, 'Léa', '10');
  await bet(page, 'Léa', 2, 'noir');
  await bet(page, 'Karim', 10, 'rouge');
  await look(page, 'betting');
  await launchAnyway(page);
  await leave(page, 'Léa');
  await handBack(page, 'Léa 10');
  await page.evaluate(() => window.rigged.push(1));
  await press(page, /Rien ne va plus/);
  await skipInPage(page, DROP_MS + RESULT_MS);

  await page.getByRole('link', { name: 'Pupitre' }).click();
  await textOf(page, '.bank-balance').toBe('Solde de la banque −7½');
  await press(page, 'Fermer le stand');
  await page.getByRole('dialog').getByRole('button', { name: 'Fermer le stand' }).click();
  await page.locator('.stage').waitFor();
  await handBack(page, 'Karim 130');
  await skipInPage(page, CEREMONY.scores);
  await textOf(page, '.standings').toBe('1 K Karim +10 2 L Léa −2½');
  await page.locator('.chart').waitFor();
  await look(page, 'results');

  await press(page, 'Rouvrir le stand');
  await press(page, 'Rouvrir');
  await page.locator('.rail.empty').waitFor();
  await press(page, 'Parties précédentes');
  await textOf(page, 'dialog').toMatch(/1 Karim \+10 2 Léa −2½ Solde de la banque −7½$/);
});

browserTest('a phone runs a stand with a real wheel: a departure after the close, then a correction', async () => {
  const { visit, skip, table: tableAt } = await party();
  const page = await visit('/', { ...PHONE, viewport: { width: 390, height: 844 } });
  await tickStand(page);
  await page.getByLabel(/^Roulette/).selectOption({ label: 'Une vraie' });
  await press(page, 'Ouvrir le stand');
  await arrive(page, 'Léa', '20');
  await textOf(page, '.rail').toContain('Léa 20');
  await look(page, 'phone-lobby');
  await press(page, 'Commencer');
  await inPhase(page, 'betting');
  await look(page, 'phone-turn');
  await bet(page, 'Léa', 2, '17');
  const code = /[A-Z]{4,}/.exec(page.url())[0];
  const token = await croupierTokenOf(page, code);
  const table = tableAt(code, token);
  await table.croupier('launch', 'close');
  await inPhase(page, 'closed');
  await press(page, 'Joueurs et menu');
  await leave(page, 'Léa');
  await textOf(page, '.news').toBe('Départ après ce tirage : Léa.');
  await table.croupier({ type: 'result', number: 17 });
  await skip(table, RESULT_MS);
  await handBack(page, 'Léa 90', 'phone-hand-back');
  await table.croupier({ type: 'correct', number: 18 });
  await skip(table, RESULT_MS);
  await handBack(page, 'Léa à lui reprendre 72', 'phone-corrected');
});

browserTest('a phone may only watch, and the results list all 60 who came', async () => {
  const { openTable, visit, skip, call } = await party();
  const table = await openTable({ stand: true, wheel: 'real' }, []);
  const stage = await visit(`/${table.code}/stage`, BIG_SCREEN);
  await textOf(stage, '.join-poster p').not.toContain('prendre place');
  await look(stage, 'stage');
  const phone = await visit(`/${table.code}`);
  await phone.getByText('apportez vos jetons au croupier').waitFor();
  expect(await phone.getByRole('button', { name: 'Prendre place' }).count()).toBe(0);
  await press(phone, 'Regarder la partie');
  await textOf(phone, '.seat-request').toBe('Pour jouer, apportez vos jetons au croupier.');
  await look(phone, 'watch');

  const desk = await visit(`/${table.code}/croupier#${table.croupierToken}`);
  await inPhase(desk, 'lobby');
  for (let round = 1; round <= 5; round += 1) {
    const seats = [];
    for (let seat = 1; seat <= 12; seat += 1) {
      const name = `${['Léa', 'Karim', 'Marie-Charlotte Duval'][seat % 3]} ${12 * round + seat}`;
      const asked = { token: table.croupierToken, body: { name, chips: 70 } };
      seats.push((await call('POST', `${table.path}/players`, asked)).body);
    }
    await table.croupier('open');
    for (const [index, { token }] of seats.entries())
      await table.send(token, { type: 'bet', round, bet: index % 2 ? 'noir' : 'rouge', stake: 5 * index + round });
    await table.croupier('launch', 'close');
    await table.croupier({ type: 'result', number: 1 });
    for (const { playerId } of round < 5 ? seats : []) await table.croupier({ type: 'remove', player: playerId });
    if (round === 5) await table.croupier({ type: 'finish' });
    await expect.poll(() => desk.locator('.hand-backs li').count()).toBe(12);
    if (round === 5) await look(desk, 'desk-closing');
    await press(desk, 'C’est fait');
  }
  await skip(table, CEREMONY.scores);
  for (const page of [stage, phone, desk]) {
    await expect.poll(() => page.locator('ol.standings li').count()).toBe(60);
    await textOf(page, '.bank-balance').toBe('Solde de la banque +150');
  }
  await stage.locator('.awards').waitFor();
  await look(stage, 'crowd');
  await look(phone, 'phone-crowd');
  await stage.setViewportSize({ width: 1024, height: 768 });
  await look(stage, 'crowd-small');
  await table.croupier({ type: 'rematch' });
  await inPhase(phone, 'lobby');
  await phone.locator('.badge').click();
  await phone.getByText('Parties précédentes').click();
  await expect.poll(() => phone.locator('.earlier-games li').count()).toBe(60);
});
