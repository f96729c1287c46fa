import { expect } from 'vitest';
import { settle, traitsOf } from '../../src/rules/index.ts';
import { DROP_MS, RUN_MS } from '../../src/table/ritual/timing.ts';
import { browserTest, PHONE, party, press, snap, textOf } from '../support/browser.ts';
import { accessibilityFaults, controlFaults } from '../support/inspect.ts';

const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };
const LAPTOP = { viewport: { width: 1024, height: 768 } };

const follow = (page, name) => page.getByRole('link', { name }).click();
const verdictOf = (page) => page.locator('[data-verdict]').getAttribute('data-verdict');

async function asked(page, rules = 'salon') {
  await page.locator('[data-verdict]').waitFor({ state: 'detached' });
  const number = Number(await page.locator('[data-number]').getAttribute('data-number'));
  const wagers = await page
    .locator('[data-bet]')
    .evaluateAll((all) => all.map(({ dataset }) => ({ bet: dataset.bet, stake: Number(dataset.stake) })));
  const stakes = wagers.map((wager) => ({ ...wager, ...settle(number, wager, rules) }));
  const sum = (field) => stakes.reduce((total, stake) => total + stake[field], 0);
  return { number, stakes, returned: sum('returned'), gain: sum('returned') - sum('stake') };
}

async function inspect(page, name) {
  await snap(page, `rehearsal-${page.viewportSize().width}-${name}`);
  expect(await controlFaults(page), name).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight), name).toBeLessThanOrEqual(0);
  expect(await accessibilityFaults(page), name).toEqual([]);
}

async function open(drill, kind = TALL_PHONE) {
  const { visit } = await party();
  return visit(`/rehearsal?drill=${drill}`, kind, { reducedMotion: 'reduce' });
}

browserTest('the call is built or checked by ear, and progress outlives a reload', async () => {
  const { visit } = await party();
  const page = await visit('/', TALL_PHONE, { reducedMotion: 'reduce' });
  await follow(page, 'La répétition du croupier');
  await follow(page, /L’annonce/);
  const { number } = await asked(page);
  await inspect(page, 'call');
  for (const part of Object.values(traitsOf(number))) await press(page, part);
  await textOf(page, '[data-verdict=right]').toContain(`${number}, ${traitsOf(number).colour}`);
  await press(page, 'Suivant');
  await press(page, /^Zéro/);
  await textOf(page, '[data-verdict=wrong]').toMatch(/Sa case est (rouge|noire)\.$/);
  await press(page, 'Suivant');
  await press(page, /écouter/);
  await textOf(page, '.drill-prompt').toMatch(/et (manque|passe) !$/);
  await press(page, 'J’ai dit pareil');
  await follow(page, 'Tous les exercices');
  await page.reload();
  await textOf(page, '.drill-score').toBe('2 sur 6 · 1 à revoir');
  await snap(page, 'rehearsal-390-menu');
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, 'Tout recommencer');
  await textOf(page, '.drill-score').toBe('0 sur 6');
});

browserTest('the ritual wants each step in order, and in time with the ball', async () => {
  const page = await open('ritual');
  await page.getByText('Les joueurs sont là').waitFor();
  await inspect(page, 'ritual');
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.reload();
  const says = (line) => textOf(page, '.drill-prompt').toContain(line);
  async function wait(ms, line) {
    await page.clock.fastForward(ms + 1);
    await says(line);
  }
  async function launch() {
    for (const step of [/Faites vos jeux/, 'Lancer la bille']) await press(page, step);
    await says('tourne vite');
  }
  async function finish() {
    await wait(DROP_MS, 'arrêtée');
    for (const step of ['Annoncer le numéro', 'Ramasser', 'Payer']) await press(page, step);
  }

  await press(page, 'Payer');
  await says('D’abord « Faites vos jeux ! »');
  await launch();
  await press(page, /Rien ne va plus/);
  await says('Trop tôt');
  await wait(RUN_MS / 2, 'ralentit');
  await wait(RUN_MS, 'Trop tard');
  await finish();
  expect(await verdictOf(page)).toBe('wrong');

  await press(page, 'Suivant');
  await launch();
  await wait(RUN_MS / 2, 'ralentit');
  await press(page, /Rien ne va plus/);
  await says('tombe');
  await finish();
  expect(await verdictOf(page)).toBe('right');
});

browserTest('the rake keeps what is touched, and names a stake that should have stayed', async () => {
  const page = await open('rake');
  for (const { bet, outcome } of (await asked(page)).stakes) {
    if (outcome !== 'lost') await page.locator(`[data-bet="${bet}"]`).tap();
  }
  await inspect(page, 'rake');
  await press(page, 'Ramasser le reste');
  expect(await verdictOf(page)).toBe('right');
  await press(page, 'Suivant');
  const { number } = await asked(page);
  await press(page, 'Ramasser le reste');
  await textOf(page, '[data-verdict=wrong]').toContain(`joue le ${number} : la mise reste`);
  await inspect(page, 'rake-wrong');
});

for (const kind of [TALL_PHONE, LAPTOP]) {
  browserTest(`payments are typed, and a mistake comes back, at ${kind.viewport.width}`, async () => {
    const page = await open('pay', kind);
    async function answer(typed) {
      await page.getByRole('textbox').fill(typed);
      await page.keyboard.press('Enter');
      return verdictOf(page);
    }
    const missed = await asked(page);
    expect(await answer(String(missed.returned))).toBe('wrong');
    await textOf(page, '[data-verdict]').toContain('Vous avez compté la mise');
    for (let turn = 1; turn <= 8; turn += 1) {
      await page.keyboard.press('Enter');
      const question = await asked(page);
      if (turn === 3) expect(question).toEqual(missed);
      expect(await answer(`${question.gain} jetons`.replace('.', ','))).toBe('right');
    }
    await textOf(page, '.drill-score').toBe('Acquis');
    await inspect(page, 'pay');
  });
}

browserTest('zero follows the chosen rule, and a half is typed on the page’s keys', async () => {
  const page = await open('');
  await page.getByLabel('Règle du zéro').selectOption('partage');
  await follow(page, /Le zéro/);
  for (const fate of ['Moitié rendue', 'Perdue', 'Payée']) {
    await press(page, fate);
    expect(await verdictOf(page)).toBe('right');
    if (fate === 'Payée') await inspect(page, 'zero');
    await press(page, 'Suivant');
  }
  const { returned } = await asked(page, 'partage');
  for (const key of ['9', 'Effacer', String(Math.floor(returned)), '½', 'Vérifier']) await press(page, key);
  await textOf(page, '[data-verdict=right]').toContain('La moitié de');
});
