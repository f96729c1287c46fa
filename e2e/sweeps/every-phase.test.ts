import { expect } from 'vitest';
import { CHOICE_MS, DROP_MS, RUN_MS } from '../../src/table/ritual/timing.ts';
import { BIG_SCREEN, browserTest, inPhase, PHONE, party, press, snap } from '../support/browser.ts';
import { accessibilityFaults, layoutFaults } from '../support/inspect.ts';

const NAMES = [
  'Marie-Charlotte Beaumont',
  'Jean-Baptiste Emmanuelli',
  'WWWWWWWWWWWWWWWWWWWWWWWW',
  'Mohammed-Amine Benaïssa',
  'Gwendoline de Kermadec',
  'Maximilien-Alexandre 🎲🎲',
  '<img src=x onerror=a()>',
  'Éléonore-Anastasia Ngô',
  'عبد الرحمن بن عبد العزيز',
  'Christophe-Barthélemy Jr',
  'Bartholomew Featherstone',
  'Anne-Sophie de La Vallée',
];
const STAGE_SIZES = ['1920x1080', '1280x720', '1024x768', '1080x1920'];
const PHONE_SIZES = ['390x664', '360x640'];
const STILL = { reducedMotion: 'reduce' };

/** Lays the page out at each size, then checks it with axe. */
async function inspect(page, name, sizes) {
  for (const size of sizes) {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    expect.soft(await layoutFaults(page), `${name} at ${size}`).toEqual([]);
    // Nobody scrolls the big screen.
    if (name.startsWith('stage')) {
      expect.soft(await page.evaluate(() => document.body.scrollHeight), `${name} at ${size}`).toBe(height);
    }
    await snap(page, `phases/${name}-${size}`);
  }
  expect.soft(await accessibilityFaults(page), name).toEqual([]);
}

browserTest(
  'with 12 long names, no phase overlaps, is cut, or breaks WCAG 2.2 AA',
  async () => {
    const { openTable, visit, sit, site, clock, numbers } = await party();
    const table = await openTable({ minutes: 5, drawSeconds: 100, chips: 1000 }, NAMES.slice(1));
    const player = await sit(table.code, NAMES[0], PHONE, STILL);
    table.seats.push(await player.evaluate((code) => localStorage.getItem(`roulette.1.seat.${code}`), table.code));
    const fan = await visit(`/${table.code}`, PHONE, STILL);
    await fan.getByLabel('Votre nom').fill('Philippine de Montmorenc');
    await inspect(fan, 'join', PHONE_SIZES);
    await press(fan, 'Regarder la partie');
    const desk = await visit(`/${table.code}/croupier#${table.croupierToken}`, PHONE, STILL);
    const stage = await visit(`/${table.code}/croupier#${table.croupierToken}`, BIG_SCREEN, STILL);
    await inPhase(stage, 'lobby');
    await stage.goto(`${site}/${table.code}/stage`);

    async function look(name, phase = name, ready = 'main') {
      for (const page of [stage, player, fan, desk]) await inPhase(page, phase);
      await stage.locator(ready).first().waitFor();
      await inspect(stage, `stage-${name}`, STAGE_SIZES);
      await inspect(player, `player-${name}`, PHONE_SIZES);
      await inspect(fan, `fan-${name}`, PHONE_SIZES.slice(1));
      await inspect(desk, `desk-${name}`, PHONE_SIZES.slice(1));
    }
    async function everybodyBets(round) {
      for (const [index, token] of table.seats.entries()) {
        const own = ['rouge', String(index * 3 + 1), index % 3 === 0 ? 'manque' : ['4-5', 'M12', 'C1-C2'][index % 3]];
        for (const bet of ['17', ...own]) await table.send(token, { type: 'bet', round, bet, stake: 5 + 3 * index });
      }
    }

    await look('lobby');
    await table.croupier('open', { type: 'advance', player: 'p12', chips: 100 });
    await everybodyBets(1);
    await press(fan, 'Noir');
    await look('betting');
    numbers.push(0, 17);
    await table.croupier('launch', 'close');
    await stage.locator('.possible-wins li:last-child .gain').waitFor({ state: 'attached' });
    await look('closed');
    await clock.advance(DROP_MS);
    await look('zero', 'result');
    await clock.advance(CHOICE_MS);
    await everybodyBets(2);
    await table.croupier('launch');
    await clock.advance(RUN_MS / 2);
    await look('spinning');
    await table.croupier('close');
    await clock.advance(DROP_MS);
    await look('result', 'result', '.highlight');
    await table.croupier('finish');
    await look('finished');
  },
  400_000,
);

browserTest('the home page and every dialog pass too', async () => {
  const { openTable, visit, sit } = await party();
  const home = await visit('/', PHONE, STILL);
  await home.getByText('Réglages').click();
  await inspect(home, 'home', ['1280x720', '360x640']);

  const table = await openTable({ wheel: 'real' }, NAMES.slice(1));
  const player = await sit(table.code, NAMES[0], PHONE, STILL);
  await inspect(player, 'player-sideways', ['1280x720', '640x360', '360x640']);
  const desk = await visit(`/${table.code}/croupier#${table.croupierToken}`, PHONE, STILL);
  await table.croupier('open', 'launch', 'close');
  await inPhase(desk, 'closed');
  await inspect(desk, 'desk-pad', ['360x640']);
  const dialogs = [
    [player, 'menu', /Joueurs et menu/],
    [player, 'help', /Gains et règle/],
    [player, 'picker', /Miser par numéro/],
    [desk, 'seat', /Gérer la place\s: WWW/],
  ];
  for (const [page, name, button] of dialogs) {
    await press(page, button);
    await page.getByRole('dialog').waitFor();
    await inspect(page, `dialog-${name}`, ['360x640']);
    await page.keyboard.press('Escape');
  }
});
