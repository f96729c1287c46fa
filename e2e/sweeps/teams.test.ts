import { expect } from 'vitest';
import { listed } from '../../src/locales/fr/grammar.ts';
import { shared } from '../../src/locales/fr/shared.ts';
import { CEREMONY } from '../../src/web/game/finale/ceremony.ts';
import { BIG_SCREEN, browserTest, inPhase, party, press, skipInPage, snap, tap, textOf } from '../support/browser.ts';
import { accessibilityFaults, layoutFaults } from '../support/inspect.ts';
import { drawInFile, riggedFile } from '../support/one-file.ts';
import { seeStack } from '../support/stacks.ts';

const FORTY =
  `Léa Karim Marie-Charlotte Tom Zoé Hugo Inès Max Lou Sacha Nour Élie Jade Adam Chloé Yanis Manon Noé Lina Paul
  Rose Malo Anna Ilyes Jeanne Gabin Sofia Eliott Maya Victor Alice Rayan Lucie Oscar Emma Basile Salomé Côme Iris Timéo`.split(
    /\s+/,
  );
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const aboutToSit = (page) =>
  expect.poll(() => page.locator('[data-name]').evaluateAll((all) => all.map((each) => each.dataset.name).sort()));

async function look(page, moment) {
  await snap(page, `teams-${moment}`);
  expect.soft(await layoutFaults(page), moment).toEqual([]);
}

browserTest('forty names play as teams in the one file, through reloads, to a podium that names them', async () => {
  const page = await riggedFile();
  await press(page, 'Jouer sur un seul écran');
  await page.locator('textarea').fill(FORTY.join('\n'));
  await textOf(page, '.names-form > .primary').toBe('Installer 8 équipes');
  await aboutToSit(page).toEqual([...FORTY].sort());
  await snap(page, 'teams-dealt');
  await page.getByLabel(/jouez en équipes/).selectOption({ label: '10\u00a0équipes de 4' });
  await page.getByLabel('Nom de l’équipe 2').fill('Les As');
  await page.reload();
  await page.getByRole('button', { name: 'Installer 10\u00a0équipes' }).dblclick();
  await expect.poll(() => page.locator('textarea').inputValue()).toBe('');
  await textOf(page, '.seated-teams').toMatch(/^Aigle Léa, Nour, Rose et Alice Les As Karim,/);
  await snap(page, 'teams-seated');
  await press(page, 'Commencer');
  await inPhase(page, 'betting');
  expect(await page.locator('.rail li').count()).toBe(10);

  await textOf(page, '.turn').toMatch(/^Léa pour l’équipe Aigle/);
  await look(page, 'turn');
  await tap(page, 'rouge');
  await press(page, 'Prêt');
  await textOf(page, '.turn').toMatch(/^Karim pour l’équipe Les As/);
  await tap(page, '17');
  await seeStack(page, '17');
  await look(page, 'betting');
  await press(page, 'Miser pour Castor');
  await tap(page, 'noir');
  await seeStack(page, 'noir');
  await drawInFile(page, 17);
  await press(page, /Faites vos jeux/);
  await inPhase(page, 'betting');

  await page.reload();
  await textOf(page, '.turn').toMatch(/^Nour pour l’équipe Aigle/);
  const board = page.viewportSize();
  await page.setViewportSize(PHONE.viewport);
  await textOf(page, '.shared-phone .turn').toMatch(/^Nour pour l’équipe Aigle/);
  await look(page, 'phone-turn');
  await textOf(page, '.bettor').toMatch(/^Nour pour l’équipe Aigle/);
  await look(page, 'phone-betting');
  await press(page, 'Joueurs et menu');
  await press(page, 'Terminer la partie');
  await page.getByRole('dialog').getByRole('button', { name: 'Terminer la partie' }).last().click();
  await inPhase(page, 'finished');
  await skipInPage(page, CEREMONY.scores);
  await textOf(page, '.podium [data-rank="1"]').toMatch(/Les As Karim, Élie, Malo et Rayan 1 135$/);
  await look(page, 'phone-podium');
  await page.setViewportSize(board);
  await textOf(page, '.stage [data-rank="2"]').toMatch(/Castor Marie-Charlotte, Jade, Anna et Lucie 2 101$/);
  const pictures = (place) => page.locator(`${place} .team-picture`).count();
  expect([await pictures('.podium [data-rank="1"]'), await pictures('.standings')]).toEqual([1, 10]);
  await look(page, 'podium');
});

browserTest('a column’s teams are mended, and seated once although an answer is lost', async () => {
  const { visit, table: tableAt } = await party();
  const page = await visit('/', PHONE);
  await press(page, 'Jouer sur un seul écran');
  const labels = ['Lynx', 'Ours', 'Loups', 'LYNX ', 'ours', 'Loups'];
  const rows = FORTY.slice(0, 18).map((name, at) => `${name}\t${labels[at % 6]}`);
  await page.locator('textarea').fill(['Prénom\tÉquipe', ...rows, 'Léa\tOurs', 'Paul\t'].join('\n'));
  await textOf(page, '.problem:not(:empty)').toMatch(/^Sans équipe : « Paul »/);
  await page.getByRole('group', { name: /^Même nom plusieurs fois.*Léa/ }).waitFor();
  expect(await page.getByRole('button', { name: /^Installer/ }).isDisabled()).toBe(true);
  await snap(page, 'teams-phone-faults');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByLabel('Nom 19').fill('Léa B.');
  await page.getByLabel('Équipe pour Paul').selectOption('Loups');

  await page.evaluate(() => {
    const honest = window.fetch;
    window.fetch = async (address, request) => {
      const answer = await honest(address, request);
      if (request?.body?.includes('"Ours"')) throw new TypeError('The answer was lost');
      return answer;
    };
  });
  await press(page, 'Installer 3\u00a0équipes');
  await textOf(page, '.problem:not(:empty)').toMatch(/^Ours : Le serveur ne répond pas/);
  await snap(page, 'teams-phone-half-way');
  await textOf(page, '.rail').toMatch(/Lynx.*Ours.*Loups/);
  await page.reload();
  const bears = ['Karim', 'Zoé', 'Max', 'Nour', 'Adam', 'Manon', 'Léa B.'];
  await aboutToSit(page).toEqual([...bears].sort());
  await press(page, 'Commencer');
  await inPhase(page, 'betting');
  const { players } = await tableAt(new URL(page.url()).pathname.split('/')[1]).view();
  expect(players.map(({ name, members }) => `${name} ${members.length}`)).toEqual(['Lynx 6', 'Ours 7', 'Loups 7']);
  expect(players[1].members).toEqual(bears);
});

browserTest.each([2, 8, 12])('%i tied teams are on the podium with their members', async (count) => {
  const { visit, openTable, skip } = await party();
  const table = await openTable({ wheel: 'real' }, [
    ...shared.teams.names.slice(0, count),
    ...(count < 3 ? ['Ours'] : []),
  ]);
  const { players } = await table.view();
  await table.croupier('open');
  const membersOf = (seat) => [0, 1, 2, 3, 4].map((at) => FORTY[(seat * 5 + at) % 40]);
  for (const [seat, { id }] of players.slice(0, count).entries()) {
    await table.croupier({ type: 'team', player: id, members: membersOf(seat) });
    await table.send(table.seats[seat], { type: 'bet', round: 1, bet: 'rouge', stake: 5 });
  }
  await table.croupier('launch', 'close', { type: 'result', number: 7 }, 'finish');
  await skip(table, CEREMONY.first);
  const stage = await visit(`/${table.code}/stage`, BIG_SCREEN, { reducedMotion: 'reduce' });
  for (const [seat, { name }] of players.slice(0, count).entries())
    await textOf(stage, '.podium').toContain(`${name} ${listed(membersOf(seat))}`);
  await look(stage, `tie-${count}`);
  await skip(table, CEREMONY.scores);
  await stage.locator('.standings').first().waitFor();
  await stage.setViewportSize({ width: 1024, height: 768 });
  await look(stage, `tie-${count}-1024`);
});
