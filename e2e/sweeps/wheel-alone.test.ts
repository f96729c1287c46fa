import { expect } from 'vitest';
import { DROP_MS } from '../../src/table/ritual/timing.ts';
import { CALL_CUES } from '../../src/web/game/ritual/reveal.ts';
import { BIG_SCREEN, browserTest, device, inPhase, PHONE, party, press, snap, textOf } from '../support/browser.ts';
import { accessibilityFaults, layoutFaults } from '../support/inspect.ts';

const SMALL_SCREEN = { viewport: { width: 1024, height: 768 } };
const TABLET = { viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true };

/** The page, with its clock stopped and its source of chance in the test's hands. */
async function openWheel(kind = SMALL_SCREEN, options = {}) {
  const { site } = await party();
  const page = await device(kind, options);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.addInitScript(() => {
    crypto.getRandomValues = (array) => array.fill(window.nextNumber ?? 0);
  });
  await page.goto(`${site}/wheel`);
  await inPhase(page, 'lobby');
  return page;
}

const rig = (page, number) => page.evaluate((next) => Object.assign(window, { nextNumber: next }) && null, number);
const phaseOf = (page) => page.locator('main').getAttribute('data-phase');
const lastNumbers = (page) => page.locator('.last-numbers li').allInnerTexts();

async function draw(page, number, step = () => page.keyboard.press('Space')) {
  await rig(page, number);
  for (const phase of ['betting', 'spinning']) {
    await step();
    await inPhase(page, phase);
  }
  await step();
  await page.locator('main:not([data-phase=spinning])').waitFor();
  await page.clock.fastForward(DROP_MS + 1);
  await inPhase(page, 'result');
}

/** Goes through the steps, from the rake, until one has this position. */
async function turnTo(page, position) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  while (await button('Étape précédente').isEnabled()) await button('Étape précédente').dispatchEvent('click');
  while ((await button(position).count()) === 0) await button('Paiement suivant').dispatchEvent('click');
  return button(position);
}

async function add(page, position, stake) {
  await (await turnTo(page, position)).click();
  await page.keyboard.type(stake);
}

async function calculate(page, position, stake) {
  if (await page.getByRole('textbox').count()) await press(page, 'Joueur suivant');
  await add(page, position, stake);
}

async function chooseRules(page, rules) {
  await press(page, /Réglages/);
  await page.getByLabel('Règle du zéro').selectOption(rules);
  await press(page, 'Fermer');
}

browserTest('keys drive a draw with no network, and nothing is told before the ball rests', async () => {
  const page = await openWheel();
  await page.context().setOffline(true);
  await rig(page, 17);
  for (let held = 0; held < 3; held += 1) await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  expect(await phaseOf(page)).toBe('betting');
  await page.keyboard.press('ArrowRight');
  await inPhase(page, 'spinning');
  await page.keyboard.press('Enter');
  await textOf(page, '.alone-words h2').toBe('Rien ne va plus !');
  await page.keyboard.press('PageDown');
  await page.clock.fastForward(DROP_MS - 1);
  expect(await phaseOf(page)).toBe('closed');
  expect(await page.locator('.call, .glow, .winner, .last-numbers li, .alone-payouts').count()).toBe(0);

  await page.clock.fastForward(2);
  await textOf(page, '[role=status]').toBe('17, noir, impair et manque !');
  const steps = [
    ['Ramasser', 21],
    ['1 Chance simple 1 fois', 3],
    ['2 Deux colonnes ½ fois', 2],
    ['3 Deux douzaines ½ fois', 2],
    ['4 Colonne 2 fois', 1],
    ['5 Douzaine 2 fois', 1],
    ['6 Sixain 5 fois', 2],
    ['7 Carré 8 fois', 4],
    ['8 Transversale 11 fois', 1],
    ['9 Cheval 17 fois', 4],
    ['10 Plein 35 fois', 1],
  ];
  for (const [title, marks] of steps) {
    await textOf(page, '.alone-step h2').toBe(title);
    expect(await page.locator('.mark[data-shown]').count()).toBe(marks);
    await page.keyboard.press('PageDown');
  }
  await inPhase(page, 'betting');
});

browserTest(
  'the calculator adds up exact halves, refuses a bad stake, and keeps the clicker’s keys to itself',
  async () => {
    const page = await openWheel();
    await draw(page, 17);
    await calculate(page, 'Deux colonnes C1 · C2', '5');
    await textOf(page, 'output').toBe('Gain à payer 2½ Total, mise comprise 7½');
    await add(page, 'Noir', '4');
    await add(page, 'Plein 17', '2');
    await textOf(page, 'output').toBe('Gain à payer 76½ Total, mise comprise 87½');
    await press(page, /4 sur Noir/);
    await textOf(page, 'output').toBe('Gain à payer 72½ Total, mise comprise 79½');
    await calculate(page, 'Plein 17', '2,5 ');
    await textOf(page, 'output').toMatch(/^Tapez un nombre entier/);
    await page.keyboard.press('Enter');
    expect(await phaseOf(page)).toBe('result');

    for (const key of ['PageDown', 'ArrowRight', 'ArrowDown']) {
      await calculate(page, 'Plein 17', '3');
      await textOf(page, 'output').toBe('Gain à payer 105 Total, mise comprise 108');
      await page.keyboard.press(key);
      await page.keyboard.press(key);
      expect(await phaseOf(page)).toBe('result');
      await page.keyboard.press('Enter');
      await draw(page, 17, () => page.keyboard.press(key));
    }

    await press(page, /Réglages/);
    await page.keyboard.press('PageDown');
    await page.keyboard.press('Escape');
    expect(await phaseOf(page)).toBe('result');
    await (await turnTo(page, 'Noir')).press('Space');
    await textOf(page, '.alone-picked').toBe('Noir');
    await press(page, 'EN');
    await page.keyboard.press('Space');
    await textOf(page, '.step').toBe('Launch the ball');
  },
);

browserTest('zero follows the rule set, which survives a reload with the last numbers', async () => {
  const page = await openWheel();
  await draw(page, 0);
  await calculate(page, 'Plein sans le 0', '5');
  await textOf(page, 'output').toBe('Moitié à rendre 2½ Ou à laisser en jeu 5');
  await chooseRules(page, 'partage');
  await calculate(page, 'Chance simple sans le 0', '7');
  await textOf(page, 'output').toBe('Moitié à rendre 3½');
  await chooseRules(page, 'european');
  await textOf(page, '.alone-zero').toBe('Au zéro, toutes les mises sans le 0 perdent.');
  expect(await page.locator('.mark:not(.won)').count()).toBe(0);

  await chooseRules(page, 'prison');
  await page.reload();
  await textOf(page, '.alone-remarks').toBe('Les chances simples sont en prison !');
  await draw(page, 7);
  await page.keyboard.press('Space');
  await press(page, 'Revoir les paiements');
  expect(await lastNumbers(page)).toEqual(['7', '0']);
  await calculate(page, 'Rouge', '4');
  await textOf(page, 'output').toBe('Gain à payer 4 Total, mise comprise 8');
  await press(page, /Bloquée au zéro/);
  await textOf(page, 'output').toBe('Gain à payer 0 Total, mise comprise 4');

  await press(page, /Réglages/);
  await press(page, 'Effacer les derniers numéros');
  await page.reload();
  await inPhase(page, 'lobby');
  expect(await lastNumbers(page)).toEqual([]);
});

const marked = (page, selector) => page.locator(selector).evaluateAll((all) => all.map(({ dataset }) => dataset.on));

async function chooseRealWheel(page) {
  await press(page, /Réglages/);
  await page.getByLabel('J’ai une vraie roulette').check();
  await press(page, 'Fermer');
}

browserTest('a real wheel’s number is typed, refused if it is on no wheel, corrected, and kept', async () => {
  const page = await openWheel();
  await chooseRealWheel(page);
  for (const wrong of ['37', '00', '170']) {
    await page.keyboard.type(`${wrong}\n`);
    await textOf(page, '.number-pad .problem').toBe(`Pas de ${wrong} sur la roulette : de 0 à 36.`);
    expect(await phaseOf(page)).toBe('lobby');
  }
  await page.keyboard.type('1\n');
  await textOf(page, '[role=status]').toBe('1, rouge, impair et manque !');
  expect(await page.locator('.wheel').count()).toBe(0);
  expect((await marked(page, '.mark')).join(' ')).toBe(
    'impair manque rouge C1-C2 P12-M12 C1 P12 1-2-3-4-5-6 0-1-2-3 1-2-4-5 0-1-2 1-2-3 0-1 1-2 1-4 1',
  );
  expect(await marked(page, '.to-rake')).toHaveLength(49 - 6);
  await page.locator('.mark[data-on="1-4"]').click();
  await page.keyboard.type('2\n');
  await textOf(page, 'output').toBe('Gain à payer 34 Total, mise comprise 36');
  await page.keyboard.type('10\n');
  await textOf(page, 'output').toBe('Gain à payer 170 Total, mise comprise 180');

  // With the calculator closed, the next number needs no other key first.
  await page.reload();
  await inPhase(page, 'result');
  await page.keyboard.type('20\n');
  await textOf(page, '[role=status]').toBe('20, noir, pair et passe !');
  await page.keyboard.press('Space');
  await page.keyboard.press('Space');
  await inPhase(page, 'closed');
  await page.reload();
  await press(page, 'Revoir les paiements');
  await press(page, 'Corriger le numéro');
  await press(page, '0');
  await press(page, 'Valider le 0');
  await textOf(page, '.alone-remarks').toBe('Les pleins sont bloqués ! Correction : ce n’était pas le 20.');
  await page.keyboard.press('Space');
  await textOf(page, '.alone-words h2').toBe('Faites vos jeux !');
  await press(page, 'Revoir les paiements');
  await page.reload();
  await expect.poll(() => marked(page, '.mark.blocked')).toHaveLength(36);
  expect(await lastNumbers(page)).toEqual(['0', '1']);
});

for (const kind of [BIG_SCREEN, SMALL_SCREEN, TABLET, PHONE]) {
  const { width, height } = kind.viewport;
  browserTest(`it is laid out and accessible at ${width} × ${height}`, async () => {
    const page = await openWheel(kind, { reducedMotion: 'reduce' });
    const step = () => page.locator('.step').click();
    // The checks wait on the page's own timers.
    await page.clock.resume();
    async function inspect(name) {
      await page.clock.fastForward(CALL_CUES.at(-1) + 10);
      await expect.poll(() => page.locator('.unsaid').count()).toBe(0);
      await snap(page, `alone-${width}-${name}`);
      // Upright, the page scrolls under its footer: at the end, nothing may be left beneath it.
      const scrolled = await page.evaluate(() => {
        scrollTo(0, document.body.scrollHeight);
        return scrollY;
      });
      if (width > height) expect(scrolled).toBe(0);
      expect(await layoutFaults(page)).toEqual([]);
    }
    await inspect('lobby');
    await draw(page, 0, step);
    await calculate(page, 'Plein sans le 0', '5');
    await inspect('zero');
    await draw(page, 17, step);
    await calculate(page, 'Plein 17', '25');
    await add(page, 'Cheval 17 · 20', '3');
    const footer = await page.locator('footer').boundingBox();
    for (const part of ['.tapis', 'output']) {
      const box = await page.locator(part).boundingBox();
      expect([box.y >= 0, box.y + box.height <= footer.y], `${part} is in view`).toEqual([true, true]);
    }
    await inspect('result');
    expect(await accessibilityFaults(page)).toEqual([]);

    await chooseRealWheel(page);
    await inspect('real-result');
    await step();
    await press(page, '0');
    await inspect('real-pad');
    await page.keyboard.press('Enter');
    await calculate(page, 'Plein sans le 0', '5');
    await inspect('real-zero');
  });
}
