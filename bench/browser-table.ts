// A full table, and slowed screens that look at it.
import assert from 'node:assert/strict';
import { HOST } from '../e2e/support/launch.ts';
import { POSITIONS } from '../src/rules/positions.ts';
import { MAX_PLAYERS } from '../src/table/settings.ts';

export const SLOWDOWN = 4;
export const STAKES = 300;
const STAKES_EACH = STAKES / MAX_PLAYERS;

export function summary(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return { median: Math.round(sorted[Math.floor(sorted.length / 2)]), worst: Math.round(sorted.at(-1)) };
}

/** A seat's nth position. Between them, the seats cover most of the tapis. */
const positionFor = (seat, nth) => POSITIONS[(seat * 13 + (nth % STAKES_EACH) * 5) % POSITIONS.length].id;

export async function placeBet(table, seat, nth) {
  const command = { type: 'bet', round: 1, bet: positionFor(seat, nth), stake: 1 };
  const { status, body } = await table.send(table.seats[seat], command);
  assert.equal(status, 200, JSON.stringify(body));
}

export async function fullTable(server, players = MAX_PLAYERS) {
  const names = Array.from({ length: players }, (_, seat) => `Joueur ${seat + 1}`);
  const table = await server.openTable({ croupier: 'human', chips: 200 }, names);
  await table.croupier('open');
  for (let nth = 0; nth < STAKES_EACH; nth += 1) await Promise.all(names.map((_, seat) => placeBet(table, seat, nth)));
  assert.equal((await table.view()).bets.length, players * STAKES_EACH);
  return table;
}

/** A new device with an empty cache. `token` is the place that it already holds at the table. */
export async function slowDevice(browser, kind, code, token = undefined, slowdown = SLOWDOWN) {
  const page = await (await browser.newContext({ locale: 'fr-FR', ...kind })).newPage();
  if (token)
    await page.addInitScript(([key, value]) => localStorage.setItem(key, value), [`roulette.1.seat.${code}`, token]);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return page;
}

export async function showTapis(page, server, path) {
  await page.goto(`http://${HOST}:${server.port}${path}`);
  await page.locator('[data-stacks] canvas').waitFor();
  await page.waitForLoadState('networkidle');
  assert.equal(await page.evaluate(() => isSecureContext), false);
}
