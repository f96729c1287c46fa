import { readFile } from 'node:fs/promises';
import Papa from 'papaparse';
import { expect } from 'vitest';
import { AUDIENCES } from '../../src/table/audiences.ts';
import { seededRandom } from '../../src/table/random.ts';
import { CEREMONY } from '../../src/web/game/finale/ceremony.ts';
import {
  BIG_SCREEN,
  browserTest,
  device,
  inPhase,
  party,
  press,
  skipInPage,
  snap,
  tap,
  textOf,
} from '../support/browser.ts';
import { accessibilityFaults, layoutFaults } from '../support/inspect.ts';
import { FILE } from '../support/launch.ts';
import { launchAnyway, turnOf } from '../support/turns.ts';

const TITLE = 'Ce que la soirée nous apprend';
const PROJECTORS = [
  { width: 1024, height: 768 },
  { width: 1920, height: 1080 },
];

/** Plays these numbers, with `stakesAt(draw)` as each player's `[bet, stake]`, and opens the lesson on a stage. */
async function lessonOf(numbers, stakesAt, settings = {}) {
  const { openTable, visit, clock } = await party();
  const table = await openTable({ wheel: 'real', ...settings, minutes: null });
  for (const [index, number] of numbers.entries()) {
    await table.croupier('open');
    for (const [seat, [bet, stake]] of stakesAt(index).entries()) {
      await table.send(table.seats[seat], { type: 'bet', round: index + 1, bet, stake });
    }
    await table.croupier('launch', 'close', { type: 'result', number });
    await clock.advance(200);
  }
  await table.croupier('finish');
  await clock.advance(CEREMONY.scores);
  const stage = await visit(`/${table.code}/stage`, BIG_SCREEN, { reducedMotion: 'reduce' });
  await press(stage, TITLE);
  return { stage, table, visit };
}

/** Reveals all of the first page, then turns every page, checks that it fits, and returns what each says. */
async function read(page, name, sizes = PROJECTORS) {
  const texts = [];
  for (let step = 0; step < 5; step += 1) await page.locator('.debrief-bet').getByRole('button').click();
  for (const tab of await page.locator('.debrief nav button').all()) {
    await tab.click();
    await page.locator('.debrief-page strong').waitFor();
    for (const size of sizes) {
      await page.setViewportSize(size);
      const label = `debrief-${name}-${texts.length + 1}-${size.width}`;
      expect.soft(await layoutFaults(page), label).toEqual([]);
      await snap(page, label);
      const hidden = await page.locator('.debrief').evaluate((each) => each.scrollHeight - each.clientHeight);
      if (size.width > size.height) expect.soft(hidden, label).toBe(0);
    }
    texts.push((await page.locator('.debrief-page').innerText()).replace(/\s+/g, ' '));
  }
  return texts;
}

async function downloadBets(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.locator('[data-export=bets]').click()]);
  return Papa.parse(await readFile(await file.path(), 'utf8'), { header: true, skipEmptyLines: true }).data;
}

browserTest('a class goes from its game to the lesson, the CSV and the worksheet', async () => {
  const random = seededRandom(25);
  const numbers = [17, 17, 2, 4, 0, 1, ...Array.from({ length: 36 }, () => random(36) + 1)];
  const stakes = (draw) => [['rouge', 10], ['M12', 5], ...(draw % 10 === 0 ? [['17', 5]] : [])];
  const { stage, table, visit } = await lessonOf(numbers, stakes, { ...AUDIENCES.class, chips: 500 });
  const gains = (await table.view()).players.map(({ name, chips }) => [name, chips - 500]);
  await textOf(stage, '.debrief-bet table').toMatch(/Gagné : 18 numéros \? \? \? Perdu : 19 numéros \? \? \?$/);
  const [bet, frequencies, nights, longRun] = await read(stage, 'fr', [{ width: 390, height: 664 }, ...PROJECTORS]);
  expect(bet).toContain('l’espérance du gain est 18/37 − 19/37 = −1/37');
  expect(bet.replaceAll('−', '-').replace('+', '')).toContain(
    `420 jetons misés : Ce soir ${gains[0][1]} Théorie -11,4`,
  );
  expect(frequencies).toMatch(/En 42 tirages.* 1,1 fois en théorie.*Zéro Ce soir 1 Théorie 1,1/);
  // 655 / 37.
  expect(nights).toMatch(/Ce soir \S+ Simulation \S+ Théorie \+17,7.*655 jetons en 42 tirages.*19 fois sur 20/);
  expect(longRun).toMatch(/Simulation \+2,\d Théorie \+2,7.*c’est la banque qui gagne/);
  for (const tab of await stage.locator('.debrief nav button').all()) {
    await tab.click();
    expect(await accessibilityFaults(stage)).toEqual([]);
  }

  const [paper] = await Promise.all([
    stage.context().waitForEvent('page'),
    stage.getByRole('link', { name: 'Fiche d’exercices' }).click(),
  ]);
  await textOf(paper, '[data-sheet=worksheet]').toMatch(/« Douzaine 13 à 24 » couvre 12 numéros(?!.*\/37)/);
  await textOf(paper, '.kit-slot:last-child').toMatch(
    /Corrigé.*\+24.*−10.*\+68.*24\/37 − 25\/37 = −1\/37.*210 × \(−1\/37\) ≈ −5,7/,
  );
  const spare = await paper
    .locator('.kit-area')
    .evaluateAll((all) => all.map((each) => each.clientHeight - each.scrollHeight));
  expect(spare).toEqual([0, 0]);
  await paper.setViewportSize({ width: 1300, height: 2400 });
  await snap(paper, 'worksheet');
  expect((await paper.pdf({ preferCSSPageSize: true })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
  expect(await accessibilityFaults(paper)).toEqual([]);
  await paper.close();

  await press(stage, 'Retour au podium');
  await stage.locator('.tools > button').first().click();
  await press(stage, 'What the night taught');
  await stage.getByLabel('Stake 1 chip on').selectOption('17');
  expect((await read(stage, 'en'))[0]).toContain('35/37 − 36/37 = −1/37');
  await stage.keyboard.press('Escape');
  await expect.poll(() => stage.locator('.debrief').isVisible()).toBe(false);

  const desk = await visit(`/${table.code}/croupier#${table.croupierToken}`, BIG_SCREEN, { locale: 'en-GB' });
  const rows = await downloadBets(desk);
  expect(rows).toHaveLength(89);
  const gainOf = (name) => rows.filter(({ Name }) => Name === name).reduce((sum, { Net }) => sum + Number(Net), 0);
  expect(gains.map(([name]) => [name, gainOf(name)])).toEqual(gains);
  await desk.getByRole('link', { name: 'Worksheet' }).waitFor();

  await table.croupier('rematch', 'open');
  await inPhase(stage, 'betting');
  await desk.goto(new URL(await desk.getByRole('link', { name: 'Worksheet' }).getAttribute('href'), desk.url()).href);
  await textOf(desk, '.kit-slot:last-child').toContain('210 × (−1/37) ≈ −5.7');
});

browserTest.each([
  {
    name: 'pleins',
    stakes: [
      ['7', 300_000],
      ['8', 20_000],
    ],
    settings: { chips: 1_000_000 },
    bet: '7',
    says: [
      /35\/37 − 35\/37 \+ 0 = 0.*Ce soir −900 000 Théorie 0.*−1\/74.*−1\/37/,
      /./,
      /Ce soir \+960 000/,
      /aucun avantage/,
    ],
  },
  {
    name: 'tie',
    stakes: [
      ['rouge', 10],
      ['noir', 10],
    ],
    settings: { rules: 'prison' },
    says: [/18\/37 − 18\/37 − 1\/74 = −1\/74/, /./, /Une égalité/, /Ce soir 0 .*c’est la banque qui gagne/],
  },
  { name: 'no-bet', stakes: [], says: [/personne n’a joué cette mise/, /Jamais sortis Ce soir 34/] },
])('the lesson reads true: $name', async ({ name, stakes, settings, bet = 'rouge', says }) => {
  const { stage } = await lessonOf([1, 2, 3], () => stakes, settings);
  await stage.getByLabel('Misons 1 jeton sur').selectOption(bet);
  expect(await read(stage, name)).toEqual(says.map((pattern) => expect.stringMatching(pattern)));
});

browserTest('the one file replays the nights on a phone, answers a tap meanwhile, and has both exports', async () => {
  const page = await device();
  await page.clock.install();
  await page.goto(FILE.href);
  await press(page, 'Jouer sur un seul écran');
  await page.locator('textarea').fill('Léa\nKarim\nTom');
  await press(page, 'Commencer');
  await turnOf(page, 'Léa');
  await tap(page, 'rouge');
  await textOf(page, '.balance').toBe('99');
  await press(page, 'Prêt');
  await launchAnyway(page);
  await press(page, /Rien ne va plus/);
  await inPhase(page, 'closed');
  await skipInPage(page, 15_000);
  await press(page, 'Joueurs et menu');
  await press(page, 'Terminer la partie');
  await page.getByRole('dialog').getByRole('button', { name: 'Terminer la partie' }).last().click();
  await page.locator('.podium').waitFor();
  await skipInPage(page, CEREMONY.scores);
  await page.locator('.to-debrief').waitFor();

  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await press(page, TITLE);
  await press(page, /D’autres soirées/);
  await page.clock.runFor(400);
  await page.locator('.debrief progress').waitFor();
  await press(page, /À la longue/);
  await textOf(page, '.debrief-words').toMatch(/une à une.* [1-9]\d+ soirées sur 10 000…$/);
  await page.clock.resume();
  await press(page, /Une mise/);
  const [, , nights] = await read(page, 'phone', [page.viewportSize()]);
  expect(nights).toContain('mises : 1 jeton en 1 tirage');
  expect(await downloadBets(page)).toMatchObject([{ Tirage: '1', Nom: 'Léa', Pari: 'Rouge', Mise: '1' }]);
  await page.getByRole('link', { name: 'Fiche d’exercices' }).click();
  await page.getByRole('heading', { name: 'Corrigé' }).waitFor();
});
