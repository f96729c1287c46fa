import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { TICKET_MS } from '../../src/room/access/tickets.ts';
import { browserTest, device, inPhase, PHONE, party, press, snap, textOf } from '../support/browser.ts';
import { accessibilityFaults, layoutFaults } from '../support/inspect.ts';

async function atTheDesk(settings = { wheel: 'real' }) {
  const night = await party();
  const table = await night.openTable(settings);
  const desk = await night.visit(`/${table.code}/croupier#${table.croupierToken}`, PHONE, { reducedMotion: 'reduce' });
  /** Where the QR code leads. */
  async function link() {
    const { pathname, hash } = new URL(await desk.locator('.ticket a').getAttribute('href'));
    return pathname + hash;
  }
  return { ...night, table, desk, link };
}

async function inspect(page, name) {
  await snap(page, `desk/${name}`);
  expect.soft([...(await layoutFaults(page)), ...(await accessibilityFaults(page))], name).toEqual([]);
}

browserTest('the desk moves to one phone, through a code that expires and survives a lost answer', async () => {
  const { desk, table, link, visit, site, clock, call } = await atTheDesk();
  await desk.clock.install();
  await press(desk, /Passer le pupitre/);
  const stale = await link();
  await inspect(desk, 'pairing');
  expect(await desk.content()).not.toContain(table.croupierToken);
  await clock.advance(TICKET_MS);
  await desk.clock.fastForward(TICKET_MS);
  await textOf(desk, 'dialog .problem').toBe('Ce QR code a expiré.');
  const late = await visit(stale, PHONE);
  await textOf(late, '.problem').toBe('Ce QR code a expiré.');
  expect(new URL(late.url()).hash).toBe('');

  await press(desk, 'Nouveau QR code');
  const fresh = await link();
  const phone = await device();
  await phone.route(
    '**/claims',
    async (route) => {
      await call('POST', `${table.path}/claims`, { body: route.request().postDataJSON() });
      await route.abort();
    },
    { times: 1 },
  );
  await phone.goto(site + fresh);
  await phone.getByRole('button', { name: 'Réessayer' }).waitFor();
  await phone.reload();
  await press(phone, 'Commencer');
  await textOf(desk, 'dialog [role=alert]').toMatch(/^C’est fait/);
  await press(desk, 'OK');
  await press(desk, 'Lancer la bille');
  await inPhase(phone, 'spinning');
  await late.goto(site + fresh);
  await textOf(late, '.problem').toMatch(/déjà servi/);
  await inspect(late, 'used');
});

browserTest('a seat is renamed and handed back, and the old phone is told', async () => {
  const { desk, table, link, visit, sit } = await atTheDesk();
  const old = await sit(table.code, 'Léa');
  await press(desk, 'Gérer la place\u00a0: Léa');
  await desk.getByLabel('Nom du joueur').fill('ada');
  await press(desk, 'Renommer');
  await textOf(desk, 'dialog .problem').toMatch(/déjà ce nom/);
  await inspect(desk, 'seat');
  await desk.getByLabel('Nom du joueur').fill('Léa B');
  await press(desk, 'Renommer');
  await press(desk, 'Gérer la place\u00a0: Léa B');
  await press(desk, /Transférer la place/);
  await textOf(await visit(await link()), '.badge').toBe('Léa B 100');
  await old.getByText('Cet appareil n’a plus de place').waitFor();
});

browserTest('the croupier locks, seats, adds time, clears the gallery and plays too', async () => {
  const { desk, table, link, visit } = await atTheDesk({ minutes: 30 });
  async function watchAs(page, name) {
    await page.getByLabel('Votre nom').fill(name);
    await press(page, 'Regarder la partie');
    await inPhase(page, 'lobby');
  }
  const fan = await visit(`/${table.code}`);
  await watchAs(fan, 'Gros mot');
  await desk.getByLabel('Croupier automatique').click();
  await desk.getByLabel(/Verrouiller/).click();
  await press(desk, 'Ajouter du temps');
  await inspect(desk, 'time');
  await press(desk, /^\+10/);
  await textOf(desk, '.progress').toBe('3 joueurs · 40 min · 1 spectateur');
  expect(await table.view()).toMatchObject({ locked: true, settings: { croupier: 'human' } });

  const late = await visit(`/${table.code}`);
  await textOf(late, '.problem').toMatch(/verrouillé/);
  await watchAs(late, 'Autre gros mot');
  expect((await table.view()).gallery.flatMap(({ name }) => name ?? [])).toEqual(['Gros mot']);
  await desk.getByRole('button', { name: 'Retirer Gros mot' }).scrollIntoViewIfNeeded();
  await inspect(desk, 'cards');
  await press(desk, 'Retirer Gros mot');
  await press(desk, 'Retirer de la table');
  await fan.getByText('Cet appareil n’a plus de place').waitFor();

  await press(desk, 'Installer un joueur');
  await desk.getByLabel('Nom du joueur').fill('Mamie');
  await press(desk, 'Installer');
  const ownSeat = await link();
  await inspect(desk, 'seated');
  const kept = await desk.evaluate((code) => localStorage.getItem(`roulette.1.shared.${code}`), table.code);
  await table.croupier('open');
  expect((await table.send(kept, { type: 'ready', round: 1 })).status).toBe(200);
  await desk.goto(new URL(ownSeat, desk.url()).href);
  await textOf(desk, '.badge').toBe('Mamie 100');
  await inspect(desk, 'playing');
  await press(desk, 'Pupitre du croupier');
  await press(desk, 'Lancer la bille');
  await snap(desk, 'desk/top');
  await press(desk, 'Jouer aussi');
  await textOf(desk, '.badge').toBe('Mamie 100');
});

browserTest('a number is typed and corrected from the keyboard, and the results download', async () => {
  const { desk, table } = await atTheDesk();
  await table.croupier('open');
  await table.send(table.seats[0], { type: 'bet', round: 1, bet: 'C2-C3', stake: 5 });
  await table.croupier('launch', 'close');
  await inPhase(desk, 'closed');
  for (const key of ['1', '8', 'Backspace', '9']) await desk.keyboard.press(key);
  await textOf(desk, '.number-pad > p').toBe('19, rouge, impair et passe !');
  await desk.keyboard.press('Enter');
  await press(desk, 'Corriger le numéro');
  await desk.getByRole('dialog').waitFor();
  await desk.keyboard.type('36\n');
  await textOf(desk, '.ritual .problem').toBe('Correction : ce n’était pas le 19.');
  await textOf(desk, '.ritual .prompt').toBe('Vous pouvez ajouter : Voilà Ada en tête !');

  async function download(button) {
    const [file] = await Promise.all([desk.waitForEvent('download'), press(desk, button)]);
    return readFile(await file.path(), 'utf8');
  }
  expect(await download(/en français/)).toMatch(/^\ufeffRang;.*\r\n1;"Ada";102,5;102,5;0\r\n/);
  expect(JSON.parse(await download(/JSON/)).changes.at(-1).events[1]).toMatchObject({ number: 36, corrects: 19 });
});

browserTest('Finish, while a real number is awaited, says what it is waiting for', async () => {
  const { openTable, visit } = await party();
  const table = await openTable();
  await table.croupier('open', 'launch', 'close');
  const desk = await visit(`/${table.code}/croupier#${table.croupierToken}`);
  await press(desk, 'Terminer la partie');
  await desk.getByRole('dialog').getByRole('button', { name: 'Terminer la partie' }).click();
  await desk
    .getByRole('status')
    .getByText(/pour terminer, saisissez le numéro/)
    .waitFor();
  await textOf(desk, '.notices').toContain('dès que le numéro est saisi');
  await snap(desk, 'finish-awaits-number');
  await table.croupier({ type: 'result', number: 4 });
  await press(desk, /classement/);
  await inPhase(desk, 'finished');
});
