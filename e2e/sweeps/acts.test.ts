import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { INTERVAL_MS, RESULT_MS } from '../../src/table/ritual/timing.ts';
import { CEREMONY } from '../../src/web/game/finale/ceremony.ts';
import { BIG_SCREEN, browserTest, device, inPhase, party, press, snap, tap, textOf } from '../support/browser.ts';
import { expectToFit } from '../support/expect-to-fit.ts';
import { accessibilityFaults } from '../support/inspect.ts';
import { holdPageTime } from '../support/page-time.ts';

const CALM = { reducedMotion: 'reduce' };
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const SIZES = [PHONE.viewport, { width: 1024, height: 768 }, BIG_SCREEN.viewport];
const NAMES = 'Marcelle,Les Loups,Marie-Charlotte,Karim,Chloé,Noé,Inès,William,Zoé,Hugo,Amina,Théo'.split(',');

/** A screen on which time passes only when the table's does. */
async function screenAt(url, kind = BIG_SCREEN) {
  const page = await device(kind, CALM);
  await page.addInitScript(holdPageTime);
  await page.goto(url);
  return page;
}

async function lookAt(page, moment) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expectToFit(page, `acts-${moment}-${size.width}`);
  }
  expect(await accessibilityFaults(page), moment).toEqual([]);
}

browserTest('an evening in three acts, with an interval held, to the finale, the CSV and paper', async () => {
  const { openTable, site, sit, numbers, skip, clock } = await party();
  const table = await openTable({ draws: 6, acts: 3, drawSeconds: 30, tapis: 'simple' }, NAMES.slice(0, -1));
  const address = `${site}/${table.code}`;
  const phone = await sit(table.code, NAMES.at(-1), PHONE, CALM);
  await phone.addInitScript(holdPageTime);
  await phone.reload();
  await phone.locator('.balance').waitFor();
  const desk = await screenAt(`${address}/croupier#${table.croupierToken}`);
  await inPhase(desk, 'lobby');
  const stage = await desk.context().newPage();
  await stage.addInitScript(holdPageTime);
  await stage.goto(`${address}/stage?wheel=flat`);
  await inPhase(stage, 'lobby');

  /** The 7 comes up, and is left in sight for `shownMs`. */
  async function draw(bets, shownMs = RESULT_MS) {
    const { round } = await table.view();
    for (const [seat, bet, stake] of bets) await table.send(table.seats[seat], { type: 'bet', round, bet, stake });
    numbers.push(7);
    await clock.advance(30_000 - RESULT_MS);
    await skip(table, shownMs);
  }

  await table.croupier('open');
  await textOf(stage, '.draw-notice').toBe('Acte I · Le Lever de rideau');
  await inPhase(phone, 'betting');
  await tap(phone, 'noir');
  await expect.poll(async () => (await table.view()).bets.length).toBe(1);
  await draw(
    [
      [0, '7', 2],
      [1, 'rouge', 5],
      [2, 'rouge', 5],
      [3, 'noir', 5],
    ],
    7_500,
  );
  await textOf(stage, '.winners').toBe('Ma Marcelle +70 70 et la première place pour Marcelle !');
  await textOf(stage, '.medallion').toBe('7');
  await textOf(stage, '.act-line').toContain('en tête : Marcelle (+70)');
  await lookAt(stage, 'winner');
  await skip(table, 2_500);

  await draw([[4, 'rouge', 10]]);
  const interval = (page) => page.getByRole('region', { name: 'Entracte' });
  for (const page of [stage, phone]) {
    await textOf(page, '.act-winner').toBe('L’acte I revient à Marcelle +70');
    await textOf(page, '.next-act').toContain('Acte II · La Valse des louis');
  }
  await lookAt(stage, 'interval');
  await expectToFit(phone, 'acts-interval-phone');
  expect(await accessibilityFaults(phone)).toEqual([]);
  await desk.getByRole('button', { name: 'Prolonger l’entracte' }).waitFor();
  await desk.getByRole('button', { name: /^Ouvrir l’acte\sII$/ }).waitFor();
  await press(stage, 'Prolonger l’entracte');
  await textOf(stage, '.banner').toContain('L’entracte dure jusqu’à « Reprendre ».');
  await skip(table, INTERVAL_MS + 2_000);
  const late = await screenAt(`${address}/stage?wheel=flat`);
  for (const page of [stage, phone, late]) await interval(page).getByText('Un jeton sur P12').waitFor();
  await late.close();
  await lookAt(stage, 'tip');
  const [chips, tapis] = await Promise.all(
    ['canvas', '.tapis'].map((part) => interval(stage).locator(part).boundingBox()),
  );
  expect(chips.x + chips.width / 2).toBeCloseTo(tapis.x + tapis.width / 2, -1);
  await expectToFit(phone, 'acts-tip-phone');
  await press(stage, 'Reprendre');
  await stage.getByRole('button', { name: 'Prolonger l’entracte' }).waitFor();
  await skip(table, INTERVAL_MS);

  await textOf(stage, '.act-line').toBe('Acte II · La Valse des louis tout le monde à égalité');
  await textOf(phone, '.own-act').toBe('Dans cet acte, tout le monde part à égalité.');
  await expectToFit(phone, 'acts-behind-phone');
  await draw([
    [1, '7', 1],
    [2, '7', 1],
  ]);
  await textOf(stage, '.act-winner').toBe('L’acte II revient à Les Loups Marie-Charlotte +35');
  await lookAt(stage, 'shared-interval');
  await skip(table, INTERVAL_MS);
  for (let left = 3; left > 0; left--) await draw([[3, 'rouge', 4]]);

  await skip(table, CEREMONY.scores);
  const winners = 'Acte I Marcelle +70 Acte II Les Loups et Marie-Charlotte +35 Acte III Karim +12';
  for (const page of [stage, phone, desk]) await textOf(page, '.act-winners').toBe(winners);
  await stage.locator('.awards').waitFor();
  await lookAt(stage, 'finale');
  const [file] = await Promise.all([desk.waitForEvent('download'), press(desk, /français \(CSV/)]);
  const rows = (await readFile(await file.path(), 'utf8')).split('\r\n');
  expect(rows.filter((row) => /"I+"$/.test(row)).map((row) => row.match(/".*?"/g).join(' '))).toEqual([
    '"Marcelle" "I"',
    '"Les Loups" "II"',
    '"Marie-Charlotte" "II"',
    '"Karim" "III"',
  ]);
  await desk.goto(`${site}/print?sheets=results&code=${table.code}`);
  await textOf(desk, '.kit-results .act-winners').toBe(winners);
  await snap(desk, 'acts-paper');
  await table.croupier('rematch');
  await press(stage, 'Parties précédentes');
  await textOf(stage, 'dialog .act-winners').toBe(winners);
});

browserTest('a shared screen has the winners and the interval, in large type', async () => {
  const { openTable, site, skip } = await party();
  const table = await openTable({ wheel: 'real', draws: 4, acts: 2, largeType: true }, NAMES.slice(0, 10));
  await table.croupier('open');
  for (const seat of [0, 1, 2]) await table.send(table.seats[seat], { type: 'bet', round: 1, bet: '7', stake: 1 });
  await table.croupier('launch', 'close', { type: 'result', number: 7 });
  await skip(table, 7_000);
  const page = await screenAt(`${site}/${table.code}/croupier#${table.croupierToken}`);
  await inPhase(page, 'result');
  await page.goto(`${site}/${table.code}/shared`);
  await press(page, 'Tous jouent ici');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await textOf(page, '.winners').toMatch(/Marcelle .* Les Loups .* Marie-Charlotte \+35 Joli coup/);
  expect(await page.locator('main[data-large-type]').count()).toBe(1);
  await lookAt(page, 'one-screen-winners');
  expect(await page.getByRole('button', { name: 'L’entracte arrive…' }).getAttribute('aria-disabled')).toBe('true');
  await skip(table, 3_000);
  await textOf(page, '.next-act').toContain('Le Bouquet final');
  await lookAt(page, 'one-screen-interval');
  await press(page, /^Ouvrir l’acte/);
  await inPhase(page, 'betting');
});
