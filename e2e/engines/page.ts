// What a test does in a page, the same way in either engine. Clicks and keys are real input.
import { mkdirSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';

/** Runs before the page's own scripts: WebKit's driver neither reports errors nor injects a script that early. */
export const PROBE = `
  window.errors = [];
  addEventListener('error', (event) => errors.push(event.message ?? 'not loaded: ' + event.target.outerHTML), true);
  addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));
  addEventListener('securitypolicyviolation', (event) => errors.push('refused: ' + event.violatedDirective));
  localStorage.setItem('roulette.1.language', 'fr');
`;

/** The document with the probe in it. */
export const probed = (html) => html.replace('<head>', () => `<head><script>${PROBE}</script>`);

/** Runs in the page: the middle of the first match that a click would reach. */
function aim(selector, pattern) {
  for (const element of document.querySelectorAll(selector)) {
    const name = (element.getAttribute('aria-label') ?? element.textContent).replace(/\s+/g, ' ').trim();
    if (!new RegExp(pattern).test(name) || element.matches(':disabled, [aria-disabled=true]')) continue;
    element.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
    const moving = document.getAnimations().some(({ effect, playState }) => {
      return playState === 'running' && effect.target.contains(element) && !effect.pseudoElement;
    });
    if (!moving && element.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

export function pageOf(driver) {
  const run = async (code, ...args) =>
    JSON.parse(await driver.evaluate(`JSON.stringify((${code})(...${JSON.stringify(args)}) ?? null)`));
  let opened = false;

  async function click(selector, name = /(?:)/) {
    let point = null;
    await expect
      .poll(async () => (point = await run(aim, selector, name.source)), { message: `${selector} ${name}` })
      .not.toBeNull();
    const actions = [
      { type: 'pointerMove', ...point },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    await driver.act({ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions });
  }

  async function expectNoErrors() {
    expect(await run(() => window.errors)).toEqual([]);
  }

  return {
    run,
    click,
    expectNoErrors,
    resize: driver.resize,
    async goto(url) {
      if (opened) await expectNoErrors();
      opened = true;
      await driver.goto(url);
    },
    press: (name) => click('button, a', name),
    type(text) {
      const keys = [...text.replaceAll('\n', '\uE006')];
      const actions = keys.flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
      return driver.act({ type: 'key', id: 'keyboard', actions });
    },
    /** Polls what an element says, with plain spaces. */
    textOf: (selector) =>
      expect.poll(() =>
        // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
        run((all) => document.querySelector(all)?.innerText.replace(/\s+/g, ' ').trim() ?? '', selector),
      ),
    shows: (selector) =>
      expect.poll(() => run((all) => document.querySelector(all) !== null, selector), { message: selector }).toBe(true),
    async snap(name) {
      if (!process.env.SCREENSHOTS) return;
      mkdirSync('screenshots', { recursive: true });
      writeFileSync(`screenshots/${name}.png`, await driver.screenshot(), 'base64');
    },
  };
}
