import { expect } from 'vitest';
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
  const table = await openTable({ wheel: 'real', minutes: null, ...settings });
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
  return stage;
}

/** Turns every page, checks that it fits, and returns what each says. */
async function read(page, name, sizes = PROJECTORS) {
  const texts = [];
  await page.locator('.debrief-page strong, .debrief-empty').waitFor();
  for (const tab of await page.locator('.debrief nav button').all()) {
    await tab.click();
    for (const size of sizes) {
      await page.setViewportSize(size);
      const label = `debrief-${name}-${texts.length + 1}-${size.width}`;
      expect.soft(await layoutFaults(page), label).toEqual([]);
      await snap(page, label);
      const hidden = await page.locator('.debrief').evaluate((each) => each.scrollHeight - each.clientHeight);
      if (sizes === PROJECTORS) expect.soft(hidden, label).toBe(0);
    }
    texts.push((await page.locator('.debrief > :last-child').innerText()).replace(/\s+/g, ' '));
  }
  return texts;
}

browserTest('a night that the players won still teaches that the bank wins, in both languages', async () => {
  const numbers = [17, 17, 2, 4, 0, 1, ...Array.from({ length: 24 }, (_, draw) => 1 + ((7 * draw) % 36))];
  const stakes = (draw) => [['rouge', 10], ['M12', 5], ...(draw % 10 === 0 ? [['17', 5]] : [])];
  const stage = await lessonOf(numbers, stakes, { chips: 500, maxPerDraw: 20 });
  const [tonight, longRun, zero, systems] = await read(stage, 'fr');
  expect(tonight).toMatch(/les joueurs ont gagné \d+ jetons.*mises : 465 jetons en 30 tirages/);
  // 450 / 37, since the pleins give it nothing.
  expect(tonight).toContain('En moyenne, la banque gagne 12,2 jetons par soirée.');
  expect(longRun).toMatch(/pour les joueurs Après 10 000 soirées 2,\d pour la banque Prévu par le calcul 2,6 pour/);
  expect(longRun).toContain('À la longue, c’est la banque qui gagne.');
  expect(zero).toMatch(/après un zéro 0 jeton .* moitié 1,4 jeton Au casino.* 2,7 jetons/);
  expect(systems).toContain('Elle craque après le tirage 5 : la table interdit');

  await stage.reload();
  await press(stage, TITLE);
  await textOf(stage, '.debrief-page').toBe(tonight);
  expect(await accessibilityFaults(stage)).toEqual([]);
  await press(stage, 'Retour au podium');

  await stage.locator('.tools > button').first().click();
  await press(stage, 'What the night taught');
  expect((await read(stage, 'en'))[0]).toContain('On average, the bank wins 12.2 chips a night.');
  await stage.keyboard.press('Escape');
  await expect.poll(() => stage.locator('.debrief').isVisible()).toBe(false);
});

browserTest.each([
  {
    name: 'pleins',
    stakes: [
      ['7', 300_000],
      ['8', 20_000],
    ],
    settings: { chips: 1_000_000 },
    says: [/la banque a gagné 960 000 jetons.*Au casino, elle gagnerait 25 946 jetons/, /aucun avantage/, /./, /./],
  },
  {
    name: 'tie',
    stakes: [
      ['rouge', 10],
      ['noir', 10],
    ],
    settings: { rules: 'prison' },
    says: [/sont à égalité.*Les joueurs gagnent 0 soirée/, /0 pour chacun.*c’est la banque qui gagne/, /martingale/],
  },
  { name: 'no-bet', stakes: [], says: [/^Personne n’a misé[^.]*\.$/, /Au casino/, /martingale/] },
])('the lesson reads true: $name', async ({ name, stakes, settings, says }) => {
  const stage = await lessonOf([1, 2, 3], () => stakes, settings);
  expect(await read(stage, name)).toEqual(says.map((pattern) => expect.stringMatching(pattern)));
});

browserTest('the one file replays the nights on a phone, and answers a tap meanwhile', async () => {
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
  await page.locator('.debrief progress').waitFor();
  await page.clock.runFor(400);
  await press(page, /À la longue/);
  await textOf(page, '.debrief-words').toMatch(/une à une.* [1-9]\d+ soirées sur 10 000…$/);
  await snap(page, 'debrief-progress');
  await page.clock.resume();
  await press(page, /Ce soir/);
  const [tonight] = await read(page, 'phone', [page.viewportSize()]);
  expect(tonight).toContain('mises : 1 jeton en 1 tirage');
});
