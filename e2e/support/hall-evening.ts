import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { BIG_SCREEN, croupierTokenOf, device, inPhase, PHONE, press, snap, tap, textOf } from './browser.ts';
import { roulette, scratchFolder } from './cli.ts';
import { HOST } from './launch.ts';
import { stacksOn } from './stacks.ts';

const CALM = { reducedMotion: 'reduce' };

/** A hall of 60, through a zero, a correction, a killed server, the final and the CSV. `spawnServer` is as in cli.ts. */
export async function playHall(spawnServer) {
  const folder = scratchFolder(onTestFinished);
  const server = await spawnServer(['--data', folder], onTestFinished);
  const site = `http://${HOST}:${server.port}`;

  const desk = await device(PHONE, CALM);
  await desk.goto(site);
  await desk.getByLabel('Combien de personnes').fill('60 invités');
  await snap(desk, 'hall-home');
  await desk.getByText('Réglages').click();
  await desk.locator('select:has([value=real])').selectOption('real');
  await press(desk, /Ouvrir une salle de 5\stables/);
  await inPhase(desk, 'lobby');
  const [, code] = new URL(desk.url()).pathname.split('/');
  const token = await croupierTokenOf(desk, code);
  const hall = server.table(code, token, []);
  await desk.goto(`${site}/${code}/croupier`);
  await press(desk, /Table 3/);
  await desk.getByLabel('Nom de la table').fill('Les Loups');
  await press(desk, 'Nommer');

  async function sit(name, path, table = undefined) {
    const phone = await device(PHONE, CALM);
    await phone.goto(`${site}/${code}${path}`);
    await phone.locator('input[name=name]').fill(name);
    if (table) await phone.getByLabel('Votre table').selectOption(table);
    if (table) await snap(phone, 'hall-join');
    await press(phone, 'Prendre place');
    await phone.locator('.balance').waitFor();
    return phone;
  }
  const [lea, tom, zoe] = [await sit('Léa', '?table=3'), await sit('Tom', '', '3'), await sit('Zoé', '')];
  for (let guest = 4; guest <= 59; guest += 1)
    hall.seats.push((await hall.join({ name: `Invité ${guest}` })).body.token);
  await textOf(lea, '.own-table').toBe('Les Loups');
  await textOf(zoe, '.own-table').toBe('Table 1');
  const stage = await device(BIG_SCREEN, CALM);
  await stage.goto(`${site}/${code}/stage`);

  // Draw 1: a zero blocks Léa's plein, and only she is asked.
  await hall.croupier('open');
  const bets = (round, bet) =>
    Promise.all(hall.seats.map((seat) => hall.send(seat, { type: 'bet', round, bet, stake: 2 })));
  await bets(1, 'noir');
  await inPhase(lea, 'betting');
  await tap(lea, '17');
  await stacksOn(stage, 'noir').toMatchObject([{ text: '112' }]);
  await stacksOn(stage, '17').toMatchObject([{ text: '1' }]);

  // The move is asked for during the draw, and made after it.
  await desk.getByLabel('Chercher un nom').fill('ZOE');
  await press(desk, 'Gérer la place\u00a0: Zoé');
  await desk.getByLabel('Changer de table').selectOption('5');
  await snap(desk, 'hall-move');
  await press(desk, 'Fermer');
  await hall.croupier('launch', 'close', { type: 'result', number: 0 });
  await textOf(zoe, '.own-table').toContain('Table 5');
  await press(lea, /Laisser en jeu/);
  await expect.poll(async () => (await hall.view()).choices).toEqual([]);
  hall.seats.push((await hall.join({ name: 'Invité 60' })).body.token);

  // Draw 2: the server dies with the stakes on the tapis, and the number is typed wrong.
  await hall.croupier('open');
  await bets(2, 'rouge');
  await inPhase(tom, 'betting');
  await tap(tom, 'impair');
  await expect.poll(async () => (await hall.view()).bets.length).toBe(59);
  await server.stop('SIGKILL');
  await spawnServer(['--data', folder, '--port', server.port], onTestFinished);
  await tap(zoe, '16-17');
  await expect.poll(async () => (await hall.view()).bets.length).toBe(60);
  await hall.croupier('launch', 'close', { type: 'result', number: 18 }, { type: 'correct', number: 17 });
  await textOf(lea, '.badge').toContain('n° 1/60 135');
  await textOf(lea, '.own-table').toBe('Les Loups · 1re table sur 5');
  await textOf(tom, '.badge').toContain('n° 3/60 101');
  await snap(lea, 'hall-phone');

  await hall.croupier('finish');
  await textOf(stage, '.podium').toContain('Léa');
  await textOf(tom, '.final').toContain('3e sur 60');
  await snap(tom, 'hall-phone-end');
  await press(desk, 'La finale');
  await desk.getByLabel('Places en finale').selectOption('3');
  await snap(desk, 'hall-final-dialog');
  await press(desk, 'Lancer la finale');
  await textOf(stage, '.finalists').toContain('L Léa Z Zoé T Tom');
  await hall.send(hall.seats[0], { type: 'back', player: 'p2' });
  await textOf(stage, '.rail .backers').toBe('1 soutien');

  await hall.croupier('open');
  await inPhase(tom, 'betting');
  await tap(tom, '5');
  await expect.poll(async () => (await hall.view()).bets.length).toBe(1);
  await hall.croupier('launch', 'close', { type: 'result', number: 5 }, 'finish');
  await inPhase(desk, 'finished');
  const [download] = await Promise.all([desk.waitForEvent('download'), press(desk, /tableur en français/)]);
  const lines = readFileSync(await download.path(), 'utf8')
    .trim()
    .split('\r\n');
  expect([lines.length, lines[1], lines[61]]).toEqual([
    64,
    '1;"Léa";135;135;0;1;;3;"Les Loups";"I"',
    '1;"Tom";135;135;0;2;oui;;;',
  ]);

  const record = join(folder, 'record.json');
  writeFileSync(record, JSON.stringify((await server.call('GET', `${hall.path}/record`)).body));
  expect(roulette(['audit', record]).status).toBe(0);
}
