import { browserTest, device, inPhase, party, press, textOf } from './support/browser.ts';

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
