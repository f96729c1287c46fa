import { expect, test } from 'vitest';
import { seatThree, testHouse } from '../testing/test-house.ts';
import { expireTables } from './expiry.ts';

test('tables expire only when asked, and only those left unchanged', async () => {
  const { house, clock, store } = testHouse();
  const DAY = 86_400_000;
  const [old, recent] = [await seatThree(house), await seatThree(house)];
  await clock.advance(40 * DAY);
  await recent.croupier('open');
  await clock.advance(DAY);
  expect(store.logs.size).toBe(2);
  expireTables(house, 30);
  await clock.advance(1);
  expect([(await old.view()).code, (await recent.view()).phase]).toEqual(['unknown-table', 'betting']);
});
