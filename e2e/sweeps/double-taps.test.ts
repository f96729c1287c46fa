import { expect } from 'vitest';
import { browserTest, device, inPhase, PHONE, party, tap, textOf } from '../support/browser.ts';
import { BOARD } from '../support/launch.ts';

const BUTTONS = 'button:not([data-bet], :disabled, [aria-disabled=true]), a[href], summary, [type=checkbox]';
/** Picking the same chip or number twice is picking it once, and one of each stands for the rest. */
const ALIKE = [
  /^\d+\sjetons?$/,
  /^Gérer la place/,
  /^\d+(\s|,|$)/,
  /^\+\d+/,
  /^(Plein|Cheval|Transv|Carré|Sixain|Colonne|Douz|Deux)/,
];

/** Runs in the page: `detail` as on iOS, and a note of all that a tap reaches. */
function watchTaps() {
  const { get } = Object.getOwnPropertyDescriptor(UIEvent.prototype, 'detail');
  Object.defineProperty(UIEvent.prototype, 'detail', {
    get() {
      return Math.min(1, get.call(this));
    },
  });
  window.reached = [];
  const note = ({ target }) => window.reached.push(target.outerHTML.slice(0, 80));
  // On the root, which a click that the guard has stopped never gets to.
  document.addEventListener('click', (event) => event.isTrusted && note(event), true);
  document.addEventListener('pointerup', (event) => event.target.closest('.touch') && note(event), true);
  window.holdTapClock();
  window.print = () => {};
}

const zero = async (table) => {
  await table.croupier('open');
  for (const token of table.seats) {
    for (const bet of ['17', '20']) await table.send(token, { type: 'bet', round: 1, bet, stake: 2 });
  }
  await table.croupier('launch', 'close', { type: 'result', number: 0 });
};
const STATES = {
  lobby: () => {},
  betting: async (table) => {
    await table.croupier('open');
    for (const token of table.seats) await table.send(token, { type: 'bet', round: 1, bet: 'noir', stake: 2 });
    await table.croupier('launch', 'close', { type: 'result', number: 2 }, 'open');
    await table.send(table.seats[0], { type: 'bet', round: 2, bet: 'noir', stake: 2 });
  },
  spinning: (table) => table.croupier('open', 'launch'),
  closed: (table) => table.croupier('open', 'launch', 'close'),
  result: zero,
  finished: (table) => table.croupier('open', 'finish'),
};

async function openScreen({ openTable, site, clock }, page, screen, phase) {
  const table = await openTable();
  await STATES[phase](table);
  await clock.advance(20_000);
  const keep = ([code, croupier, seats]) => {
    localStorage.clear();
    localStorage.setItem(`roulette.1.croupier.${code}`, croupier);
    if (seats) localStorage.setItem(`roulette.1.shared.${code}`, seats);
  };
  await page.evaluate(keep, [table.code, table.croupierToken, screen === 'shared' && table.seats.join(' ')]);
  await page.goto(`${site}/${table.code}/${screen}`);
  await inPhase(page, phase);
  await page.locator('.step:visible, .turn-dock, .number-pad, .controls').first().waitFor();
  return table;
}

/** Until the page shows all that the table has done. */
async function settle(page) {
  await page.waitForFunction(() => !document.querySelector('.notices .trouble'));
}

async function buttonsOf(page) {
  await page.evaluate(() => window.passTapTime(10_000));
  const names = await page.locator(BUTTONS).evaluateAll((buttons) =>
    buttons.map((button) => {
      const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
      if (!button.checkVisibility({ visibilityProperty: true }) || (dialog && !dialog.contains(button))) return null;
      const name =
        (button.matches('.sound > *') && 'sound') ||
        button.ariaLabel ||
        (button.closest('label') ?? button).textContent.trim();
      return { name, place: dialog?.ariaLabel ?? '' };
    }),
  );
  return names.flatMap((each, index) => {
    if (!each) return [];
    const kind = ALIKE.find((alike) => alike.test(each.name)) ?? each.name;
    return [{ key: `${each.place} › ${kind}`, button: page.locator(BUTTONS).nth(index) }];
  });
}

/** Taps again 150 and 400 ms after the first tap, and says what those taps reached. */
async function doubleTap(page, button) {
  const { x, y, repeatable } = await button.evaluate((element) => {
    element.scrollIntoView({ block: 'center' });
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2, repeatable: !!element.closest('[data-repeatable]') };
  });
  const reached = () => page.evaluate(() => window.reached.splice(0));
  await page.touchscreen.tap(x, y);
  await expect.poll(async () => (await reached()).length).toBeGreaterThan(0);
  const strays = [];
  for (const ms of [150, 250]) {
    await settle(page);
    await page.evaluate((passed) => window.passTapTime(passed), ms);
    await page.touchscreen.tap(x + 3, y - 3);
    strays.push(...(await reached()));
  }
  return repeatable ? [] : strays;
}

browserTest.for([
  ['the desk', 'croupier', PHONE, 30],
  ['the stage', 'stage', BOARD, 18],
  ['the shared screen on a board', 'shared', BOARD, 28],
  ['the shared screen on a phone', 'shared', PHONE, 28],
])('no second tap on a button of %s reaches anything', { timeout: 600_000 }, async ([, screen, kind, atLeast]) => {
  const night = await party();
  const page = await device(kind, { reducedMotion: 'reduce' });
  await page.addInitScript(watchTaps);
  page.on('popup', (popup) => popup.close());
  await page.goto(`${night.site}/healthz`);
  const tried = new Set();
  const strays = [];
  for (const phase of Object.keys(STATES)) {
    // Each route is the buttons that lead to one not yet tried.
    const routes = [];
    const findMore = async (route) => {
      for (const { key } of await buttonsOf(page)) {
        if (!tried.has(key)) routes.push([...route, key]);
        tried.add(key);
      }
    };
    let table = await openScreen(night, page, screen, phase);
    await findMore([]);
    const shown = () =>
      document.querySelector('#app').textContent +
      document.querySelector('main')?.dataset.rail +
      JSON.stringify(localStorage);
    // The address changes before the next screen has loaded.
    const stateOf = async () => [(await table.view()).version, page.url(), await page.evaluate(shown)].join();
    let start = await stateOf();
    for (const route of routes) {
      if (await page.locator('dialog[open]').count()) await page.keyboard.press('Escape');
      if ((await stateOf()) !== start) {
        table = await openScreen(night, page, screen, phase);
        start = await stateOf();
      }
      const { version } = await table.view();
      for (const key of route) {
        const find = async () => (await buttonsOf(page)).find((each) => each.key === key);
        await expect.poll(find, { message: route.join(', ') }).toBeDefined();
        strays.push(...(await doubleTap(page, (await find()).button)).map((stray) => `${key}: ${stray}`));
      }
      const stayed = page.url().endsWith(`/${screen}`) && (await table.view()).version === version;
      if (stayed && !/English|EN$/.test(route.at(-1))) await findMore(route);
    }
  }
  expect(strays).toEqual([]);
  expect(tried.size).toBeGreaterThanOrEqual(atLeast);
});

browserTest('chips stack as fast as they are tapped, and Repeat counts once', async () => {
  const { openTable, sit } = await party();
  const table = await openTable();
  const phone = await sit(table.code, 'Léa');
  await phone.evaluate(watchTaps);
  await table.croupier('open');
  await inPhase(phone, 'betting');
  for (let chip = 0; chip < 3; chip += 1) await tap(phone, '17');
  await expect.poll(async () => (await table.view()).bets).toMatchObject([{ stake: 3 }]);
  await table.croupier('launch', 'close', { type: 'result', number: 1 }, 'open');
  await phone.locator('.actions [aria-disabled=false]').getByText('Rejouer').waitFor();
  expect(await doubleTap(phone, phone.getByRole('button', { name: 'Rejouer' }))).toEqual([]);
  await textOf(phone, '.balance').toBe('94');
});
