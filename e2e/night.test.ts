import { expect } from 'vitest';
import { DROP_MS, HURRIED_RUN_MS, RESULT_MS } from '../src/table/ritual/timing.ts';
import { BIG_SCREEN, browserTest, inPhase, party, press, snap, tap, textOf } from './support/browser.ts';
import { stacksOn } from './support/stacks.ts';

browserTest('three phones, a spectator and the stage play through a zero to the ranking', async () => {
  const { visit, sit, clock, numbers, table: tableAt } = await party();
  const stage = await visit('/', BIG_SCREEN);
  expect(await stage.evaluate(() => isSecureContext)).toBe(false);
  await press(stage, 'Ouvrir une table');
  await inPhase(stage, 'lobby');
  const code = await stage.locator('.code').innerText();
  const table = tableAt(code);

  const phones = [await sit(code, 'Léa'), await sit(code.toLowerCase(), 'Karim'), await sit(code, 'Chloé')];
  const [lea, karim, chloe] = phones;
  const spectator = await visit(`/${code}`);
  await press(spectator, 'Regarder la partie');
  await textOf(stage, '.progress').toContain('1 spectateur');
  await snap(stage, 'stage-lobby');
  await snap(lea, 'phone-lobby');
  await press(stage, 'Commencer');

  async function draw(number) {
    numbers.push(number);
    for (const phone of phones) await press(phone, 'Prêt');
    await inPhase(stage, 'spinning');
    await clock.advance(HURRIED_RUN_MS);
    for (const page of [stage, lea]) await inPhase(page, 'closed');
    await clock.advance(DROP_MS);
    for (const page of [stage, spectator, ...phones]) await inPhase(page, 'result');
  }

  for (const phone of phones) {
    await inPhase(phone, 'betting');
    await press(phone, /^5\sjetons/);
  }
  await tap(lea, '17');
  await tap(karim, '8');
  await tap(chloe, 'pair');
  await tap(chloe, 'C1-C2');
  await press(chloe, 'Annuler');
  await stacksOn(spectator).toHaveLength(3);
  await snap(lea, 'phone-betting');
  await snap(stage, 'stage-betting');

  await draw(0);
  await textOf(stage, '.call').toBe('0 Zéro !');
  await textOf(chloe, '.payments').toBe('Pair 5 · perdu −5');
  await snap(lea, 'phone-zero');
  await snap(stage, 'stage-zero');
  await press(lea, /Laisser en jeu/);
  await press(karim, /Retirer la moitié/);
  await textOf(karim, '.balance').toBe('97½');
  await expect.poll(async () => (await table.view()).choices).toEqual([]);

  await clock.advance(RESULT_MS);
  await lea.reload();
  for (const phone of phones) await inPhase(phone, 'betting');
  await stacksOn(lea, '17').toMatchObject([{ blocked: true }]);
  await press(chloe, 'Rejouer');
  await draw(17);
  await textOf(lea, '.payments').toBe('Plein 17 5 · gagné +175');
  await textOf(stage, '.call').toBe('17 Noir, impair et manque !');
  await textOf(stage, '.rail').toContain('Léa 275 +175');
  await snap(lea, 'phone-result');
  await snap(spectator, 'spectator-result');
  await snap(stage, 'stage-result');

  const [desk] = await Promise.all([
    stage.context().waitForEvent('page'),
    stage.getByRole('link', { name: 'Pupitre' }).click(),
  ]);
  await press(desk, 'Terminer la partie');
  await desk.getByRole('dialog').getByRole('button', { name: 'Terminer la partie' }).click();
  for (const page of [stage, spectator, ...phones]) {
    await inPhase(page, 'finished');
    await textOf(page, '.standings').toBe('1 L Léa 275 2 K Karim 97½ 3 C Chloé 90');
  }
  await snap(stage, 'stage-finished');
  await snap(karim, 'phone-finished');
});

browserTest('one person tries it with bots, in English, with no stage', async () => {
  const { visit, clock, numbers } = await party();
  const phone = await visit('/', undefined, { locale: 'en-GB' });
  await snap(phone, 'phone-home');
  await press(phone, 'Try it with bots');
  await press(phone, 'Start');
  await inPhase(phone, 'betting');
  await textOf(phone, 'h1').toBe('Faites vos jeux !');
  await press(phone, /^10\schips/);
  await tap(phone, 'rouge');
  await tap(phone, '7');
  await textOf(phone, '.notices').toBe('The ceiling is 10 per draw.');
  numbers.push(7);
  await clock.advance(30_000);
  await inPhase(phone, 'closed');
  await phone.locator('.wheel').waitFor();
  await snap(phone, 'phone-closed');
  await clock.advance(5_000);
  await textOf(phone, '.balance').toBe('110');
  await press(phone, /Players and menu/);
  await expect.poll(() => phone.locator('.standings li').count()).toBe(5);
  await snap(phone, 'phone-menu');
});

browserTest('a double tap on Join takes one seat, and the 13th is offered to watch', async () => {
  const { openTable, visit } = await party();
  const table = await openTable({ bots: 11 }, []);
  const phone = await visit(`/${table.code}`);
  await phone.getByLabel('Votre nom').fill('Léa');
  await snap(phone, 'phone-join');
  await phone.getByRole('button', { name: 'Prendre place' }).dblclick();
  await inPhase(phone, 'lobby');
  expect((await table.view()).players.filter(({ bot }) => !bot)).toHaveLength(1);

  const late = await visit(`/${table.code}`);
  await textOf(late, '.problem').toBe('Les 12 places sont prises, mais vous pouvez regarder.');
  await press(late, 'Regarder la partie');
  await inPhase(late, 'lobby');
});

browserTest('the desk leads a real wheel, and a stage without the token has no controls', async () => {
  const { openTable, visit } = await party();
  const table = await openTable();
  const desk = await visit(`/${table.code}/croupier#${table.croupierToken}`);
  const stage = await visit(`/${table.code}/stage`, BIG_SCREEN);
  await press(desk, 'Commencer');
  expect(new URL(desk.url()).hash).toBe('');
  await textOf(desk, '.to-say').toBe('Faites vos jeux !');
  await snap(desk, 'desk-betting');
  await press(desk, 'Lancer la bille');
  await desk.reload();
  await press(desk, /Rien ne va plus/);
  await press(desk, '20');
  await textOf(desk, '.number-pad > p').toBe('20, noir, pair et passe !');
  await snap(desk, 'desk-pad');
  await press(desk, 'Valider le 20');
  await textOf(stage, '.last-numbers').toBe('20');
  expect(await stage.locator('.controls').count()).toBe(0);
  await expect.poll(() => stage.locator('.qr').isVisible()).toBe(true);
});

browserTest('a phone with no storage keeps its seat through a reload', async () => {
  const { openTable, visit } = await party();
  const table = await openTable();
  const phone = await visit('/');
  await phone.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Refused', 'SecurityError');
      },
    });
  });
  await phone.reload();
  await phone.getByLabel('Code de la table').fill(` ${table.code.toLowerCase()} `);
  await phone.keyboard.press('Enter');
  await phone.getByLabel('Votre nom').fill('Léa');
  await phone.keyboard.press('Enter');
  await inPhase(phone, 'lobby');
  await phone.reload();
  await textOf(phone, '.badge').toBe('Léa 100');
});
