// On the smallest screens a notice can be read, hides nothing that is needed, and moves nothing.
import { expect } from 'vitest';
import { browserTest, device, inPhase, PHONE, party, press, snap, tap } from '../support/browser.ts';
import { socketSwitch } from '../support/offline.ts';

const SIZES = [
  [390, 664],
  [664, 390],
  [320, 568],
  [568, 320],
];

/** What the notices lie on, and whether the most urgent is cut. */
function noticeFaults(page) {
  return page.evaluate(async () => {
    const box = document.querySelector('.notices');
    await Promise.all(box.getAnimations({ subtree: true }).map(({ finished }) => finished));
    const frame = box.getBoundingClientRect();
    const faults = [];
    for (const needed of document.querySelectorAll('.balance, .countdown, [data-seconds], .tapis, .call, button, a')) {
      const { left, right, top, bottom } = needed.getBoundingClientRect();
      const across = Math.min(right, frame.right) - Math.max(left, frame.left);
      const down = Math.min(bottom, frame.bottom) - Math.max(top, frame.top);
      if (across > 0 && down > 0) faults.push(`on ${needed.ariaLabel ?? needed.className}`);
    }
    const { left, bottom } = box.firstElementChild.getBoundingClientRect();
    if (bottom > frame.bottom + 1 || left < frame.left - 1) faults.push(`cut: ${box.firstElementChild.textContent}`);
    return faults;
  });
}

async function enter(page, button) {
  await page.getByLabel('Votre nom').fill('Marie-Charlotte');
  await press(page, button);
}

const SCREENS = {
  player: (page) => enter(page, 'Prendre place'),
  spectator: (page) => enter(page, 'Regarder la partie'),
  async shared(page, table) {
    const keep = ([code, seats, token]) => {
      localStorage.setItem(`roulette.1.shared.${code}`, seats);
      localStorage.setItem(`roulette.1.croupier.${code}`, token);
    };
    await page.evaluate(keep, [table.code, table.seats.join(' '), table.croupierToken]);
    await page.goto(`${page.url()}/shared`);
  },
};

for (const [screen, arrive] of Object.entries(SCREENS)) {
  browserTest.each(SIZES)(`${screen}, %i × %i`, async (width, height) => {
    const { openTable, site } = await party();
    const table = await openTable({ wheel: 'real', chips: 10_000, title: width === 390 ? 'La fête de l’école' : null });
    const page = await device({ ...PHONE, viewport: { width, height } }, { reducedMotion: 'reduce' });
    const socket = await socketSwitch(page);
    await page.goto(`${site}/${table.code}`);
    await arrive(page, table);
    await inPhase(page, 'lobby');
    await table.croupier('open');
    await inPhase(page, 'betting');
    if (screen === 'shared') await page.locator('[data-turn]').waitFor();
    // A spectator's buttons come after the first script.
    if (screen === 'spectator') await page.getByRole('button', { name: 'Jouer', exact: true }).waitFor();
    const tapis = () => page.locator('.tapis').boundingBox();
    const before = await tapis();
    async function check(name, text) {
      await page.getByRole('alert').getByText(text).waitFor({ state: 'attached' });
      await expect
        .poll(() => noticeFaults(page), { message: name })
        .toEqual([])
        .finally(() => snap(page, `notices/${screen}-${width}-${name}`));
    }

    await table.croupier(
      { type: 'add-time', minutes: 5 },
      { type: 'advance', player: screen === 'player' ? 'p4' : 'p1', chips: 70 },
    );
    await check('news', /avance 70/);
    expect(await tapis()).toEqual(before);
    await socket.set('refused');
    if (screen === 'spectator') await press(page, 'Rouge');
    else for (const bet of ['13-14-15-16-17-18', '16-17-19-20', '5']) await tap(page, bet);
    await check('offline', /^En attente/);
    expect(await tapis()).toEqual(before);
    await table.croupier('launch', 'close', { type: 'result', number: 17 });
    await socket.set('up');
    await check('refused', /^Pas fait/);
  });
}
