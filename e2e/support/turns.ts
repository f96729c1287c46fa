import { inPhase, press } from './browser.ts';

/** Waits until a tap on a shared screen's tapis would bet for that seat. */
export const turnOf = (page, name) => page.locator(`[data-turn="${name}"]`).waitFor();

/** Gives a player the rack. A phone hides the rail during a turn. */
export async function pickRack(page, name) {
  await page.locator('[data-turn], .turn-dock').first().waitFor();
  if (await page.locator('.rail').isHidden()) await press(page, 'Voir les joueurs');
  await press(page, `Miser pour ${name}`);
}

/** Launches the ball from a shared screen, whoever has yet to bet. A phone hides that step during a turn. */
export async function launchAnyway(page) {
  const launch = page.getByRole('button', { name: 'Lancer la bille' });
  if (!(await launch.isVisible())) await press(page, 'Voir les joueurs');
  await launch.click();
  const anyway = page.getByRole('button', { name: 'Lancer quand même' });
  await anyway.or(page.locator('main[data-phase=spinning]')).waitFor();
  if (await anyway.isVisible()) await anyway.click();
  await inPhase(page, 'spinning');
}
