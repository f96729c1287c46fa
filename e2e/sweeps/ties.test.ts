import { expect } from 'vitest';
import { tablesFor } from '../../src/table/settings.ts';
import { CEREMONY } from '../../src/web/game/finale/ceremony.ts';
import { BIG_SCREEN, browserTest, device, party, snap, textOf } from '../support/browser.ts';
import { expectToFit } from '../support/expect-to-fit.ts';
import { holdPageTime } from '../support/page-time.ts';

const CALM = { reducedMotion: 'reduce' };
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const FIRST_NAMES = 'Marie-Charlotte Maxime Léa Karim Chloé Noé Inès William Zoé Hugo Amina Théo'.split(' ');
const namesOf = (count) =>
  Array.from({ length: count }, (_, index) => `${FIRST_NAMES[index % 12]} ${index < 12 ? '' : index}`.trim());

/** One draw. Each seat stakes what `stakeOf` says on red. The last seat is a phone's. */
async function played(count, stakeOf, number = 7) {
  const server = await party();
  const names = namesOf(count);
  const table = await server.openTable({ wheel: 'real', tables: tablesFor(count) }, names.slice(0, -1));
  const phone = await server.sit(table.code, names.at(-1), PHONE, CALM);
  await phone.addInitScript(holdPageTime);
  await phone.reload();
  await phone.locator('.balance').waitFor();
  const stage = await device(BIG_SCREEN, CALM);
  await stage.clock.install();
  await stage.addInitScript(holdPageTime);
  await stage.goto(`${server.site}/${table.code}/stage`);
  await table.croupier('open');
  for (const [seat, token] of table.seats.entries())
    if (stakeOf(seat)) await table.send(token, { type: 'bet', round: 1, bet: 'rouge', stake: stakeOf(seat) });
  await table.croupier('launch', 'close', { type: 'result', number }, 'finish');
  return { names, stage, phone, skip: (ms) => server.skip(table, ms) };
}

const onStep = (page, rank) => page.locator(`.podium [data-rank="${rank}"] :is(.holder-name, ul) bdi`);
const smallestType = (names) =>
  names.evaluateAll((all) => Math.min(...all.map((name) => Number.parseFloat(getComputedStyle(name).fontSize))));

/** Turns the step's pages until each of them has been seen. */
async function expectToName(stage, rank, names) {
  const unseen = new Set(names);
  async function turn() {
    for (const name of await onStep(stage, rank).allTextContents()) unseen.delete(name);
    await stage.clock.fastForward(4_000);
    return [...unseen];
  }
  await expect.poll(turn, { interval: 1, timeout: 60_000 }).toEqual([]);
}

browserTest.each([2, 3, 5, 11, 239])('%i tied winners are named in large type', async (tied) => {
  const { names, stage, phone, skip } = await played(tied + 1, () => 5);
  await skip(CEREMONY.first);
  for (const page of [stage, phone]) await onStep(page, 1).first().waitFor();
  await expectToFit(stage, `tie-${tied}-podium`);
  await expectToFit(phone, `tie-${tied}-phone-podium`);
  await skip(CEREMONY.scores);
  await stage.locator('.standings').first().waitFor();
  await expectToFit(stage, `tie-${tied}-scores`);
  expect(await smallestType(onStep(stage, 1))).toBeGreaterThanOrEqual(26);
  await phone.locator('.standings').first().waitFor();
  const [, listed] = (await phone.locator('.final > h2').innerText()).match(/^Victoire partagée\s! (.*?)…?$/);
  expect(listed.split(/, | et /).filter((name) => names.slice(0, tied).includes(name))).toHaveLength(Math.min(tied, 6));
  await expectToFit(phone, `tie-${tied}-phone`);
  await stage.setViewportSize({ width: 1024, height: 768 });
  await expectToFit(stage, `tie-${tied}-1024`);
  await expectToName(stage, 1, names.slice(0, tied));
});

browserTest('a crowd on the third step is named too', async () => {
  const { names, stage, skip } = await played(12, (seat) => [9, 8][seat] ?? 5);
  await skip(CEREMONY.scores);
  await textOf(stage, '.podium [data-rank="3"]').toMatch(/ (1–6|7–9) \/ 9 3 105$/);
  await expectToFit(stage, 'tie-third');
  await expectToName(stage, 3, names.slice(2, 11));
});

browserTest('those who never bet are not on the podium, however many chips they kept', async () => {
  const { stage, phone, skip } = await played(3, (seat) => [5][seat], 8);
  await skip(CEREMONY.scores);
  await textOf(stage, '.podium').toBe('Ma Marie-Charlotte 1 95');
  for (const page of [stage, phone])
    await page.getByRole('heading', { name: /^Victoire pour Marie-Charlotte/ }).waitFor();
  await snap(stage, 'one-played');
});

browserTest('a game in which nobody bet has no winner, no rank and no confetti', async () => {
  const { stage, phone } = await played(3, () => 0);
  await textOf(stage, '.banner').toContain('Fin de la partie Aucune mise n’a été jouée : il n’y a pas de gagnant.');
  await textOf(phone, '.final > h2').toBe('Fin de la partie');
  await stage.locator('.to-debrief').waitFor();
  for (const page of [stage, phone]) expect(await page.locator('.podium, .confetti, .rank, .chart').count()).toBe(0);
  await expectToFit(stage, 'nobody-played');
  await expectToFit(phone, 'nobody-played-phone');
});
