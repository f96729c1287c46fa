import { expect } from 'vitest';
import { BIG_SCREEN, browserTest, centreOf, inPhase, party, press, snap, tap, textOf } from '../support/browser.ts';
import { accessibilityFaults, layoutFaults } from '../support/inspect.ts';
import { turnOf } from '../support/turns.ts';

browserTest('a phone keeps a gain to itself until the stage pays it, then bets by the last numbers', async () => {
  const server = await party();
  const table = await server.openTable({ wheel: 'real' }, ['Ada', 'Bob']);
  const phone = await server.sit(table.code, 'Marie-Charlotte');
  await table.croupier('open');
  await inPhase(phone, 'betting');
  await press(phone, /^10\sjetons/);
  await tap(phone, '17');
  await textOf(phone, '.balance').toBe('90');
  await table.croupier('launch', 'close', { type: 'result', number: 17 });
  await textOf(phone, '.outcome').toContain('Le croupier fait les comptes');
  await press(phone, /Joueurs et menu/);
  await textOf(phone, 'dialog .standings').toContain('100');
  expect(await phone.locator('body').textContent()).not.toMatch(/350|450/);
  await press(phone, 'Fermer');
  await snap(phone, 'phone-secret');

  await server.skip(table, 9_000);
  await textOf(phone, '.net').toContain('+350');
  await textOf(phone, '.balance').toBe('450');
  await textOf(phone, '[data-announces=phase]').toContain('Vous avez 450 jetons');
  await table.croupier('open');
  await textOf(phone, '.recap').toBe('+350 17');
  await textOf(phone, '.own-rank').toBe('n° 1/3');
  await snap(phone, 'phone-recap');
  await phone.setViewportSize({ width: 640, height: 360 });
  expect(await layoutFaults(phone)).toEqual([]);
  await snap(phone, 'phone-recap-lying');
});

browserTest('the last three announce their ceiling and the lead, and the podium goes from third to first', async () => {
  const server = await party();
  const table = await server.openTable({ wheel: 'real', draws: 4, maxPerDraw: 10, maxPerLastDraw: 50 }, ['Ada', 'Bob']);
  const phone = await server.sit(table.code, 'Léa');
  const stage = await server.visit(`/${table.code}/stage?wheel=flat`, BIG_SCREEN);
  await table.croupier('open');
  await textOf(phone, '.progress').toBe('Tirage 1 sur 4');
  await inPhase(phone, 'betting');
  for (const bet of ['rouge', 'noir']) await tap(phone, bet);
  await expect.poll(async () => (await table.view()).bets).toHaveLength(2);
  await table.send(table.seats[0], { type: 'bet', round: 1, bet: '7', stake: 4 });
  await table.send(table.seats[1], { type: 'bet', round: 1, bet: '8', stake: 4 });
  await table.croupier('launch', 'close', { type: 'result', number: 7 }, 'open');
  await textOf(phone, '.draw-notice').toBe('Les trois dernières ! Max. 50');
  await textOf(stage, '.draw-notice').toBe('Les trois dernières ! Jusqu’à 50 jetons !');
  await textOf(phone, '.lead-gap').toBe('À 140 de la tête');
  expect(await layoutFaults(phone)).toEqual([]);
  await snap(stage, 'stage-last-three');

  await press(phone, /^5\sjetons/);
  const aim = async (bet) => phone.mouse.move(...Object.values(await centreOf(phone, bet)));
  await aim('17-20');
  await textOf(phone, '.prospect').toBe('Pas assez : il manquerait 55.');
  await aim('17');
  await textOf(phone, '.prospect').toBe('Si elle gagne, vous êtes en tête !');
  await snap(phone, 'phone-chase');
  await press(phone, 'Miser par numéro');
  await press(phone, '17');
  await textOf(phone, '[data-pick="17"]').toContain('en tête');
  await snap(phone, 'phone-chase-picker');
  await press(phone, 'Fermer');

  await table.croupier('finish');
  for (const page of [stage, phone]) {
    await textOf(page, '.podium').toContain('Bob');
    expect(await page.locator('body').textContent()).not.toContain('Ada');
  }
  await server.skip(table, 2_500);
  await textOf(stage, '.podium').toContain('Léa');
  await snap(stage, 'stage-podium-second');
  await snap(phone, 'phone-podium');
  await server.skip(table, 4_000);
  await textOf(stage, '.banner h2').toBe('Victoire pour Ada !');
  await textOf(phone, '.final').toContain('Votre place : 2e sur 3.');
});

browserTest('the help shows where each chip goes, and what the short names mean', async () => {
  const { openTable, sit } = await party();
  const phone = await sit((await openTable()).code, 'Léa');
  await press(phone, 'Gains et règle du zéro');
  await press(phone, /Cheval sur la ligne/);
  expect(await phone.locator('.lit-box').allTextContents()).toEqual(['4', '5']);
  await snap(phone, 'phone-annex');
  await textOf(phone, '.annex-legend').toMatch(/P12 1 à 12 M12 13 à 24 D12 25 à 36.*C1 1, 4, 7… 34/);
  expect([...(await accessibilityFaults(phone)), ...(await layoutFaults(phone))]).toEqual([]);
  await phone.locator('.payouts').scrollIntoViewIfNeeded();
  await snap(phone, 'phone-annex-legend');
});

browserTest('the home page counts a game in draws, and its last ceiling follows the usual one', async () => {
  const { visit } = await party();
  const home = await visit('/');
  await home.getByText('Réglages').click();
  await home.getByLabel('Durée').selectOption('draws');
  await home.getByLabel('Plafond par tirage').fill('20');
  await textOf(home, '.card .hint').toMatch(/20 tirages en 3 actes, 100 jetons par joueur\.$/);
  await textOf(home, '.settings > .hint').toMatch(/jusqu’à 100 jetons\.$/);
  await snap(home, 'home-draws');
  await home.getByLabel('Plafond par tirage').fill('');
  expect(await home.getByLabel('Plafond des trois dernières').inputValue()).toBe('');
  await press(home, 'Ouvrir une table');
  await textOf(home, '.progress').toContain('20 tirages');
});

browserTest('a phone that is passed round tells the lead too', async () => {
  const { visit } = await party();
  const page = await visit('/');
  await page.getByText('Réglages').click();
  await page.getByLabel('Durée').selectOption('draws');
  await page.getByLabel('Nombre de tirages').fill('3');
  await press(page, 'Jouer sur un seul écran');
  await page.locator('textarea').fill('Marie-Charlotte\nKarim\nTom');
  await press(page, 'Commencer');
  await textOf(page, '.draw-notice').toContain('50 jetons');
  await snap(page, 'shared-phone-last-three');
  await turnOf(page, 'Marie-Charlotte');
  await textOf(page, '.lead-gap').toBe('En tête, à égalité');
  expect(await layoutFaults(page)).toEqual([]);
  await page.mouse.move(...Object.values(await centreOf(page, '17')));
  await textOf(page, '.prospect').toContain('en tête');
  await snap(page, 'shared-phone-lead');
});
