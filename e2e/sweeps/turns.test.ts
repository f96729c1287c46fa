import { expect } from 'vitest';
import { DROP_MS, HURRIED_RUN_MS, RESULT_MS } from '../../src/table/ritual/timing.ts';
import { TAP_GUARD_MS } from '../../src/web/ui/tap-guard.ts';
import {
  BIG_SCREEN,
  browserTest,
  centreOf,
  croupierTokenOf,
  inPhase,
  party,
  press,
  tap,
  textOf,
} from '../support/browser.ts';
import { expectToFit } from '../support/expect-to-fit.ts';
import { accessibilityFaults, controlFaults } from '../support/inspect.ts';
import { BOARD, PHONE, TABLET } from '../support/launch.ts';
import { turnOf } from '../support/turns.ts';

const TEN = 'Marcelle Roger Yvette Jean-Baptiste Odette Lucien Simone André Paulette Gaston'.split(' ');
const FORTY = ['A.', 'B.', 'C.', 'D.'].flatMap((initial) =>
  'Léa Karim Marie-Charlotte Tom Zoé Hugo Inès Max Lou Sacha'.split(' ').map((name) => `${name} ${initial}`),
);
const TEAMS = 'Aigle Bison Castor Dauphin Faucon Guépard Hibou Jaguar'.split(' ');
const THREE = ['Léa', 'Karim', 'Tom'];
const BETS = ['rouge', 'rouge', '17', 'noir', 'pair', 'manque', '7', 'impair', 'passe', '32'];
const SIZES = [BIG_SCREEN.viewport, TABLET.viewport, { width: 390, height: 664 }];

/** Runs in the page: counts what a finger does, and notes what a voice is asked to say. */
function watch() {
  window.taps = 0;
  addEventListener('pointerdown', () => (window.taps += 1), true);
  window.said = [];
  const voice = { name: 'Amélie', voiceURI: 'Amélie', lang: 'fr-FR', localService: true };
  window.SpeechSynthesisUtterance = function Utterance(text) {
    this.text = text;
  };
  function speak(utterance) {
    window.said.push(utterance.text);
    utterance.onstart?.();
  }
  Object.defineProperty(window, 'speechSynthesis', { value: { getVoices: () => [voice], cancel() {}, speak } });
}

/** From the home page to the first turn. */
async function evening(kind, audience, names, setUp = async () => {}) {
  const night = await party();
  const page = await night.visit('/healthz', kind, { reducedMotion: 'reduce' });
  await page.addInitScript(watch);
  await page.goto(night.site);
  await page.getByRole('radio', { name: audience }).check();
  await setUp(page);
  await press(page, 'Jouer sur un seul écran');
  await page.locator('textarea').fill(names.join('\n'));
  await press(page, 'Commencer');
  await inPhase(page, 'betting');
  const [, code] = new URL(page.url()).pathname.split('/');
  const table = night.table(code, await croupierTokenOf(page, code));
  async function stakes() {
    const { bets, players } = await table.view();
    return bets.map(({ player, bet, stake }) => `${players.find(({ id }) => id === player).name} ${bet} ${stake}`);
  }
  return { ...night, page, table, stakes: () => expect.poll(stakes) };
}

const gold = (page) => page.locator('main .button.primary:visible');

async function look(page, moment) {
  const own = page.viewportSize();
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await page.locator(size.width > 1400 ? '.stage' : '.shared-phone').waitFor();
    await expectToFit(page, `turns-${moment}-${size.width}`);
    expect.soft(await controlFaults(page), `${moment} ${size.width}`).toEqual([]);
  }
  await page.setViewportSize(own);
  await page.locator(own.width > 1400 ? '.stage' : '.shared-phone').waitFor();
  expect.soft(await accessibilityFaults(page), moment).toEqual([]);
}

/** Plays from the first turn to the next draw's, or to the end, by the gold button alone. Returns the taps taken. */
async function playDraw({ page, numbers, clock, table, skip }, seats, { takeTurn, picture, minutes = 0 }) {
  const before = await page.evaluate(() => window.taps);
  for (const [index, name] of seats.entries()) {
    await turnOf(page, name);
    if (picture && index === 5) await look(page, `${picture}-turn`);
    await (takeTurn ?? tap)(page, BETS[index]);
  }
  await expect.poll(async () => (await table.view()).bets.length).toBe(seats.length);
  if (picture) await look(page, `${picture}-played`);
  await clock.advance(minutes * 60_000);
  numbers.push(7);
  for (const phase of ['spinning', 'closed']) {
    await gold(page).click();
    await inPhase(page, phase);
  }
  await clock.advance(DROP_MS);
  await inPhase(page, 'result');
  if (/entracte/.test(await gold(page).innerText())) {
    await skip(table, RESULT_MS);
    await page.getByRole('region', { name: 'Entracte' }).waitFor();
  }
  await gold(page).click();
  await page.locator('main:not([data-phase=result])').waitFor();
  return (await page.evaluate(() => window.taps)) - before;
}

async function playToPodium(night, seats, options) {
  const taps = [await playDraw(night, seats, options)];
  while ((await night.table.view()).phase !== 'finished')
    taps.push(await playDraw(night, seats, { ...options, picture: undefined }));
  await night.page.locator('.podium').waitFor();
  return taps;
}

browserTest('forty children play on one laptop to the podium, at 11 taps a draw', { timeout: 300_000 }, async () => {
  const night = await evening(BOARD, 'Enfants', FORTY);
  await textOf(night.page, '.banner .turn').toBe('Léa A. pour l’équipe Aigle');
  await expect.poll(() => night.page.evaluate(() => window.said)).toContain('À vous, Léa A., pour l’équipe Aigle');
  const taps = await playToPodium(night, TEAMS, { picture: 'children', minutes: 6 });
  expect(new Set(taps)).toEqual(new Set([11]));
  await textOf(night.page, '.podium [data-rank="1"]').toContain('Hibou');
});

browserTest('ten seniors play on one tablet to the podium, and nothing is timed', { timeout: 300_000 }, async () => {
  const night = await evening(TABLET, 'Seniors', TEN);
  await night.clock.advance(10 * 60_000);
  expect(await night.table.state()).toMatchObject({ phase: 'betting', closesAt: null });
  const { width, height } = await night.page.locator('[data-bet="17"]').boundingBox();
  expect(Math.min(width, height)).toBeGreaterThan(64);
  expect(await playToPodium(night, TEN, { picture: 'seniors' })).toEqual(Array(21).fill(TEN.length + 3));
  await textOf(night.page, '.podium [data-rank="1"]').toContain('Simone');
});

browserTest('on the full tapis a draw takes 19 taps, and each team keeps its chip', { timeout: 120_000 }, async () => {
  const night = await evening(BOARD, 'Amis, famille', FORTY);
  async function takeTurn(page, bet) {
    expect(await gold(page).count()).toBe(0);
    await tap(page, bet);
    await expect.poll(() => gold(page).allInnerTexts()).toEqual(['Prêt']);
    await gold(page).click();
  }
  await press(night.page, '5 jetons');
  expect(await playDraw(night, TEAMS, { takeTurn, picture: 'full' })).toBe(19);
  for (const name of ['Aigle', 'Bison']) {
    await turnOf(night.page, name);
    await takeTurn(night.page, '17');
  }
  await night.stakes().toEqual(['Aigle 17 5', 'Bison 17 1']);
});

browserTest.for([BOARD, PHONE])('a double tap bets once, and the way back moves the bet (%#)', async (kind) => {
  const { page, stakes } = await evening(kind, 'Enfants', THREE);
  await turnOf(page, 'Léa');
  await page.evaluate(() => window.holdTapClock());
  const pass = (ms) => page.evaluate((passed) => window.passTapTime(passed), ms);
  await tap(page, 'rouge');
  for (const bet of ['rouge', 'noir']) {
    await pass(200);
    await page.touchscreen.tap(...Object.values(await centreOf(page, bet)));
    expect(await page.locator('[data-turn]').count()).toBe(0);
  }
  await pass(TAP_GUARD_MS);
  await turnOf(page, 'Karim');
  await tap(page, 'rouge');
  await stakes().toEqual(['Léa rouge 2', 'Karim rouge 2']);

  await pass(TAP_GUARD_MS);
  await press(page, 'Retour à Karim');
  await pass(TAP_GUARD_MS);
  await turnOf(page, 'Karim');
  await tap(page, '17');
  await pass(TAP_GUARD_MS);
  await turnOf(page, 'Tom');
  await stakes().toEqual(['Léa rouge 2', 'Karim 17 2']);
});

browserTest('launching early names those who have not bet, and the screen can change its tapis', async () => {
  const { page, stakes } = await evening(BOARD, 'Enfants', [...THREE, 'Zoé']);
  await press(page, 'Passer');
  await press(page, 'Miser pour Tom');
  await tap(page, '17');
  await turnOf(page, 'Karim');
  await press(page, 'Lancer la bille');
  await textOf(page, 'dialog p').toBe('Pas encore de mise pour Karim et Zoé.');
  expect(await page.locator('[data-turn]').count()).toBe(0);
  await press(page, 'Annuler');
  await press(page, 'Tapis complet');
  await page.locator('dialog .primary').click();
  await turnOf(page, 'Karim');
  await tap(page, 'C1');
  await stakes().toEqual(['Tom 17 2', 'Karim C1 1']);
  await press(page, 'Lancer la bille');
  await press(page, 'Lancer quand même');
  await textOf(page, 'main .primary').toBe('Rien ne va plus !');
  expect(await page.locator('[data-turn]').count()).toBe(0);
});

browserTest('a keyboard runs a draw, and the choices after its zero', async () => {
  const { page, stakes, numbers, clock, table } = await evening(BOARD, 'Enfants', THREE);
  const before = await page.evaluate(() => window.taps);
  const key = (name) => page.keyboard.press(name);
  await turnOf(page, 'Léa');
  while (!(await page.evaluate(() => document.activeElement.matches('[data-bet]')))) await key('Tab');
  await key('ArrowRight');
  const bet = await page.locator(':focus').getAttribute('data-bet');
  for (const [pressed, next] of [
    ['Enter', 'Karim'],
    ['PageDown', 'Tom'],
    ['PageUp', 'Karim'],
    ['Enter', 'Tom'],
  ]) {
    await key(pressed);
    await turnOf(page, next);
  }
  await key('PageDown');
  await stakes().toEqual([`Léa ${bet} 2`, `Karim ${bet} 2`]);
  numbers.push(0);
  for (const phase of ['spinning', 'closed']) {
    await page.locator('.primary[aria-disabled=false]').waitFor();
    await key('PageDown');
    await inPhase(page, phase);
  }
  await clock.advance(DROP_MS);
  await textOf(page, '.panel').toMatch(/^Léa Votre mise est bloquée/);
  expect(await gold(page).count()).toBe(0);
  await key('PageDown');
  await textOf(page, '.panel').toMatch(/^Karim Votre mise est bloquée/);
  for (const name of ['Tab', 'Tab', 'Enter']) await key(name);
  await stakes().toEqual([`Léa ${bet} 2`]);
  await gold(page).waitFor();
  await key('PageDown');
  await turnOf(page, 'Léa');
  expect([(await table.view()).round, await page.evaluate(() => window.taps)]).toEqual([2, before]);
});

browserTest('an automatic croupier closes soon after the last turn, and the turns start again', async () => {
  const { page, clock, numbers, table } = await evening(BOARD, 'Enfants', THREE, async (home) => {
    await home.getByText('Réglages').click();
    for (const croupier of ['human', 'auto']) await home.getByLabel('Croupier').selectOption(croupier);
  });
  const { closesAt } = await table.state();
  for (const name of THREE) {
    await turnOf(page, name);
    await tap(page, 'rouge');
  }
  await expect.poll(() => clock.advance(0).then(async () => (await table.state()).closesAt)).toBeLessThan(closesAt);
  numbers.push(7);
  await clock.advance(HURRIED_RUN_MS + DROP_MS + RESULT_MS);
  await turnOf(page, 'Léa');
  expect((await table.view()).history).toEqual([7]);
});
