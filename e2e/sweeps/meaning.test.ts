// What somebody meant is what happens, and nothing looks done until it is.
import { expect } from 'vitest';
import { browserTest, device, inPhase, PHONE, party, press, snap, tap, textOf } from '../support/browser.ts';
import { BOARD } from '../support/launch.ts';
import { stacksOn } from '../support/stacks.ts';

const STILL = { reducedMotion: 'reduce' };
const drawOf = (number) => ['launch', 'close', { type: 'result', number }];

/** A phone whose socket can be made to swallow what the phone says, or be cut. */
async function phoneOnBadWifi(url) {
  const page = await device(PHONE, STILL);
  const wifi = { state: 'up', cut: () => {} };
  await page.routeWebSocket(/live\?feed$/, (socket) => {
    if (wifi.state === 'down') return socket.close();
    const server = socket.connectToServer();
    socket.onMessage((frame) => wifi.state === 'up' && server.send(frame));
    wifi.cut = () => socket.close();
  });
  await page.goto(url);
  const set = async (state) => {
    wifi.state = state;
    if (state !== 'silent') await wifi.cut();
  };
  return { page, set };
}

browserTest('a dialog names its draw and ends with it, and a step that costs the players is confirmed', async () => {
  const { openTable, visit } = await party();
  const table = await openTable();
  const desk = await visit(`/${table.code}/croupier#${table.croupierToken}`, PHONE, STILL);
  const dialog = desk.getByRole('dialog');
  await table.croupier('open', ...drawOf(12));
  await press(desk, 'Corriger le numéro');
  await textOf(desk, 'dialog h2').toBe('Tirage 1 : corriger le 12');
  await table.croupier('open', ...drawOf(20));
  await dialog.waitFor({ state: 'detached' });
  await table.croupier('open');
  await press(desk, 'Annuler le tirage');
  await textOf(desk, 'dialog h2').toBe('Annuler le tirage 3 ?');
  await table.send(table.seats[1], { type: 'bet', round: 3, bet: '17', stake: 4 });
  await table.croupier(...drawOf(0));
  await dialog.waitFor({ state: 'detached' });

  await press(desk, /Faites vos jeux/);
  await textOf(desk, 'dialog p').toMatch(/^Choix attendu : Bob\./);
  await snap(desk, 'meaning/choices');
  await press(desk, 'Ouvrir le tirage');
  await inPhase(desk, 'betting');
  await table.croupier(...drawOf(17), 'finish');
  await press(desk, 'Revanche');
  expect((await table.view()).phase).toBe('finished');
  await press(desk, 'Lancer la revanche');
  await desk.getByText('Parties précédentes', { exact: true }).click();
  await textOf(desk, '.earlier-games li').toBe('1 Bob 240');
  await snap(desk, 'meaning/earlier');
  const stage = await visit(`/${table.code}/stage#${table.croupierToken}`, BOARD, STILL);
  await press(stage, 'Parties précédentes');
  await textOf(stage, 'dialog li').toBe('1 Bob 240');
  await snap(stage, 'meaning/stage-earlier');
});

browserTest('a desk that is cut off sends nothing, and one that gets no answer sends once', async () => {
  const { openTable, site } = await party();
  const table = await openTable();
  await table.croupier('open', 'launch', 'close');
  const { page: desk, set } = await phoneOnBadWifi(`${site}/${table.code}/croupier#${table.croupierToken}`);
  await inPhase(desk, 'closed');
  await set('down');
  await desk.locator('[data-offline]').waitFor();
  await desk.keyboard.type('17\n');
  await textOf(desk, '.refused').toMatch(/^Pas fait : numéro 17\. La connexion est perdue/);
  await snap(desk, 'meaning/offline');
  await set('up');
  await desk.locator('main:not([data-offline])').waitFor();

  await set('silent');
  await press(desk, 'Gérer la place\u00a0: Ada');
  await press(desk, 'Avancer');
  await press(desk, 'Avancer');
  await textOf(desk, 'dialog .problem').toMatch(/attend encore sa réponse/);
  await desk.keyboard.press('Escape');
  await desk.keyboard.press('Backspace');
  await desk.keyboard.type('8\n19\n');
  await textOf(desk, '.number-pad > button').toBe('Envoi du 18…');
  await set('up');
  await inPhase(desk, 'result');
  expect(await table.view()).toMatchObject({ history: [18], players: [{ advanced: 100 }, {}, {}] });

  await textOf(desk, '.standings li').toMatch(/Ada avance 100 200$/);
  await press(desk, 'Gérer la place\u00a0: Ada');
  await snap(desk, 'meaning/seat');
  await press(desk, 'Reprendre');
  await textOf(desk, '.standings li').toMatch(/Ada 100$/);
  await table.croupier({ type: 'advance', player: 'p2', chips: 7 }, { type: 'remove', player: 'p2' });
  await press(desk, 'Installer un joueur');
  await desk.getByLabel('Nom du joueur').fill('bob');
  await snap(desk, 'meaning/return');
  await press(desk, /^Nouveau départ/);
  await expect.poll(async () => (await table.view()).players.at(-1)).toMatchObject({ name: 'bob', advanced: 0 });
});

browserTest('a player’s half and Clear wait for the table, and the last draw is the table’s', async () => {
  const { openTable, site, call, clock } = await party();
  const table = await openTable();
  const { page: phone, set } = await phoneOnBadWifi(`${site}/${table.code}`);
  await phone.getByLabel('Votre nom').fill('Léa');
  await phone.keyboard.press('Enter');
  await inPhase(phone, 'lobby');
  await table.croupier('open');
  await inPhase(phone, 'betting');
  await press(phone, /^5\sjetons/);
  for (const bet of ['17', '0-1']) await tap(phone, bet);
  await expect.poll(async () => (await table.view()).bets).toHaveLength(2);
  await set('silent');
  await press(phone, 'Effacer');
  await stacksOn(phone).toMatchObject([{ look: 'leaving' }, { look: 'leaving' }]);
  await textOf(phone, '.balance').toBe('90');

  await table.croupier(...drawOf(0));
  await textOf(phone, '.other-bets').toBe('Vos autres mises : +85');
  await press(phone, /Retirer la moitié/);
  await textOf(phone, '.notices').toBe('En attente : « Effacer », « Retirer la moitié » (Plein 17).');
  await textOf(phone, '.balance').toBe('180');
  await snap(phone, 'meaning/pending');
  await set('down');
  await table.croupier('open', ...drawOf(17), 'open');
  await set('up');
  await textOf(phone, '.refused').toMatch(/^Pas fait : « Retirer la moitié » \(Plein 17\), « Effacer »\./);
  await snap(phone, 'meaning/refused');
  await press(phone, /Joueurs et menu/);
  await phone.getByText(/^Votre dernier tirage \(n°\s2\)/).click();
  await textOf(phone, 'dialog .net b').toBe('+175');
  await table.croupier('finish', 'rematch');
  await phone.getByText(/^Votre dernier tirage/).waitFor({ state: 'detached' });

  await clock.advance(1_000);
  const asked = await call('POST', `${table.path}/tickets`, { token: table.croupierToken, body: { member: 'p1' } });
  await phone.goto(`${site}/${table.code}/claim#${asked.body.ticket}`);
  await phone.getByText(/la place de quelqu’un d’autre/).waitFor();
  await snap(phone, 'meaning/claim');
  await press(phone, 'Garder ma place');
  await textOf(phone, '.badge').toBe('Léa 100');
});

browserTest('a game finished early on one screen goes to its podium', async () => {
  const { openTable, visit, site } = await party();
  const table = await openTable();
  await table.croupier('open');
  await table.send(table.seats[1], { type: 'bet', round: 1, bet: 'rouge', stake: 5 });
  await table.croupier(...drawOf(3), { type: 'advance', player: 'p1', chips: 50 }, 'pause');
  const screen = await visit(`/${table.code}/stage#${table.croupierToken}`, BOARD, STILL);
  await textOf(screen, '.news').toBe('La banque avance 50 jetons pour Ada : à déduire du score.');
  await snap(screen, 'meaning/news');
  const keep = ([code, seats]) => localStorage.setItem(`roulette.1.shared.${code}`, seats);
  await screen.evaluate(keep, [table.code, table.seats.join(' ')]);
  await screen.goto(`${site}/${table.code}/croupier`);
  await press(screen, 'Terminer la partie');
  await screen.getByRole('dialog').getByRole('button', { name: 'Terminer la partie' }).click();
  await screen.locator('.podium').waitFor();
  await snap(screen, 'meaning/podium');
});

browserTest('what has happened unseen, or waits for the number, is said', async () => {
  const { openTable, sit, call } = await party();
  const table = await openTable({ wheel: 'real', minutes: 5, drawSeconds: 180, autoAdvances: 1 });
  const phone = await sit(table.code, 'Léa', PHONE, STILL);
  const said = (line) => textOf(phone, '.notices').toContain(line);
  const token = await phone.evaluate((code) => localStorage.getItem(`roulette.1.seat.${code}`), table.code);
  await table.croupier('open');
  await table.send(token, { type: 'bet', round: 1, bet: '5', stake: 100 });
  await table.croupier(...drawOf(6), 'pause');
  await said('Le jeu est en pause.');
  await table.croupier('resume', 'open', 'launch', 'close');
  await said('La banque avance 100 jetons pour Léa : à déduire du score.');
  await table.croupier({ type: 'remove', player: 'p1' }, 'finish');
  await said('La partie s’achève dès que le numéro est saisi. Départ après ce tirage : Ada.');
  await table.croupier({ type: 'result', number: 1 }, { type: 'add-time', minutes: 5 });
  await said('le temps ajouté n’y change rien.');
  await call('POST', `${table.path}/players`, { token: table.croupierToken, body: { name: 'Ada' } });
  await said('De retour à table, avec les mêmes jetons et avances : Ada');
});
