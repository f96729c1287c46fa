import { expect } from 'vitest';
import { BIG_SCREEN, browserTest, inPhase, party, press, snap, tap, textOf } from '../support/browser.ts';

browserTest('a spectator reacts, guesses, queues, and takes the seat that is freed', async () => {
  const { openTable, visit } = await party();
  const table = await openTable({ wheel: 'real', bots: 9 });
  const stage = await visit(`/${table.code}/stage`, BIG_SCREEN);
  const fan = await visit(`/${table.code}`);
  await fan.getByLabel('Votre nom').fill('Eve');
  await press(fan, 'Regarder la partie');
  await table.croupier('open');
  await inPhase(fan, 'betting');
  await press(fan, 'Rouge');
  await textOf(stage, '.gallery-corner').toBe('La galerie Rouge 1 · Noir 0');
  await Promise.all([
    stage.locator('.floating', { hasText: '👏' }).waitFor({ state: 'attached' }),
    press(fan, 'Bravo'),
  ]);
  await table.croupier('launch', 'close', { type: 'result', number: 7 }, { type: 'configure', reactions: false });
  await textOf(stage, '.gallery-corner').toBe('La galerie Eve · 1 point');
  await textOf(fan, '.guesses p').toBe('Bien vu : un point !');
  await expect.poll(() => fan.locator('.reactions').count()).toBe(0);

  const passing = await visit(`/${table.code}`);
  await press(passing, 'Regarder la partie');
  await press(passing, /Joueurs et menu/);
  await press(passing, 'Quitter la galerie');
  await press(passing.getByRole('dialog', { name: /Quitter la galerie/ }), 'Quitter la galerie');
  await passing.getByLabel('Votre nom').waitFor();
  expect((await table.view()).gallery).toMatchObject([{ name: 'Eve' }]);

  await press(fan, 'Attendre une place');
  await press(fan, 'OK');
  await textOf(fan, '.seat-request p').toBe('N° 1 dans la file');
  await snap(fan, 'spectator-queued');
  await table.croupier({ type: 'remove', player: 'p1' }, 'open');
  await textOf(fan, '.badge').toBe('Eve n° 1/12 100');
  await inPhase(fan, 'betting');
  await tap(fan, '7');
  await textOf(stage, '.rail').toContain('Eve 99');
});

browserTest('a practice draw does not count, and a rematch keeps the seats', async () => {
  const { openTable, visit, sit, site } = await party();
  const table = await openTable({ wheel: 'real' }, ['Ada', 'Bob']);
  const phone = await sit(table.code, 'Léa');
  const stage = await visit(`/${table.code}/croupier#${table.croupierToken}`, BIG_SCREEN);
  await inPhase(stage, 'lobby');
  await stage.goto(`${site}/${table.code}/stage`);
  await textOf(stage, '.bet-guide').toMatch(/fois/);

  async function winOnSeven() {
    await inPhase(phone, 'betting');
    await tap(phone, '7');
    await textOf(stage, '.rail').toContain('Léa 99');
    await table.croupier('launch', 'close', { type: 'result', number: 7 });
    await textOf(phone, '.balance').toBe('135');
  }
  await press(stage, 'Tirage d’essai');
  await winOnSeven();
  await press(stage, 'Terminer l’essai');
  await textOf(phone, '.balance').toBe('100');

  await press(stage, 'Commencer');
  await winOnSeven();
  await textOf(stage, '.highlight').toBe('35 et la première place pour Léa !');
  await table.croupier('finish');
  await phone.locator('.phone-story').waitFor();
  await press(stage, 'Revanche');
  await press(stage, 'Lancer la revanche');
  await inPhase(phone, 'lobby');
  await textOf(phone, '.badge').toBe('Léa 100');
});
