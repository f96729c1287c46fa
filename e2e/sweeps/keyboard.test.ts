import { expect } from 'vitest';
import { browserTest, inPhase, party, textOf } from '../support/browser.ts';

const LAPTOP = { viewport: { width: 1280, height: 720 } };

/** Tabs to the control with that name, and presses Enter. */
async function choose(page, name) {
  for (let stops = 0; stops < 60; stops += 1) {
    const label = await page.evaluate(() => {
      const focused = document.activeElement;
      return focused.matches('button, a') ? (focused.ariaLabel ?? focused.textContent) : '';
    });
    if (name.test(label)) return page.keyboard.press('Enter');
    await page.keyboard.press('Tab');
  }
  throw new Error(`The Tab key never reaches ${name}.`);
}

browserTest('a whole game works by keyboard alone, and is announced', async () => {
  const { openTable, visit, sit } = await party();
  const table = await openTable({ wheel: 'real' }, ['Ada', 'Bob']);
  const player = await sit(table.code, 'Léa', LAPTOP);
  const desk = await visit(`/${table.code}/croupier#${table.croupierToken}`, LAPTOP);
  const heard = (what) => textOf(player, `[data-announces=${what}]`);

  async function step(name, phase) {
    await desk.locator('.step[aria-disabled=false]').waitFor();
    await choose(desk, name);
    await inPhase(desk, phase);
  }
  async function draw(number) {
    await step(/Lancer/, 'spinning');
    await step(/Rien ne va plus/, 'closed');
    await heard('phase').toBe('Rien ne va plus !');
    await choose(desk, new RegExp(`^${number}$`));
    await choose(desk, /Valider/);
  }

  await step(/Commencer/, 'betting');
  await heard('phase').toBe('Faites vos jeux !');
  await choose(player, /^Plein 0$/);
  await heard('bet').toBe('Misé : 1 jeton, Plein 0. Vous avez 99 jetons.');
  await choose(player, /Annuler/);
  await choose(player, /^Plein 0$/);
  for (const key of ['ArrowDown', 'ArrowDown', 'Space']) await player.keyboard.press(key);
  await heard('bet').toBe('Misé : 1 jeton, Plein 2. Vous avez 98 jetons.');

  await draw(0);
  await heard('phase').toBe('Zéro ! Bilan du tirage +35. Vous avez 134 jetons.');
  await textOf(player, ':focus').toBe('Votre mise est bloquée');
  await choose(player, /Retirer la moitié/);
  await heard('bet').toBe('Choix enregistré.');
  await heard('phase').toContain('Vous avez 134½ jetons.');
  await player.locator('[data-bet="2"]:focus').waitFor();
  expect(await player.locator(':is([aria-live], [role=status], [role=alert]) :is(.seconds, .progress)').count()).toBe(
    0,
  );

  await choose(desk, /Terminer la partie/);
  await desk.getByRole('dialog').waitFor();
  await choose(desk, /Terminer la partie/);
  await heard('phase').toBe('Fin de la partie Victoire pour Léa !');
});
