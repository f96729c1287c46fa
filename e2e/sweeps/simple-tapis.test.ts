import { expect } from 'vitest';
import { browserTest, centreOf, inPhase, party, press, tap, textOf } from '../support/browser.ts';
import { expectToFit } from '../support/expect-to-fit.ts';
import { accessibilityFaults, controlFaults } from '../support/inspect.ts';
import { chipsOn, seeStack } from '../support/stacks.ts';

const DRIFT = 22;
const SIZES = [
  [390, 664],
  [320, 568],
  [664, 390],
  [1024, 768],
  [1920, 1080],
];

async function seated(settings = {}) {
  const { openTable, sit, skip } = await party();
  const table = await openTable({ wheel: 'real', tapis: 'simple', maxPerDraw: 10, ...settings }, ['Ada', 'Bob']);
  const phone = await sit(table.code, 'Marcelle');
  await table.croupier('open');
  await inPhase(phone, 'betting');
  const stakes = () => expect.poll(async () => (await table.view()).bets.map(({ bet, stake }) => `${stake}@${bet}`));
  return { table, phone, stakes, skip };
}

async function draw(table, number) {
  await table.croupier('launch', 'close', { type: 'result', number });
}

browserTest.for([false, true])('every box takes a finger that is 22 px off, with large type %s', async (largeType) => {
  const { phone, stakes } = await seated({ largeType });
  for (const [width, height] of SIZES) {
    await phone.setViewportSize({ width, height });
    await expectToFit(phone, `simple-${largeType}-${width}`);
    expect(await controlFaults(phone)).toEqual([]);
    const sides = await phone
      .locator('[data-bet]')
      .evaluateAll((all) => all.map((box) => Math.min(box.offsetWidth, box.offsetHeight)));
    expect(sides).toHaveLength(43);
    expect(Math.min(...sides), `${width}`).toBeGreaterThan(2 * DRIFT);
    for (const [bet, side] of Object.entries({ 17: 1, 0: -1, impair: -1 })) {
      const { x, y } = await centreOf(phone, bet);
      await phone.touchscreen.tap(x + side * DRIFT, y + side * DRIFT);
      await stakes().toEqual([`2@${bet}`]);
    }
  }
});

browserTest('a finger that slips keeps its box, a second tap adds nothing, and the keys bet too', async () => {
  const { table, phone, stakes } = await seated();
  const { x, y } = await centreOf(phone, '17');
  const session = await phone.context().newCDPSession(phone);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: x + DRIFT, y });
  await touch('touchMove', { x: x + 2 * DRIFT, y });
  await touch('touchEnd');
  await stakes().toEqual(['2@17']);
  const { version } = await table.view();
  await tap(phone, '17');
  await expect.poll(async () => (await table.view()).version).toBe(version + 1);
  await stakes().toEqual(['2@17']);

  await phone.getByRole('button', { name: 'Plein 31' }).focus();
  for (const key of ['ArrowDown', 'ArrowRight']) await phone.keyboard.press(key);
  await phone.keyboard.press('Enter');
  await stakes().toEqual(['2@pair']);
  await textOf(phone, '[data-announces=bet]').toMatch(/^Misé : 2 jetons, Pair/);
  expect(await accessibilityFaults(phone)).toEqual([]);
});

browserTest('a move made offline lands whole, or after the close leaves the bet where it was', async () => {
  const { openTable, site, visit } = await party();
  const table = await openTable({ wheel: 'real', tapis: 'simple' }, ['Ada', 'Bob']);
  const phone = await visit('/');
  let held = null;
  await phone.routeWebSocket(/live\?feed$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) => (held ? held.push(() => server.send(frame)) : server.send(frame)));
  });
  function reconnect() {
    for (const send of held) send();
    held = null;
  }
  await phone.goto(`${site}/${table.code}`);
  await phone.getByLabel('Votre nom').fill('Léa');
  await phone.keyboard.press('Enter');
  await inPhase(phone, 'lobby');
  await table.croupier('open');
  await inPhase(phone, 'betting');
  await tap(phone, '17');
  await chipsOn(phone).toEqual({ 17: 'saved' });

  held = [];
  for (const bet of ['5', 'rouge']) await tap(phone, bet);
  await chipsOn(phone).toEqual({ 17: 'leaving', rouge: 'pending' });
  reconnect();
  await chipsOn(phone).toEqual({ rouge: 'saved' });

  held = [];
  await tap(phone, 'noir');
  await table.croupier('launch', 'close');
  reconnect();
  await chipsOn(phone).toEqual({ rouge: 'saved' });
  expect((await table.view()).bets).toMatchObject([{ bet: 'rouge', stake: 2 }]);
});

browserTest('the full tapis is explained once, the choice is remembered, and a hidden stake is told', async () => {
  const { phone, stakes } = await seated();
  const positions = () => expect.poll(() => phone.locator('[data-bet]').count());
  await press(phone, 'Tapis complet');
  await phone.getByRole('dialog').getByText('sur la ligne entre deux numéros').waitFor();
  await expectToFit(phone, 'simple-guide');
  expect(await accessibilityFaults(phone)).toEqual([]);
  await press(phone, 'Essayer');
  await phone.reload();
  await positions().toBe(161);
  await textOf(phone, '.boxes').toMatch(/C1 1 4 7….*P12 1–12/);
  await tap(phone, '17-20');
  await expectToFit(phone, 'simple-full');

  await press(phone, 'Tapis simple');
  await textOf(phone, '.simple-dock > p').toBe('1 jeton sur le tapis complet');
  await tap(phone, 'manque');
  await stakes().toEqual(['2@manque']);
  await phone.getByRole('button', { name: /menu/ }).click();
  await phone.getByRole('dialog').getByRole('button', { name: 'Tapis complet' }).click();
  await positions().toBe(161);
});

browserTest('in large type, zero asks about whole chips, and a stake that is left stays and wins', async () => {
  const { table, phone, stakes, skip } = await seated({ largeType: true });
  await tap(phone, '17');
  await stakes().toEqual(['2@17']);
  await draw(table, 0);
  await skip(table, 10_000);
  const half = phone.getByRole('button', { name: /Retirer la moitié Vous reprenez 1,/ });
  await half.waitFor();
  for (const [width, height] of [...SIZES].reverse()) {
    await phone.setViewportSize({ width, height });
    await expectToFit(phone, `simple-zero-${width}`);
    await expect.poll(() => half.evaluate((button) => button.getBoundingClientRect().bottom <= innerHeight)).toBe(true);
  }
  expect(await half.evaluate((button) => Number.parseFloat(getComputedStyle(button).fontSize))).toBeGreaterThan(21);
  expect(await accessibilityFaults(phone)).toEqual([]);
  await press(phone, /Laisser en jeu/);
  await half.waitFor({ state: 'detached' });
  await table.croupier('open');
  await inPhase(phone, 'betting');
  for (const bet of ['5', 'noir']) await tap(phone, bet);
  await stakes().toEqual(['2@17', '2@noir']);
  await seeStack(phone, '17', { blocked: true });
  await draw(table, 17);
  await skip(table, 5_000);
  await textOf(phone, '.net').toBe('Bilan du tirage +72');
  await seeStack(phone, '17', { look: 'paid' });
  await expectToFit(phone, 'simple-paid');
});
