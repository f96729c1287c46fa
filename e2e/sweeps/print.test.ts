import { expect } from 'vitest';
import { RULE_SET_NAMES } from '../../src/rules/settlement.ts';
import { BIG_SCREEN, browserTest, device, PHONE, party, press, snap, textOf } from '../support/browser.ts';
import { accessibilityFaults } from '../support/inspect.ts';

const PAGES = { rules: 1, examples: 1, payouts: 1, cards: 1, cue: 1, tapis: 7, chips: 7, poster: 1 };
const MILLIMETRES = { a4: '210×297', letter: '216×279' };

/** The size of each page of the PDF that the browser prints. */
async function printed(page, options = { preferCSSPageSize: true }) {
  await page.evaluate(() => document.fonts.ready);
  const pdf = await page.pdf(options);
  const boxes = pdf.toString('latin1').matchAll(/\/Type \/Page\b.*?\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/gs);
  return [...boxes].map((box) =>
    box
      .slice(1)
      .map((points) => Math.round((points * 25.4) / 72))
      .join('×'),
  );
}

/** Whatever leaves its page, or its card. */
function overflows(page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    return [...document.querySelectorAll('.kit-area, .kit-cards > div')]
      .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
      .map((box) => box.closest('[data-sheet]').dataset.sheet);
  });
}

for (const locale of ['fr-FR', 'en-GB']) {
  for (const [paper, size] of Object.entries(MILLIMETRES)) {
    browserTest(`each sheet prints on its own number of pages: ${locale}, ${paper}`, async () => {
      const { visit } = await party();
      const page = await visit(`/print?paper=${paper}&players=12&code=KRTV`, BIG_SCREEN, { locale });
      await page.locator('.kit-poster').waitFor();
      for (const rules of RULE_SET_NAMES) {
        await page.getByLabel(/Règle du zéro|Zero rule/).selectOption(rules);
        expect(await overflows(page), rules).toEqual([]);
      }
      expect(await printed(page)).toEqual(Array(20).fill(size));

      const boxes = await page.getByRole('checkbox').all();
      for (const box of boxes) await box.uncheck();
      for (const [index, [sheet, count]] of Object.entries(PAGES).entries()) {
        await boxes[index].check();
        expect(await printed(page), sheet).toEqual(Array(count).fill(size));
        await boxes[index].uncheck();
      }
    });
  }
}

browserTest('a browser that ignores @page prints the same pages once its window is set as the panel says', async () => {
  const { visit } = await party();
  const page = await visit('/print?paper=letter&sheets=rules,cue,cards', BIG_SCREEN);
  await textOf(page, '.kit-panel').toMatch(/papier Letter, portrait.* plus de 3 pages, retirez les marges/);
  await page.evaluate(() => {
    const rules = [...document.styleSheets[0].cssRules].at(-1);
    if (!(rules.cssRules[0] instanceof CSSPageRule)) throw new Error('The @page rule has moved.');
    rules.deleteRule(0);
  });
  // What a printer cannot reach.
  const margin = { top: '6mm', right: '6mm', bottom: '6mm', left: '6mm' };
  expect(await printed(page, { format: 'Letter', margin })).toEqual(Array(3).fill(MILLIMETRES.letter));
});

browserTest('the sheets say what the rules say, and chips fit the tapis', async () => {
  const { visit } = await party();
  const page = await visit('/print?rules=prison&players=12', BIG_SCREEN);
  const zero = '[data-sheet=cue] .kit-zero';
  await textOf(page, zero).toMatch(/« Chance simple ».*rendez-la sans gain/);
  const others = {
    salon: /« Plein ».*payez-la 35 fois/,
    partage: /Rendez la moitié.*Payez comme/,
    european: /toutes les mises.*0\.$/,
  };
  for (const [rules, procedure] of Object.entries(others)) {
    await page.getByLabel('Règle du zéro').selectOption(rules);
    await textOf(page, zero).toMatch(procedure);
  }
  const calls = await page.locator('.kit-calls span').allTextContents();
  expect([new Set(calls).size, calls[0], calls[7]]).toEqual([37, 'Zéro\u00a0!', '7, rouge, impair et manque\u00a0!']);
  const payouts = await page.locator('.kit-payouts b').allTextContents();
  expect(payouts.join(' ').replaceAll('\u00a0fois', '')).toBe('1 1 1 ½ ½ 2 2 5 8 11 17 35');
  await textOf(page, '.kit-gains').toContain('9. Cheval 17 fois 34 51 68 85 102 119 136 153 170 255 340 10. Plein');
  await textOf(page, '.kit-chips p').toContain('5×1 + 5×2 + 5×5 + 6×10, soit 100');

  const rims = await page
    .locator('.kit-chips')
    .evaluateAll((sets) => sets.map((set) => set.querySelector('[data-chip="0.5"]').innerHTML.replace(/<text.*/, '')));
  expect(new Set(rims).size, 'a pattern for each player, and the bank’s').toBe(13);

  await page.emulateMedia({ media: 'print' });
  const measure = (selector) =>
    page
      .locator(selector)
      .last()
      .evaluate((shape) => {
        const { width, height } = shape.getBoundingClientRect();
        return [width, height].map((pixels) => Math.round((pixels * 25.4) / 96));
      });
  expect(await measure('[data-chip] > circle:first-child')).toEqual([22, 22]);
  expect(await measure('[data-sheet=tapis] [data-cell="36"]')).toEqual([60, 45]);
  expect(await page.locator('.kit-panel').isVisible()).toBe(false);
});

browserTest('the sheets for a table give its own zero rule', async () => {
  const { visit, openTable } = await party();
  const { code } = await openTable({ rules: 'european' }, []);
  const page = await visit(`/print?sheets=cue&code=${code}`, BIG_SCREEN);
  await textOf(page, '[data-sheet=cue] .kit-zero').toMatch(/toutes les mises.*0\.$/);
});

browserTest('the panel fits a phone, ignores wrong choices, and prints', async () => {
  const { visit } = await party();
  const page = await visit('/print?rules=constructor&paper=a0&players=99&sheets=nothing&code=<b>', PHONE);
  await textOf(page, '.problem').toContain('pas un code');
  await textOf(page, '.kit-zero').toContain('Salon');
  expect(await page.locator('.kit-poster').count()).toBe(0);
  await page.getByLabel('Code de la table').fill(' krtv');
  await textOf(page, '.kit-poster').toMatch(/http:\/\/table\.test:\d+\/KRTV$/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  expect(await accessibilityFaults(page)).toEqual([]);
  await snap(page, 'print-phone');

  await press(page, 'English');
  await page.evaluate(() => {
    window.print = () => document.body.setAttribute('data-printed', '');
  });
  await press(page, /Print 17\spages/);
  await page.locator('body[data-printed]').waitFor();
});

browserTest('no poster is made when phones cannot reach the server', async () => {
  const { port } = await party();
  const page = await device(BIG_SCREEN);
  await page.goto(`http://127.0.0.1:${port}/print?sheets=poster&code=KRTV`);
  await textOf(page, '.problem').toContain('ne peuvent pas joindre');
  expect(await page.locator('.kit-area').count()).toBe(0);
  expect(await page.getByRole('button', { name: 'Rien à imprimer' }).isDisabled()).toBe(true);
});
