import { expect } from 'vitest';
import { POSITIONS } from '../src/rules/index.ts';
import { browserTest, inPhase, party } from './support/browser.ts';

browserTest('real touches place each of the 161 positions at 360×640, also 4 px off centre', async () => {
  const { openTable, sit, clock } = await party();
  const table = await openTable({ wheel: 'real', chips: 400 }, ['Ada', 'Bob']);
  const phone = await sit(table.code, 'Léa');
  await table.croupier('open');
  await inPhase(phone, 'betting');
  expect(await phone.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true);
  const centres = await phone.locator('[data-bet]').evaluateAll((elements) =>
    elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { bet: element.dataset.bet, x: x + width / 2, y: y + height / 2 };
    }),
  );
  expect(centres.map(({ bet }) => bet)).toEqual(POSITIONS.map(({ id }) => id));

  // Two opposite corners put each touch 4 px off on both axes, either way.
  for (const offset of [0, 4, -4]) {
    for (const { x, y } of centres) await phone.touchscreen.tap(x + offset, y + offset);
    const placed = async () => (await table.view()).players[2].placings.map(([{ bet }]) => bet);
    await expect.poll(placed).toEqual(centres.map(({ bet }) => bet));
    await phone.getByRole('button', { name: 'Effacer' }).tap();
    await expect.poll(placed).toEqual([]);
    await clock.advance(5_000);
  }
});
