import { expect } from 'vitest';
import { workbookOf } from '../src/lists/testing/workbook.ts';
import { browserTest, inPhase, party, press, snap } from './support/browser.ts';
import { BOARD } from './support/launch.ts';
import { aboutToSit, namesBox, openList } from './support/names.ts';
import { riggedFile } from './support/one-file.ts';

browserTest('no button seats anybody, or starts, while a question is open', async () => {
  const { visit, openTable } = await party();
  const table = await openTable({}, ['Ana', 'Bob', 'Eva']);
  const page = await visit(`/${table.code}/croupier#${table.croupierToken}`, BOARD);
  await inPhase(page, 'lobby');
  await page.goto(page.url().replace('croupier', 'shared'));
  await namesBox(page).fill('Inès\nMalo\nMerci et à ce soir !');
  const question = page.getByRole('group', { name: /Merci et à ce soir.*ressemble à une phrase/ });
  await question.waitFor();
  expect(await page.getByRole('button', { name: /^Installer/ }).isDisabled()).toBe(true);
  await page.getByRole('textbox', { name: 'Nom 1' }).press('Enter');
  for (const name of ['Commencer', 'Commencer', 'Tirage d’essai', 'Tirage d’essai']) await press(page, name);
  await page.getByText(/^Avant de commencer/).waitFor();
  await snap(page, 'list-question');
  expect(await table.view()).toMatchObject({ phase: 'lobby', players: { length: 3 } });

  await question.getByRole('button', { name: 'Non' }).click();
  await press(page, 'Commencer');
  await inPhase(page, 'betting');
  expect((await table.view()).players.map(({ name }) => name)).toEqual(['Ana', 'Bob', 'Eva', 'Inès', 'Malo']);
});

browserTest('the one file opens a sheet of a workbook, and Excel’s French CSV', async () => {
  const page = await riggedFile();
  await press(page, 'Jouer sur un seul écran');
  const budget = { name: 'Budget', rows: [['Salle', 200]] };
  const guests = {
    name: 'Invités',
    rows: [
      ['Prénom', 'Âge'],
      ['Inès', 9],
      ['Malo', 8],
    ],
  };
  await openList(page, 'soirée.xlsx', await workbookOf(budget, guests));
  await page
    .getByRole('group', { name: /^Quelle feuille/ })
    .getByRole('button', { name: 'Invités' })
    .click();
  await aboutToSit(page).toEqual(['Inès', 'Malo']);
  await page.getByRole('checkbox', { name: 'Malo' }).uncheck();

  await openList(page, 'suite.csv', Buffer.from('Prénom;Nom\r\nZoé;Leb\x9cuf\r\nLoïc;N\x92Diaye\r\n', 'latin1'));
  await aboutToSit(page).toEqual(['Inès', 'Zoé Lebœuf', 'Loïc N’Diaye']);
  await openList(page, 'plan.pdf', Buffer.from('%PDF'));
  await page.getByText(/plan\.pdf.*copiez les noms/).waitFor();
  expect(await page.getByRole('button', { name: /^Installer/ }).isDisabled()).toBe(true);
  await snap(page, 'list-files');
  await press(page, 'Compris');
  await page.reload();
  await press(page, 'Installer 3\u00a0joueurs');
  await page.getByRole('button', { name: 'Retirer Loïc N’Diaye' }).waitFor();
  await aboutToSit(page).toEqual([]);
});
