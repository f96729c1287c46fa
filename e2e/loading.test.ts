import { browserTest, device, inPhase, party, press, textOf } from './support/browser.ts';

browserTest('a name can be typed and sent before the socket is up', async () => {
  const { openTable, site } = await party();
  const table = await openTable();
  const phone = await device();
  let connect = null;
  const wanted = new Promise((resolve) => {
    connect = resolve;
  });
  await phone.routeWebSocket('**/live', (socket) => wanted.then(() => socket.connectToServer()));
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
