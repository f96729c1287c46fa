import { expect } from 'vitest';
import { CEREMONY } from '../../src/web/finale/ceremony.ts';
import { BIG_SCREEN, browserTest, party, press, snap, textOf } from '../support/browser.ts';
import { accessibilityFaults, layoutFaults } from '../support/inspect.ts';

browserTest('what the night taught opens from the podium, and fits a projector in both languages', async () => {
  const { openTable, visit, clock } = await party();
  const table = await openTable({ wheel: 'real', minutes: null, maxPerDraw: 20 });
  for (const [index, number] of [17, 17, 2, 4, 0, 1].entries()) {
    await table.croupier('open');
    await table.send(table.seats[0], { type: 'bet', round: index + 1, bet: 'rouge', stake: 10 });
    if (index === 0) await table.send(table.seats[1], { type: 'bet', round: 1, bet: '17', stake: 5 });
    await table.croupier('launch', 'close', { type: 'result', number });
  }
  await table.croupier('finish');
  await clock.advance(CEREMONY.scores);
  const stage = await visit(`/${table.code}/stage`, BIG_SCREEN, { reducedMotion: 'reduce' });

  async function inspect(name) {
    for (const [width, height] of [
      [1024, 768],
      [1920, 1080],
    ]) {
      await stage.setViewportSize({ width, height });
      await snap(stage, `debrief-${name}-${width}`);
      expect.soft(await layoutFaults(stage)).toEqual([]);
      const hidden = await stage.locator('.debrief').evaluate((each) => each.scrollHeight - each.clientHeight);
      expect.soft(hidden).toBe(0);
    }
  }

  await stage.locator('.to-debrief').waitFor();
  await inspect('button');
  await press(stage, 'Ce que la soirée nous apprend');
  await textOf(stage, '.debrief').toContain(
    'vous avez misé 65 jetons en tout. 135 de perte : vous l’avez battue ! 1,6',
  );
  await textOf(stage, '.debrief').toContain('Elle craque après le tirage 5 : la table interdit');
  await inspect('fr');
  expect(await accessibilityFaults(stage)).toEqual([]);
  await press(stage, 'Retour au podium');

  await stage.locator('.tools > button').first().click();
  await press(stage, 'What the night taught');
  await textOf(stage, '.debrief').toContain('5 tries 1 win 0.1 on average');
  await inspect('en');
  await stage.keyboard.press('Escape');
  await expect.poll(() => stage.locator('.debrief').isVisible()).toBe(false);
});
