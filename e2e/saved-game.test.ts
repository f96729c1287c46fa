import { browserTest, device, inPhase, press, tap, textOf } from './support/browser.ts';
import { FILE, TABLET } from './support/launch.ts';
import savedGame from './support/saved-game-1.json';
import { seeStack } from './support/stacks.ts';

/** Runs before the page's own code, and leaves the browser as the one file's format 1 did. */
function restore({ localStorage: keys, entries }) {
  Object.assign(localStorage, keys);
  const opening = indexedDB.open('la-roulette', 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore('entries');
    for (const [key, entry] of entries) store.add(entry, key);
  };
  opening.onsuccess = () => opening.result.close();
}

browserTest('a game that a browser saved in format 1 opens whole, and goes on', async () => {
  const page = await device(TABLET, { reducedMotion: 'reduce' });
  await page.addInitScript(restore, savedGame);
  await page.goto(FILE.href);
  await page.getByRole('link', { name: /Reprendre/ }).click();

  await inPhase(page, 'betting');
  await textOf(page, '.last-numbers').toBe('0');
  await seeStack(page, '17', { blocked: true });
  await textOf(page, '.rail').toBe('L 1 Léa 99 K 3 Karim 99 C 1 Chloé 99');

  await press(page, 'Miser pour Chloé');
  await tap(page, 'noir');
  await seeStack(page, 'noir', { look: 'saved', text: 'C 2' });
});
