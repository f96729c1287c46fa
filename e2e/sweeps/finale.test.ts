import { expect } from 'vitest';
import { seededRandom } from '../../src/table/random.ts';
import { CEREMONY } from '../../src/web/game/finale/ceremony.ts';
import { BIG_SCREEN, browserTest, inPhase, party, snap, textOf } from '../support/browser.ts';

const CALM = { reducedMotion: 'reduce' };

/** Plays one draw on a real wheel. Each stake is `[seat, position, chips]`. */
async function play(table, round, number, stakes) {
  await table.croupier('open');
  for (const [seat, bet, stake] of stakes) await table.send(table.seats[seat], { type: 'bet', round, bet, stake });
  await table.croupier('launch', 'close', { type: 'result', number });
}

/** What is off the screen, out of its panel, or on top of something else. */
const misplaced = (page) =>
  page.evaluate(() => {
    const boxes = (selector) =>
      [...document.querySelectorAll(selector)].map((each) => ({
        text: each.textContent,
        box: each.getBoundingClientRect(),
      }));
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return [
      '.stage > header h1, .banner h2, .join-corner, .podium > li, .chart, .awards > li, .standings li, .history',
      '.line-ends > b, .chart > h3, .chart > .span, .awards > li, .standings li',
    ].flatMap((selector) =>
      boxes(selector)
        .filter(({ box }, index, all) => {
          const outside = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
          return outside || all.slice(0, index).some((other) => overlap(box, other.box));
        })
        .map(({ text }) => text),
    );
  });

browserTest('the ranking needs no story, and the chart and awards show when it gets through', async () => {
  const { openTable, visit, skip } = await party();
  const table = await openTable();
  await play(table, 1, 8, [
    [0, 'rouge', 40],
    [1, 'noir', 10],
  ]);
  await play(table, 2, 17, [
    [0, 'noir', 50],
    [2, '17', 5],
  ]);
  const stage = await visit(`/${table.code}/stage`, BIG_SCREEN);
  await stage.route('**/story', (route) => route.abort());
  await Promise.all([stage.waitForEvent('requestfailed'), table.croupier('finish')]);
  await skip(table, CEREMONY.scores);
  await textOf(stage, '.standings').toBe('1 C Cyd 275 2 A Ada 110 2 B Bob 110');
  await textOf(stage, '.podium').toBe('C Cyd 1 275 A B Ada Bob 2 110');
  expect(await stage.locator('.chart').count()).toBe(0);

  await stage.unroute('**/story');
  await textOf(stage, '.awards').toBe(
    'Le gros coup C Cyd +175 d’un coup, quand le 17 est sorti La remontée A Ada De 60 à 110 jetons',
  );
  await textOf(stage, '.line-ends').toBe('C A B');
  await textOf(stage, '.chart ul').toContain('Ada : 100 au départ, 60 au plus bas, 110 au plus haut, 110 à la fin.');
  await snap(stage, 'finale-three');

  const animations = () =>
    stage
      .locator('main *')
      .evaluateAll((all) => all.filter((each) => getComputedStyle(each).animationName !== 'none').length);
  expect(await animations()).toBeGreaterThan(0);
  await stage.emulateMedia(CALM);
  await stage.reload();
  await stage.locator('.awards').waitFor();
  expect(await animations()).toBe(0);
});

browserTest('twelve long names, their lines and the awards all fit the stage', async () => {
  const { openTable, visit, clock } = await party();
  const firstNames = 'Marie Maxime Léa Karim Chloé Noé Inès William Zoé Hugo Amina Théo'.split(' ');
  const names = firstNames.map((name) => `${name} de Montmorency-Beaumont`.slice(0, 24));
  const table = await openTable({ wheel: 'real', minutes: null, autoAdvances: 3 }, names);
  const random = seededRandom(5);
  const habits = ['rouge', '17', 'C1', '8-11', 'pair', '32'];
  for (let round = 1; round <= 20; round += 1) {
    await play(
      table,
      round,
      1 + random(36),
      names.map((_, seat) => [seat, habits[(seat + round * (seat % 4)) % 6], 5 + 5 * random(3)]),
    );
  }
  await table.croupier('finish');
  await clock.advance(CEREMONY.scores);

  const stage = await visit(`/${table.code}/stage`, BIG_SCREEN, CALM);
  await inPhase(stage, 'finished');
  await expect.poll(() => stage.locator('.line-ends > b').count()).toBe(12);
  await expect.poll(() => stage.locator('.awards > li').count()).toBe(4);
  for (const [width, height] of [
    [1920, 1080],
    [1280, 720],
    [1024, 768],
    [1080, 1920],
  ]) {
    await stage.setViewportSize({ width, height });
    await snap(stage, `finale-twelve-${width}`);
    await expect.poll(() => misplaced(stage)).toEqual([]);
  }
});
