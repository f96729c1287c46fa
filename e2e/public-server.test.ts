import { expect } from 'vitest';
import { BIG_SCREEN, browserTest, inPhase, party, press, textOf } from './support/browser.ts';

browserTest('a server with a key asks for it on the home page', async () => {
  const home = await (await party({ key: 'sesame' })).visit('/', BIG_SCREEN);
  await press(home, 'Ouvrir une table');
  await textOf(home, '.problem').toBe('Il faut la clé de ce serveur pour ouvrir une table.');
  await home.getByLabel('Clé du serveur').fill('sesame');
  await press(home, 'Ouvrir une table');
  await inPhase(home, 'lobby');
});

browserTest('markup, quotes and formulas in names stay text on every screen', async () => {
  const names = ['<img src=x onerror=a()>', '"><b>\'&amp;', '=1+1 美咲 🎲'];
  const { openTable, visit, sit } = await party();
  const table = await openTable({ wheel: 'real' }, names.slice(1));
  const phone = await sit(table.code, `\u202e${names[0]}`);
  const stage = await visit(`/${table.code}/stage`, BIG_SCREEN);
  const desk = await visit(`/${table.code}/croupier#${table.croupierToken}`);
  await table.croupier('open');
  for (const name of names) await textOf(stage, '.rail').toContain(name);
  await table.croupier('finish');
  for (const page of [phone, stage, desk]) {
    for (const name of names) await textOf(page, '.standings').toContain(name);
    expect(await page.locator('img, bdi > *').count()).toBe(0);
  }
});
