import { expect } from 'vitest';
import { browserTest, inPhase, party, press, snap, textOf } from '../support/browser.ts';
import { accessibilityFaults, controlFaults, layoutFaults } from '../support/inspect.ts';

async function homePage() {
  const { visit, table } = await party();
  const page = await visit('/');
  async function open() {
    await press(page, 'Ouvrir une table');
    await inPhase(page, 'lobby');
    return (await table(new URL(page.url()).pathname.split('/')[1]).view()).settings;
  }
  return { page, open, summary: () => textOf(page, '.card .hint') };
}

browserTest('one click opens a table for friends and family, in three acts', async () => {
  const { page, open, summary } = await homePage();
  await summary().toMatch(/^Toutes les mises.* 45 minutes en 3 actes, 100 jetons par joueur\.$/);
  await expect.poll(() => page.getByRole('radio', { name: 'Amis, famille' }).isChecked()).toBe(true);
  await page.setViewportSize({ width: 390, height: 664 });
  await snap(page, 'home-audiences');
  const button = await page.getByRole('button', { name: 'Ouvrir une table' }).boundingBox();
  expect(button.y + button.height).toBeLessThan(664);
  expect(await open()).toMatchObject({ tapis: 'full', rules: 'salon', minutes: 45, acts: 3, croupier: 'auto' });
});

browserTest.for([
  ['Enfants', /en images.* 30 minutes/, { tapis: 'simple', largeType: false, acts: 3 }],
  ['Classe', /1\/37/, { tapis: 'full', rules: 'european', acts: 3 }],
  ['Seniors', /21 tirages/, { tapis: 'simple', largeType: true, croupier: 'human', minutes: null, acts: 3 }],
])('« %s » says what it gives, and opens that table', async ([name, said, settings]) => {
  const { page, open, summary } = await homePage();
  await page.getByRole('radio', { name }).check();
  await summary().toMatch(said);
  expect(await open()).toMatchObject(settings);
});

browserTest(
  'what is set by hand is kept, the other fields follow the audience, and the summary stays true',
  async () => {
    const { page, open, summary } = await homePage();
    await page.getByText('Réglages').click();
    await page.getByLabel('Jetons par joueur').fill('50');
    await page.getByRole('radio', { name: 'Seniors' }).check();
    await summary().toMatch(/aucun chronomètre.* 21 tirages en 3 actes, 50 jetons/);
    expect([await layoutFaults(page), await controlFaults(page), await accessibilityFaults(page)]).toEqual([
      [],
      [],
      [],
    ]);

    await page.getByLabel('Nombre de tirages').fill('4');
    await summary().toBe('Tapis simple. Gros caractères. 4 tirages, 50 jetons par joueur.');
    expect(await page.getByLabel('Nombre d’actes').inputValue()).toBe('1');
    await page.getByLabel('Nombre d’actes').fill('3');
    await textOf(page, '.card > .problem').toMatch(/^Trop d’actes/);
    await page.getByLabel('Durée').selectOption('none');
    await page.getByRole('radio', { name: 'Classe' }).check();
    await summary().toBe('Règle du zéro : Européenne. Sans limite de temps, 50 jetons par joueur.');
    expect(await open()).toMatchObject({ rules: 'european', chips: 50, minutes: null, draws: null, acts: 1 });
  },
);
