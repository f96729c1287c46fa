import { expect } from 'vitest';
import { browserTest, device, inPhase, party, press, tap, textOf } from './support/browser.ts';
import { seeStack } from './support/stacks.ts';

browserTest('a name can be typed and sent before the socket is up', async () => {
  const { openTable, site } = await party();
  const table = await openTable();
  const phone = await device();
  let connect = null;
  const wanted = new Promise((resolve) => {
    connect = resolve;
  });
  await phone.routeWebSocket(/live\?feed$/, (socket) => wanted.then(() => socket.connectToServer()));
  await phone.goto(`${site}/${table.code}`);
  await phone.getByLabel('Votre nom').fill('Léa');
  await textOf(phone, '.hint').toMatch(/^Connexion/);
  await phone.keyboard.press('Enter');
  await phone.locator('.waiting').waitFor();
  connect();
  await textOf(phone, '.badge').toBe('Léa 100');
});

browserTest('a screen whose code does not arrive says so, and comes on a second try', async () => {
  const { openTable, site } = await party();
  const table = await openTable();
  const page = await device();
  await page.route('**/stage-page-*.js', (route) => route.abort());
  await page.goto(`${site}/${table.code}/stage`);
  await textOf(page, '.problem').toMatch(/^Le serveur ne répond pas/);
  await page.unrouteAll();
  await press(page, 'Réessayer');
  await inPhase(page, 'lobby');
});

browserTest('a page left open across an upgrade reloads itself into its seat', async () => {
  const { openTable, site } = await party();
  const table = await openTable();
  const phone = await device();
  const server = { isNewer: false, restart: () => {} };
  await phone.routeWebSocket(/live\?feed$/, (socket) => {
    if (server.isNewer) return socket.send('{"type":"feed","version":9999}');
    socket.connectToServer();
    server.restart = () => socket.close();
  });
  await phone.goto(`${site}/${table.code}`);
  await phone.getByLabel('Votre nom').fill('Léa');
  await phone.keyboard.press('Enter');
  await textOf(phone, '.badge').toBe('Léa 100');
  // The page that it fetches is the server's own.
  const reloaded = phone
    .waitForRequest((request) => request.isNavigationRequest())
    .then(() => (server.isNewer = false));
  server.isNewer = true;
  await server.restart();
  await reloaded;
  await table.croupier('open');
  await inPhase(phone, 'betting');
  await textOf(phone, '.badge').toBe('Léa 100');
});

/** Joins an open table on a Wi-Fi that, from the join form on, drops every script and style. */
async function joinWithoutExtras() {
  const { openTable, site } = await party();
  const table = await openTable({ wheel: 'real' }, ['Ada', 'Bob']);
  const phone = await device();
  const arrived = [];
  phone.on('requestfinished', (request) => arrived.push(request));
  await phone.goto(`${site}/${table.code}`);
  await phone.getByLabel('Votre nom').fill('Léa');
  await phone.route('**/assets/*.{js,css}', (route) => route.abort());
  await phone.keyboard.press('Enter');
  await inPhase(phone, 'lobby');
  await table.croupier('open');
  await inPhase(phone, 'betting');
  await tap(phone, '17');
  await seeStack(phone, '17', { look: 'saved' });
  return { table, phone, arrived };
}

/** Of scripts, styles and pages. */
async function bytesOf(requests) {
  const code = requests.filter((request) => ['document', 'script', 'stylesheet'].includes(request.resourceType()));
  const sizes = await Promise.all(code.map((request) => request.sizes()));
  return sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
}

browserTest('without the fonts, a first bet needs at most 80 kB, and a whole evening 130 kB', async () => {
  const { table, phone, arrived } = await joinWithoutExtras();
  const first = await bytesOf(arrived.splice(0));
  await phone.unrouteAll();
  await phone.reload();
  await press(phone, 'Gains et règle du zéro');
  await phone.getByRole('dialog').getByText(/Plein/).first().waitFor();
  await press(phone, 'Fermer');
  await phone.locator('.sound-corner button').tap();
  await press(phone, 'Fermer');
  await table.croupier('finish');
  await phone.getByRole('link', { name: 'Accueil' }).waitFor();
  // What the first visit fetched now comes from the cache.
  const all = first + (await bytesOf(arrived));
  console.info('Bytes:', { first, all });
  expect([first > 0, first <= 80_000, all > first, all <= 130_000]).toEqual([true, true, true, true]);
});

browserTest(
  'a draw needs nothing more, and a menu that the Wi-Fi drops says so and comes on a second try',
  async () => {
    const { table, phone } = await joinWithoutExtras();
    await table.croupier('launch', 'close', { type: 'result', number: 17 });
    await phone.locator('.outcome > :is(.hint, .net)').waitFor();
    await phone.getByRole('button', { name: /menu/ }).tap();
    await phone
      .getByRole('dialog')
      .getByText(/^Le serveur ne répond pas/)
      .waitFor();
    await phone.unrouteAll();
    await Promise.all([phone.waitForEvent('load'), press(phone, 'Réessayer')]);
    await phone.getByRole('button', { name: /menu/ }).tap();
    await textOf(phone, 'dialog .standings').toMatch(/Ada/);
  },
);
