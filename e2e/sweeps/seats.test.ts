import { expect } from 'vitest';
import { BIG_SCREEN, browserTest, inPhase, PHONE, party, press, snap, tap, textOf } from '../support/browser.ts';
import { accessibilityFaults, controlFaults, layoutFaults } from '../support/inspect.ts';
import { holdPageTime } from '../support/page-time.ts';

const CALM = { reducedMotion: 'reduce' };
const SPIN = ['launch', 'close'];

async function typeName(page, name) {
  await page.getByLabel('Votre nom').fill(name);
  await page.keyboard.press('Enter');
}

async function expectSound(page, name) {
  await snap(page, name);
  const faults = [await layoutFaults(page), await controlFaults(page), await accessibilityFaults(page)];
  expect(faults.flat()).toEqual([]);
}

browserTest('a seat comes back at once to its own phone, and to another when the croupier accepts', async () => {
  const { openTable, sit, visit } = await party();
  const table = await openTable({ wheel: 'real' }, ['Bob', 'Cyd']);
  const own = await sit(table.code, 'Léa', PHONE, CALM);
  await table.croupier({ type: 'advance', player: 'p3', chips: 700 }, 'open', { type: 'configure', locked: true });
  async function quit() {
    await own.locator('.badge').tap();
    await press(own, 'Quitter la table');
    await own
      .getByRole('dialog', { name: /Quitter la table/ })
      .getByRole('button', { name: 'Quitter la table' })
      .click();
  }
  await quit();
  await typeName(own, 'Léa.');
  await textOf(own, '.balance').toBe('800');
  await quit();

  const other = await visit(`/${table.code}`, PHONE, CALM);
  await typeName(other, 'léa');
  await other.getByRole('button', { name: /C’est moi, Léa/ }).waitFor();
  await expectSound(other, 'ask-form');
  await press(other, /C’est moi, Léa/);
  await other.getByText(/place demandée/).waitFor();
  await snap(other, 'ask-waiting');
  const stage = await visit(`/${table.code}/stage#${table.croupierToken}`, BIG_SCREEN, CALM);
  await stage.getByRole('button', { name: 'Accepter Léa' }).waitFor();
  await expectSound(stage, 'ask-stage');
  await press(stage, 'Accepter Léa');
  await textOf(other, '.balance').toBe('800');
  await stage.getByText(/Place retrouvée.:.Léa/).waitFor();

  // The first phone is now a stranger, and the seat's owner is there to be asked.
  await typeName(own, 'Léa');
  await press(own, /C’est moi, Léa/);
  await press(stage, 'Une place demandée');
  await textOf(stage, 'dialog').toContain('joue déjà sur un autre appareil');
  await expectSound(stage, 'ask-dialog');
  await press(stage, 'Refuser Léa');
  await own.getByText('Le croupier ne vous a pas donné cette place.').waitFor();
  await textOf(other, '.balance').toBe('800');
});

browserTest('after a change of address, one tap on the desk gives a hall its seats back', async () => {
  const { openTable, visit, call } = await party();
  const names = Array.from({ length: 59 }, (_, index) => `Jean-François ${index + 1}`);
  const table = await openTable({ wheel: 'real', tables: 5 }, names);
  await table.croupier('open');
  const tokens = [];
  for (const { id: player } of (await table.view()).players) {
    tokens.push((await call('POST', `${table.path}/spectators`)).body.token);
    await table.send(tokens.at(-1), { type: 'ask', player });
  }
  const desk = await visit(`/${table.code}/croupier#${table.croupierToken}`, PHONE, CALM);
  await desk.getByRole('button', { name: 'Tout accepter (59)' }).scrollIntoViewIfNeeded();
  await expectSound(desk, 'ask-desk');
  await press(desk, 'Tout accepter (59)');
  await expect.poll(async () => (await table.view()).asks).toEqual([]);
  const bets = await Promise.all(
    tokens.map((token) => table.send(token, { type: 'bet', round: 1, bet: '1', stake: 1 })),
  );
  expect(new Set(bets.map(({ status }) => status))).toEqual(new Set([200]));

  // The hall is full, so a move is a swap, which the desk still knows after a reload.
  await table.join({ name: 'Zoé' });
  await desk.getByLabel('Chercher un nom').fill('zoe');
  await desk.getByRole('button', { name: 'Gérer la place\u00a0: Zoé' }).waitFor();
  async function manage() {
    await desk.getByLabel('Chercher un nom').fill('jean francois 59');
    await press(desk, 'Gérer la place\u00a0: Jean-François 59');
  }
  await manage();
  await desk.getByLabel('Changer de table').selectOption('5');
  await expectSound(desk, 'swap');
  await desk.getByLabel(/Échanger avec/).selectOption({ label: 'Zoé' });
  await desk.getByText(/Après ce tirage.:.Table 5/).waitFor();
  await desk.reload();
  await manage();
  await desk.getByText(/Après ce tirage.:.Table 5/).waitFor();
  await table.croupier(...SPIN, { type: 'result', number: 2 });
  expect((await table.view()).players.slice(-2).map((player) => player.table)).toEqual([5, 4]);
});

browserTest('a final is called off, and then its backer hears who won and finds their seat again', async () => {
  const { openTable, sit, visit } = await party();
  const table = await openTable({ wheel: 'real', tables: 2 });
  const phone = await sit(table.code, 'Léa', PHONE, CALM);
  await table.croupier('open');
  for (const [index, token] of table.seats.entries())
    await table.send(token, { type: 'bet', round: 1, bet: 'noir', stake: index + 1 });
  await table.croupier(...SPIN, { type: 'result', number: 1 }, 'finish', { type: 'final', seats: 3 });
  const stage = await visit(`/${table.code}/stage#${table.croupierToken}`, BIG_SCREEN, CALM);
  await stage.getByRole('button', { name: 'Annuler la finale' }).waitFor();
  await expectSound(stage, 'final-lobby');
  await press(stage, 'Annuler la finale');
  await press(stage, 'Revenir au classement');
  await phone.getByText('Vous n’avez pas misé dans cette partie.').waitFor();

  await table.croupier({ type: 'final', seats: 3 }, 'open');
  await press(phone, 'Soutenir un finaliste');
  await press(phone, 'Bob');
  await phone.getByText('Vous soutenez Bob').waitFor();
  await table.send(table.seats[1], { type: 'bet', round: 1, bet: 'rouge', stake: 5 });
  await table.croupier(...SPIN, { type: 'result', number: 1 }, 'finish');
  await phone.getByText(/victoire pour Bob, que vous souteniez/).waitFor();
  await snap(phone, 'backer');

  await phone.locator('.badge').tap();
  await phone.getByText('Parties précédentes').click();
  await textOf(phone, '.earlier-games ol').toBe('1 Ada 99 2 Bob 98 3 Cyd 97 4 Léa 100');
  await press(phone, 'Quitter la galerie');
  await phone
    .getByRole('dialog', { name: /Quitter la galerie/ })
    .getByRole('button', { name: 'Quitter la galerie' })
    .click();
  await phone.getByLabel('Votre nom').waitFor();
  await table.croupier('rematch');
  await textOf(phone, '.balance').toBe('100');
});

browserTest('a finalist who left to watch sits down again with their chips', async () => {
  const { openTable, sit } = await party();
  const table = await openTable({ wheel: 'real', tables: 2 }, ['Ada', 'Bob']);
  const phone = await sit(table.code, 'Léa', { ...PHONE, viewport: { width: 360, height: 640 } }, CALM);
  const own = await phone.evaluate((code) => localStorage.getItem(`roulette.1.seat.${code}`), table.code);
  async function play() {
    await table.croupier('open');
    for (const token of [...table.seats, own]) await table.send(token, { type: 'bet', round: 1, bet: '1', stake: 1 });
    await table.croupier(...SPIN, { type: 'result', number: 1 });
  }
  await play();
  await table.croupier('finish', { type: 'final', seats: 3 });
  await play();
  await table.croupier('open');
  await table.send(own, { type: 'quit' });
  await press(phone, 'Regarder la partie');
  await phone.getByRole('button', { name: 'Jouer', exact: true }).waitFor();
  await expectSound(phone, 'finalist-watching');
  await press(phone, 'Soutenir un finaliste');
  await press(phone, 'Bob');
  await phone.getByText('Vous soutenez Bob').waitFor();
  await expectSound(phone, 'finalist-backing');
  await press(phone, 'Jouer');
  await textOf(phone, '.balance').toBe('135');
  await phone.reload();
  await inPhase(phone, 'betting');
  await tap(phone, '17');
  await expect.poll(async () => (await table.view()).bets).toMatchObject([{ player: 'p3', bet: '17' }]);
});

browserTest('what a stand owes shows on every desk until one hands it back, less what a browser had kept', async () => {
  const { openTable, visit, call } = await party();
  const table = await openTable({ wheel: 'real', stand: true }, []);
  const desk = () => visit(`/${table.code}/croupier#${table.croupierToken}`, PHONE, CALM);
  const first = await desk();
  await inPhase(first, 'lobby');
  await first.evaluate((key) => localStorage.setItem(key, '{"p1":[40,40]}'), `roulette.1.handed.${table.code}`);
  await first.goto('about:blank');
  for (const [name, chips] of Object.entries({ Ada: 40, Bob: 275 })) {
    const { body } = await call('POST', `${table.path}/players`, { body: { name, chips }, token: table.croupierToken });
    await table.croupier({ type: 'remove', player: body.playerId });
  }
  const second = await desk();
  await textOf(second, '.hand-backs').toBe('Ada 40 Bob 275');
  await first.goto(second.url());
  for (const page of [first, second]) await textOf(page, '.hand-backs').toBe('Bob 275');
  await press(second, 'C’est fait');
  await first.getByRole('dialog').waitFor({ state: 'detached' });
  expect((await table.view()).owed).toEqual([]);
});

browserTest('a tap in the countdown’s last instant is taken after 1.5 s on the way', async () => {
  const { openTable, sit, clock } = await party();
  const table = await openTable({}, ['Ada', 'Bob']);
  const phone = await sit(table.code, 'Léa', PHONE, CALM);
  await phone.addInitScript(holdPageTime);
  await phone.reload();
  await inPhase(phone, 'lobby');
  await table.croupier('open');
  await phone.locator('[data-seconds="27"]').waitFor();
  await expectSound(phone, 'countdown');
  // The launch tells the phone the time.
  await clock.advance(18_500);
  await phone.locator('[data-seconds="8"]').waitFor();
  await phone.evaluate(() => window.passPageTime(7_999));
  await clock.advance(7_999 + 1_500);
  await textOf(phone, '[data-seconds="1"]').toBe('1 s');
  await tap(phone, '17');
  await expect.poll(async () => (await table.view()).bets).toMatchObject([{ bet: '17' }]);
  await phone.evaluate(() => window.passPageTime(1));
  await phone.locator('[data-seconds="0"]').waitFor();
});
