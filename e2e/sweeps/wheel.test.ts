import { expect } from 'vitest';
import { DROP_MS, RESULT_MS } from '../../src/table/ritual/timing.ts';
import { REPLAY } from '../../src/web/game/ritual/shots.ts';
import { BIG_SCREEN, browserTest, device, inPhase, party, snap, tap, textOf } from '../support/browser.ts';
import { pocketsUnderBall } from '../support/pockets.ts';

const SMALL_SCREEN = { viewport: { width: 1024, height: 768 } };

browserTest(
  'the ball rests in the drawn pocket: at two sizes, after a late load, and with reduced motion',
  async () => {
    const { openTable, visit, clock, numbers } = await party();
    const table = await openTable({ croupier: 'human' });
    const path = `/${table.code}/stage`;
    const stages = [
      await visit(path, BIG_SCREEN),
      await visit(path, SMALL_SCREEN),
      await visit(path, SMALL_SCREEN, { reducedMotion: 'reduce' }),
    ];
    const allIn = (phase) => Promise.all(stages.map((stage) => inPhase(stage, phase)));

    // Each way round, with a page that loads while the ball runs, then while it drops.
    for (const [number, loadsDuring] of [
      [26, 'spinning'],
      [0, 'closed'],
    ]) {
      numbers.push(number);
      await table.croupier('open', 'launch');
      for (const phase of ['spinning', 'closed']) {
        if (phase === 'closed') await table.croupier('close');
        await clock.advance(DROP_MS / 2);
        if (phase === loadsDuring) await stages[number === 0 ? 0 : 1].reload();
        await allIn(phase);
      }
      await clock.advance(DROP_MS / 2);
      await allIn('result');
      for (const stage of stages) await expect.poll(() => pocketsUnderBall(stage)).toEqual([number]);
    }
  },
);

browserTest('nothing tells the result before the ball rests', async () => {
  const { openTable, visit, sit, clock, numbers, skip } = await party();
  const table = await openTable({ croupier: 'human' });
  const stage = await visit(`/${table.code}/stage`, SMALL_SCREEN);
  const phone = await sit(table.code, 'Léa');
  await table.croupier('open');
  await inPhase(phone, 'betting');
  await tap(phone, '17');
  await textOf(stage, '.rail').toContain('Léa 99');
  const tellers = ['.call', '.glow', '.winner', '.last-numbers li', '.payments'];
  async function told() {
    const counts = tellers.map(
      async (each) => (await stage.locator(each).count()) + (await phone.locator(each).count()),
    );
    return (await Promise.all(counts)).flatMap((count, index) => (count > 0 ? [tellers[index]] : []));
  }

  numbers.push(17);
  await table.croupier('launch', 'close');
  await clock.advance(DROP_MS - 1);
  for (const page of [stage, phone]) await inPhase(page, 'closed');
  expect(await told()).toEqual([]);
  await textOf(phone, '.balance').toBe('99');
  expect(await stage.locator('.rail li', { hasText: 'Léa' }).locator('b').textContent()).toBe('99');

  await clock.advance(1);
  await expect.poll(told).toEqual(expect.arrayContaining(['.call', '.winner']));
  await skip(table, RESULT_MS);
  await expect.poll(told).toEqual(tellers);
  await textOf(phone, '.balance').toBe('135');
});

browserTest('the replay’s label leaves the buttons clear on a small stage', async () => {
  const { openTable, site, clock, numbers } = await party();
  const table = await openTable({ croupier: 'human' });
  numbers.push(17);
  await table.croupier('open');
  await table.send(table.seats[0], { type: 'bet', round: 1, bet: '17', stake: 5 });
  await table.croupier('launch', 'close');
  await clock.advance(DROP_MS + REPLAY.fromMs);
  const stage = await device({ viewport: { width: 960, height: 540 } });
  await stage.clock.install({ time: 0 });
  await stage.clock.pauseAt(1_000);
  await stage.goto(`${site}/${table.code}/stage`);
  const label = stage.getByText('Au ralenti');
  await expect.poll(() => stage.clock.runFor(1).then(() => label.isVisible())).toBe(true);
  await snap(stage, 'replay-small');
  const tools = await stage.locator('.tools').boundingBox();
  expect((await label.boundingBox()).x).toBeGreaterThan(tools.x + tools.width);
});
