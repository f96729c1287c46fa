import { expect } from 'vitest';
import { BIG_SCREEN, browserTest, party, snap } from './support/browser.ts';

/** These parts of an element's text, in the order that they are drawn from the left. */
const fromTheLeft = (locator, parts) =>
  locator.evaluate((element, sought) => {
    const node = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode();
    function leftOf(part) {
      const range = document.createRange();
      range.setStart(node, node.data.indexOf(part));
      range.setEnd(node, node.data.indexOf(part) + part.length);
      return range.getBoundingClientRect().left;
    }
    return sought.sort((a, b) => leftOf(a) - leftOf(b));
  }, parts);

browserTest('an Arabic name runs its own way, and its sentence still runs from the left', async () => {
  const { openTable, visit, skip } = await party();
  const table = await openTable({ wheel: 'real' }, ['علي 2', 'سارة', 'Bob']);
  const stage = await visit(`/${table.code}/stage?wheel=flat`, BIG_SCREEN);
  await table.croupier('open');
  await table.send(table.seats[0], { type: 'bet', round: 1, bet: '7', stake: 1 });
  await table.croupier('launch', 'close', { type: 'result', number: 7 });
  await skip(table, 9_000);
  const remark = stage.locator('.highlight');
  expect(await fromTheLeft(remark, ['!', '35', 'pour', 'علي', '2'])).toEqual(['35', 'pour', '2', 'علي', '!']);
  expect(await fromTheLeft(stage.locator('.rail .fit', { hasText: 'علي' }), ['علي', '2'])).toEqual(['2', 'علي']);
  await snap(stage, 'right-to-left');

  await table.croupier('finish');
  await skip(table, 9_000);
  const phone = await visit(`/${table.code}/stage`);
  for (const page of [stage, phone]) {
    const winner = page.getByRole('heading', { name: /^Victoire pour/ });
    expect(await fromTheLeft(winner, ['!', 'pour', 'علي', '2'])).toEqual(['pour', '2', 'علي', '!']);
  }
});
