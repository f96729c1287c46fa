import { expect } from 'vitest';
import { POSITIONS } from '../../src/rules/positions.ts';
import { seededRandom } from '../../src/table/random.ts';
import { presetWith, tablesFor } from '../../src/table/settings.ts';
import { CEREMONY } from '../../src/web/game/finale/ceremony.ts';
import { BIG_SCREEN, browserTest, inPhase, PHONE, party, press, snap, textOf } from '../support/browser.ts';
import { expectToFit } from '../support/expect-to-fit.ts';

const CALM = { reducedMotion: 'reduce' };
const FIRST_NAMES = 'Marie Maxime Léa Karim Chloé Noé Inès William Zoé Hugo Amina Théo'.split(' ');
const FAVOURITES = ['rouge', 'noir', 'pair', '17', '7', 'C1', 'D2', 'passe'];

const namesOf = (count) =>
  Array.from({ length: count }, (_, index) =>
    `${FIRST_NAMES[index % 12]} ${index} de Montmorency-Beaumont`.slice(0, 24),
  );

async function lookAtStage(stage, name) {
  for (const [width, height] of [
    [1920, 1080],
    [1024, 768],
  ]) {
    await stage.setViewportSize({ width, height });
    await expectToFit(stage, `${name}-${width}`);
  }
}

browserTest.each([13, 60, 240])('the stage holds %i long names, from the lobby to the final', async (count) => {
  const { openTable, visit, skip } = await party();
  const hall = await openTable({ ...presetWith({}), wheel: 'real', tables: tablesFor(count) }, namesOf(count));
  await hall.croupier({ type: 'name-table', table: 2, name: 'Les cousins de Bretagne' });
  const stage = await visit(`/${hall.code}/stage#${hall.croupierToken}`, BIG_SCREEN, CALM);
  await inPhase(stage, 'lobby');
  await lookAtStage(stage, `hall-${count}-lobby`);

  const random = seededRandom(count);
  const anyBet = () => (random(2) ? FAVOURITES[random(FAVOURITES.length)] : POSITIONS[random(POSITIONS.length)].id);
  async function bet(round, each) {
    await hall.croupier('open');
    for (let turn = 0; turn < each; turn += 1)
      await Promise.all(
        hall.seats.map((seat) => hall.send(seat, { type: 'bet', round, bet: anyBet(), stake: 1 + random(2) })),
      );
  }
  const draw = (number) => hall.croupier('launch', 'close', { type: 'result', number });
  for (const round of [1, 2, 3]) await bet(round, 1).then(() => draw(1 + random(36)));
  await bet(4, 5);
  await inPhase(stage, 'betting');
  await expect.poll(() => stage.locator('.rail li').count()).toBe(10);
  await lookAtStage(stage, `hall-${count}-betting`);
  await draw(17);
  await inPhase(stage, 'result');
  await skip(hall, 9_000);
  await stage.locator('[data-shot=payout]').waitFor();
  await lookAtStage(stage, `hall-${count}-paid`);

  await hall.croupier('finish');
  await skip(hall, CEREMONY.scores);
  await stage.locator('.chart').waitFor();
  await lookAtStage(stage, `hall-${count}-finale`);
  await hall.croupier({ type: 'final', seats: count === 13 ? 3 : 12 });
  await stage.locator('.finalists').waitFor();
  await lookAtStage(stage, `hall-${count}-finalists`);
});

browserTest('a guest follows the final from the gallery, and a rematch brings their table back', async () => {
  const { openTable, sit, visit } = await party();
  const hall = await openTable({ wheel: 'real', tables: 2 }, namesOf(14));
  const phone = await sit(hall.code, 'Ada', PHONE, CALM);
  await hall.croupier('open');
  for (const [seat, token] of hall.seats.entries())
    await hall.send(token, { type: 'bet', round: 1, bet: 'rouge', stake: seat === 0 ? 5 : 1 });
  await inPhase(phone, 'betting');
  await phone.locator('[data-bet=noir]').tap();
  await expect.poll(async () => (await hall.view()).bets.length).toBe(15);
  await hall.croupier('launch', 'close', { type: 'result', number: 1 }, 'finish', { type: 'final', seats: 4 });

  const stage = await visit(`/${hall.code}/stage`, BIG_SCREEN, CALM);
  await textOf(stage, '.finalists > p').toBe('Tirage au sort entre 13 ex æquo');
  await snap(stage, 'hall-lots');
  await snap(phone, 'hall-gallery');
  await press(phone, 'Soutenir un finaliste');
  await press(phone, /^Marie 0/);
  await textOf(phone, '.seat-request').toContain('Vous soutenez Marie 0');
  await hall.croupier('finish', 'rematch');
  await textOf(phone, '.own-table').toBe('Table 1');
  await textOf(phone, '.balance').toBe('100');

  const paper = await visit(`/print?sheets=tables&code=${hall.code}`, BIG_SCREEN);
  await textOf(paper, '.kit-table-card + .kit-table-card').toMatch(/^Table 2 .*\?table=2$/);
  await snap(paper, 'hall-cards');
});

browserTest('at a full table, the croupier gives the seats to those who wait, or adds a table', async () => {
  const { openTable, visit, call } = await party();
  const table = await openTable({ wheel: 'real' }, namesOf(12));
  const { token } = (await call('POST', `${table.path}/spectators`, { body: {} })).body;
  await table.send(token, { type: 'queue', name: 'Ada' });
  await table.croupier('finish');
  const desk = await visit(`/${table.code}/croupier#${table.croupierToken}`);
  await press(desk, 'Revanche');
  await snap(desk, 'give-seats');
  await press(desk, /Laisser la place/);
  await expect.poll(async () => (await table.view()).players.at(-1).name).toBe('Ada');
  await inPhase(desk, 'lobby');
  await press(desk, 'Ajouter une table');
  await textOf(desk, '.hall-table + .hall-table').toBe('2 Table 2 1/12');
  await snap(desk, 'hall-desk');
});
