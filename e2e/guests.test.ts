import { expect } from 'vitest';
import { BIG_SCREEN, browserTest, inPhase, party, press, snap, textOf } from './support/browser.ts';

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

browserTest('a laptop says what more than nine phones need, and keeps its help after the first guest', async () => {
  const { openTable, visit } = await party();
  const home = await visit('/', BIG_SCREEN);
  await home.getByLabel('Combien de personnes').fill('10');
  await textOf(home, '.crowd-advice').toMatch(/routeur.*édition hébergée/);
  await snap(home, 'laptop-crowd');
  await home.getByLabel('Combien de personnes').fill('9');
  await home.locator('.crowd-advice').waitFor({ state: 'detached' });

  const table = await openTable();
  const stage = await visit(`/${table.code}/stage#${table.croupierToken}`, BIG_SCREEN);
  await press(stage, /Un téléphone n’arrive pas/);
  await textOf(stage, 'dialog').toContain('jusqu’à neuf téléphones');
  await snap(stage, 'laptop-help');
});
