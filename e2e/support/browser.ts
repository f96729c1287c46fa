import { afterAll, expect, inject, onTestFinished, test } from 'vitest';
import { testServer } from '../../src/server/testing/test-server.ts';
import { TAP_GUARD_MS } from '../../src/web/ui/tap-guard.ts';
import { atRest } from './at-rest.ts';
import { fewFrames } from './few-frames.ts';
import { lag } from './lag.ts';
import { HOST, launch, PHONE } from './launch.ts';
import { tapClock } from './tap-clock.ts';

export { BIG_SCREEN, PHONE } from './launch.ts';

export const browserTest = test.skipIf(!inject('browser'));

let browser = null;
afterAll(() => browser?.close());

/** A device of its own, with its own storage. Any error in the page fails the test. */
export async function device(kind = PHONE, options = {}) {
  browser ??= await launch(inject('browser'));
  const context = await browser.newContext({ locale: 'fr-FR', ...kind, ...options });
  if (process.env.LAG) await context.addInitScript(lag, Number(process.env.LAG));
  await context.addInitScript(atRest);
  await context.addInitScript(fewFrames);
  await context.addInitScript(tapClock, TAP_GUARD_MS);
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error().stack || error.error().message));
  context.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && errors.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  return context.newPage();
}

/** A server, and ways to bring devices to it. */
export async function party(options = {}, services = {}) {
  const server = await testServer(options, services);
  const site = `http://${HOST}:${server.port}`;

  async function visit(path, kind = PHONE, deviceOptions = {}) {
    const page = await device(kind, deviceOptions);
    await page.goto(site + path);
    return page;
  }

  async function sit(code, name, kind = PHONE, deviceOptions = {}) {
    const page = await visit(`/${code}`, kind, deviceOptions);
    await page.locator('input[name=name]').fill(name);
    await page.keyboard.press('Enter');
    await page.locator('.balance').waitFor();
    return page;
  }

  /** Moves the table's time on. Screens count by themselves, so a change that alters nothing tells them the time. */
  async function skip(table, ms) {
    await server.clock.advance(ms);
    await table.croupier({ type: 'configure' });
  }

  return { ...server, site, visit, sit, skip };
}

/** For a table that was opened from this page. */
export const croupierTokenOf = (page, code) => page.evaluate((key) => localStorage[key], `roulette.1.croupier.${code}`);

export const inPhase = (page, phase) => page.locator(`main[data-phase=${phase}]`).waitFor();

export const press = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' }).click();

/** Polls what an element says, with plain spaces. */
export const textOf = (page, selector) =>
  expect.poll(async () => (await page.locator(selector).first().innerText()).replace(/\s+/g, ' ').trim());

export async function centreOf(page, bet) {
  const { x, y, width, height } = await page.locator(`[data-bet="${bet}"]`).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A real touch on a position of the tapis. */
export async function tap(page, bet) {
  await page.locator('html:not([data-guarded])').waitFor();
  const { x, y } = await centreOf(page, bet);
  await page.touchscreen.tap(x, y);
}

/** Takes a screenshot when SCREENSHOTS is set, for looking at by eye. */
export async function snap(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `screenshots/${name}.png`, animations: 'disabled' });
}

/** Moves on a game that lives in the page. It takes one long jump of its clock for a freeze, which does not count. */
export async function skipInPage(page, ms) {
  for (let left = ms; left > 0; left -= 900) await page.clock.fastForward(900);
}
