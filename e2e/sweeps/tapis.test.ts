import { expect, vi } from 'vitest';
import { stateOf } from '../../src/room/testing/test-house.ts';
import { POSITIONS } from '../../src/rules/index.ts';
import { browserTest, centreOf, inPhase, party, press, snap, tap, textOf } from '../support/browser.ts';
import { seeStack, stacksOf } from '../support/stacks.ts';

browserTest('real touches place each of the 161 positions at 360×640, also 4 px off centre', async () => {
  const { openTable, sit, clock, house } = await party();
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
    const placed = async () => (await stateOf(house, table.code)).players[2].placings.map(([{ bet }]) => bet);
    await expect.poll(placed).toEqual(centres.map(({ bet }) => bet));
    await phone.getByRole('button', { name: 'Effacer' }).tap();
    await expect.poll(placed).toEqual([]);
    await clock.advance(5_000);
  }
});

async function seatedPhone(settings = {}) {
  const server = await party();
  const table = await server.openTable({ wheel: 'real', ...settings }, ['Ada', 'Bob']);
  const phone = await server.sit(table.code, 'Léa');
  await table.croupier('open');
  await inPhase(phone, 'betting');
  return { ...server, table, phone, bets: async () => (await table.view()).bets.map(({ bet }) => bet) };
}

browserTest('press and slide names the bet above the finger; release places it, and sliding off cancels', async () => {
  const { phone, bets } = await seatedPhone();
  const cdp = await phone.context().newCDPSession(phone);
  const touch = (type, point) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints: point ? [point] : [] });
  await press(phone, /^5\sjetons/);

  await touch('touchStart', await centreOf(phone, '5'));
  await touch('touchMove', { x: 180, y: 630 });
  await touch('touchEnd');
  await touch('touchStart', await centreOf(phone, '13'));
  const finger = await centreOf(phone, '16-17-19-20');
  await touch('touchMove', finger);
  await textOf(phone, '.preview').toBe('Carré 16 · 17 · 19 · 20 8 fois la mise : gain de 40');
  const { y, height } = await phone.locator('.preview').boundingBox();
  expect(y + height).toBeLessThan(finger.y - 20);
  await snap(phone, 'phone-slide');
  await touch('touchEnd');
  await expect.poll(bets).toEqual(['16-17-19-20']);
});

browserTest('a chip shows before it is acknowledged, and goes back with a reason if refused', async () => {
  const { phone, table, store, bets } = await seatedPhone();
  // The croupier's pause reaches the table first, and holds the queue until it is saved.
  let save = null;
  const append = store.append.bind(store);
  vi.spyOn(store, 'append').mockImplementationOnce(
    (...args) =>
      new Promise((resolve) => {
        save = () => resolve(append(...args));
      }),
  );
  const pausing = table.croupier('pause');
  await expect.poll(() => save).not.toBeNull();
  await tap(phone, '17');
  await seeStack(phone, '17', { look: 'pending' });
  await textOf(phone, '.balance').toBe('99');
  save();
  await pausing;
  await textOf(phone, '.notices').toBe('La partie est en pause.');
  await textOf(phone, '.balance').toBe('100');
  expect([await stacksOf(phone), await bets()]).toEqual([[], []]);
});

browserTest('a number offers a large button for each of its bets, and the payouts are one tap away', async () => {
  const { phone, bets } = await seatedPhone();
  await press(phone, 'Miser par numéro');
  await phone.getByRole('dialog').getByRole('button', { name: '17', exact: true }).tap();
  const offered = () => phone.locator('[data-pick]').evaluateAll((all) => all.map((button) => button.dataset.pick));
  await expect.poll(offered).toEqual(POSITIONS.filter(({ numbers }) => numbers.includes(17)).map(({ id }) => id));
  await snap(phone, 'phone-picker');
  await press(phone, /Sixain 13 à 18 gain de 5/);
  await expect.poll(bets).toEqual(['13-14-15-16-17-18']);

  await press(phone, 'Gains et règle du zéro');
  await textOf(phone, 'dialog').toMatch(/Plein 1 35 fois.*Deux colonnes 24 ½ fois.*une mise en plein est bloquée/);
  await snap(phone, 'phone-help');
});
