import { expect } from 'vitest';
import { browserTest, croupierTokenOf, device, inPhase, PHONE, party, press, snap, textOf } from './support/browser.ts';
import { FILE } from './support/launch.ts';

const STILL = { reducedMotion: 'reduce' };

browserTest('a mistyped address or a pasted link finds the table, and a phone comes back from the stage', async () => {
  const { openTable, visit, site } = await party();
  const { code } = await openTable();
  const phone = await visit('/BCD0', PHONE, STILL);
  await textOf(phone, 'form .problem').toMatch(/^Le code est fait des lettres/);
  await snap(phone, 'address-mistyped');
  await phone.getByLabel(/code/i).fill('bb8 8 2');
  await phone.keyboard.press('Enter');
  await textOf(phone, '.waiting').toContain('Aucune table ne porte ce code.');
  await phone.getByLabel(/code/i).fill(`${site}/${code}/stage?x=1`);
  await snap(phone, 'address-unknown');
  await phone.keyboard.press('Enter');
  await phone.getByLabel('Votre nom').fill('Léa');
  await phone.keyboard.press('Enter');
  await textOf(phone, '.balance').toBe('100');
  expect(await phone.locator('.balance').evaluate(({ translate }) => translate)).toBe(false);

  await phone.goto(`${site}/${code.toLowerCase()}./Stage`);
  await phone.locator('.stage').waitFor();
  expect(phone.url()).toBe(`${site}/${code}/stage`);
  await snap(phone, 'stage-on-a-phone');
  await press(phone, 'Retour à ma place');
  await textOf(phone, '.balance').toBe('100');
});

browserTest(
  'an organiser who tried the real wheel keeps the automatic croupier, and passes their own lock',
  async () => {
    const { visit, site, table: tableAt } = await party();
    const page = await visit('/', PHONE, STILL);
    await page.getByText('Réglages').click();
    for (const wheel of ['real', 'virtual']) await page.locator('select:has([value=real])').selectOption(wheel);
    await press(page, 'Ouvrir une table');
    await inPhase(page, 'lobby');
    const [, code] = new URL(page.url()).pathname.split('/');
    const table = tableAt(code, await croupierTokenOf(page, code));
    expect((await table.view()).settings).toMatchObject({ wheel: 'virtual', croupier: 'auto' });

    await table.croupier({ type: 'configure', locked: true });
    await page.goto(`${site}/${code}`);
    await page.getByLabel('Votre nom').fill('Léa');
    await page.keyboard.press('Enter');
    await textOf(page, '.balance').toBe('100');
  },
);

browserTest('the one file reads the paper kit’s query', async () => {
  const page = await device();
  await page.goto(`${FILE.href}#/print?sheets=rules&paper=letter`);
  await expect.poll(() => page.locator('select:has([value=letter])').inputValue()).toBe('letter');
  expect(await page.locator('.kit-slot').count()).toBe(1);
});
