import { expect } from 'vitest';
import { ANNOUNCED_BETS } from '../../src/rules/index.ts';
import { RESULT_MS } from '../../src/table/ritual/timing.ts';
import {
  BIG_SCREEN,
  browserTest,
  croupierTokenOf,
  inPhase,
  party,
  press,
  snap,
  tap,
  textOf,
} from '../support/browser.ts';
import { accessibilityFaults, layoutFaults } from '../support/inspect.ts';
import { stacksOn } from '../support/stacks.ts';

browserTest('the racetrack shows once the organiser turns it on, and one undo takes an announcement back', async () => {
  const { openTable, sit } = await party();
  const table = await openTable({ wheel: 'real' }, ['Ada', 'Bob']);
  const phone = await sit(table.code, 'Léa', undefined, { reducedMotion: 'reduce' });
  await table.croupier('open');
  await inPhase(phone, 'betting');
  expect(await phone.getByRole('button', { name: 'Voisins et finales' }).count()).toBe(0);
  await table.croupier({ type: 'configure', announced: true });
  await press(phone, 'Voisins et finales');
  await phone.locator('.racetrack').waitFor();
  const offered = await phone.locator('[data-announce]').evaluateAll((all) => all.map((each) => each.dataset.announce));
  expect(offered.sort()).toEqual(ANNOUNCED_BETS.map(({ id }) => id).sort());
  await phone.locator('[data-announce=orphelins]').focus();
  await snap(phone, 'phone-racetrack');
  expect([await layoutFaults(phone), await accessibilityFaults(phone)]).toEqual([[], []]);

  await press(phone, /Voisins du zéro/);
  await textOf(phone, '[data-announces=bet]').toBe('Misé : 9 jetons, Voisins du zéro. Vous avez 91 jetons.');
  await stacksOn(phone).toHaveLength(7);
  await press(phone, 'Annuler');
  await expect.poll(async () => (await table.view()).bets).toEqual([]);
});

browserTest.each([
  ['prison', /chance simple est bloquée/, /en prison/, '90'],
  ['partage', /moitié de chaque chance simple/, /partagées/, '95'],
  ['european', /toutes les mises sans le 0 perdent/, /^(?!.*chances)/, '90'],
])('%s is explained at the opening, and plays its zero on every screen', async (rules, explained, remark, chips) => {
  const { visit, sit, skip, table: tableAt } = await party();
  const stage = await visit('/', BIG_SCREEN);
  await stage.getByText('Réglages').click();
  await stage.getByLabel('Règle du zéro').selectOption(rules);
  await stage.getByLabel(/^Roulette/).selectOption('real');
  await textOf(stage, '.settings:last-of-type .hint').toMatch(explained);
  await press(stage, 'Ouvrir une table');
  const code = await stage.locator('.join-poster .code').innerText();
  const table = tableAt(code, await croupierTokenOf(stage, code));
  const phone = await sit(code, 'Léa');
  await table.croupier({ type: 'add-bots', count: 2 }, 'open');
  await inPhase(phone, 'betting');
  await press(phone, /^10\sjetons/);
  await tap(phone, 'rouge');
  await textOf(stage, '.rail').toContain('Léa 90');
  await table.croupier('launch', 'close', { type: 'result', number: 0 });
  await inPhase(stage, 'result');
  await textOf(stage, '.banner .aside').toMatch(remark);
  await skip(table, RESULT_MS);
  await textOf(phone, '.balance').toBe(chips);
  if (rules !== 'prison') return;

  await press(phone, /Laisser en jeu Elle vous est rendue/);
  await table.croupier('open', 'launch', 'close', { type: 'result', number: 1 });
  await skip(table, RESULT_MS);
  await textOf(phone, '.payments').toBe('Rouge 10 · libéré');
  await textOf(phone, '.balance').toBe('100');
});

browserTest('a double click answers one blocked stake, and not the next', async () => {
  const { openTable, sit, skip } = await party();
  const table = await openTable({ wheel: 'real' }, ['Ada', 'Bob']);
  const phone = await sit(table.code, 'Léa');
  await table.croupier('open');
  await inPhase(phone, 'betting');
  for (const bet of ['7', '8']) await tap(phone, bet);
  await expect.poll(async () => (await table.view()).bets.length).toBe(2);
  await table.croupier('launch', 'close', { type: 'result', number: 0 });
  await skip(table, RESULT_MS);
  // The clock is held, so that a slow machine cannot stretch the clicks apart. The page redraws in between.
  await phone.getByRole('button', { name: /moitié/ }).evaluate(async (button) => {
    window.holdTapClock();
    for (const click of [1, 2].map((detail) => new MouseEvent('click', { detail }))) {
      button.dispatchEvent(click);
      await new Promise(requestAnimationFrame);
    }
  });
  await expect.poll(async () => (await table.view()).choices.length).toBe(1);
  await textOf(phone, '.zero-choice p').toMatch(/^Plein 8/);
});
