// The chips of the tapis are painted on a canvas. These read what the page says that it paints, and its pixels.
import { expect } from 'vitest';

/** The stacks on one position, or on all. A stake that the table has taken looks `saved`. */
export async function stacksOf(page, position = undefined) {
  const lists = await page.locator('[data-stacks]').evaluateAll((all) => all.map(({ dataset }) => dataset.stacks));
  return lists
    .flatMap((list) => JSON.parse(list))
    .filter(({ bet }) => position === undefined || bet === position)
    .map(({ bet, look = 'saved', figure: { sign, amount, blocked } }) => {
      return { bet, look, blocked, text: [sign, amount].filter(Boolean).join(' ') };
    });
}

export const stacksOn = (page, bet = undefined) => expect.poll(() => stacksOf(page, bet));

/** Waits for a stack on a position, with the given `look`, `text` or `blocked`. */
export const seeStack = (page, bet, traits = {}) =>
  stacksOn(page).toContainEqual(expect.objectContaining({ bet, ...traits }));

/** Polls how the chips on each position look. */
export const chipsOn = (page) =>
  expect.poll(async () => Object.fromEntries((await stacksOf(page)).map(({ bet, look }) => [bet, look])));

/** The colour that the canvas has on a chip's face, left of its amount, given the chip's centre on the screen. */
export const colourAt = (page, centre) =>
  page.locator('[data-stacks] canvas').evaluate((canvas, { x, y }) => {
    const box = canvas.parentElement.getBoundingClientRect();
    const chip = Number.parseFloat(getComputedStyle(canvas).fontSize);
    const [left, top] = [x - 0.28 * chip - box.x, y - box.y].map((length) => length * devicePixelRatio);
    const { data } = canvas.getContext('2d').getImageData(left, top, 1, 1);
    return `#${[...data].map((part) => part.toString(16).padStart(2, '0')).join('')}`;
  }, centre);
