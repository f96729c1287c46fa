import { expect } from 'vitest';
import { browserTest, inPhase, party, press, snap } from '../support/browser.ts';
import { accessibilityFaults } from '../support/inspect.ts';
import { BOARD } from '../support/launch.ts';
import { aboutToSit, namesBox, openList } from '../support/names.ts';

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const FIFTEEN = 'Léa Karim Tom Zoé Hugo Inès Max Lou Sacha Nour Élie Jade Adam Chloé Yanis'.split(' ');

async function lobby(kind = BOARD) {
  const { visit, table: tableAt } = await party();
  const page = await visit('/', kind);
  await press(page, 'Jouer sur un seul écran');
  await namesBox(page).waitFor();
  const code = new URL(page.url()).pathname.split('/')[1];
  async function teams() {
    const { players } = await tableAt(code).view();
    return Object.fromEntries(players.map(({ name, members }) => [name, members?.join(' ')]));
  }
  return { page, code, teams: () => expect.poll(teams) };
}

browserTest('the organiser taps the names in a message, and types one more', async () => {
  const { page } = await lobby(PHONE);
  await namesBox(page).fill('Coucou !\nOn vient avec Anne Roy, et aussi malo zoé.\nBises');
  for (const word of ['Anne', 'Roy', 'malo', 'zoé']) await press(page, word);
  await press(page, 'Séparer « malo zoé »');
  await aboutToSit(page).toEqual([]);
  await snap(page, 'list-message');
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, 'Ajouter Anne Roy, malo et zoé');
  await namesBox(page).fill('Tom');
  await aboutToSit(page).toEqual(['Anne Roy', 'malo', 'zoé', 'Tom']);
});

browserTest('a dropped file asks about its columns, and a list that is too long is refused', async () => {
  const { page } = await lobby(PHONE);
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(['Ana;Lyon\nBob;Nice\nEva;Pau'], 'liste.csv'));
    return dragged;
  });
  await namesBox(page).dispatchEvent('drop', { dataTransfer });
  await page.getByLabel(/^Lyon, Nice/).selectOption('Ignorer');
  await snap(page, 'list-columns');
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, 'C’est bien cela');
  await aboutToSit(page).toEqual(['Ana', 'Bob', 'Eva']);
  await namesBox(page).fill(Array(10_000).fill('Tom').join('\t'));
  await page.getByText(/^Cette liste dépasse/).waitFor();
  expect(await page.getByRole('button', { name: /^Installer/ }).isDisabled()).toBe(true);
});

browserTest('one more name, or a second file, keeps the work; then a child comes late, and one leaves', async () => {
  const { page, teams } = await lobby();
  const typed = [...FIFTEEN, 'Bises à tous !'].join('\n');
  await namesBox(page).fill(typed);
  await press(page, 'Non');
  await page.getByLabel(/jouez en équipes/).selectOption({ label: '4\u00a0équipes de 3 ou 4' });
  await page.getByLabel('Nom de l’équipe 2').fill('Rouges');
  await press(page, 'Corriger ou déplacer un nom');
  await page.getByRole('checkbox', { name: 'Tom' }).uncheck();
  await page.getByLabel('Nom 4', { exact: true }).fill('Zoé B.');
  await page.getByLabel('Équipe pour Léa').selectOption('Rouges');
  await namesBox(page).fill(`Iris\n${typed}`);
  await page.reload();
  await openList(page, 'suite.txt', Buffer.from('Oscar'));
  await aboutToSit(page).toContain('Oscar');
  await snap(page, 'list-teams');
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, 'Commencer');
  await inPhase(page, 'betting');
  const seated = {
    Aigle: 'Iris Hugo Sacha Adam',
    Rouges: 'Léa Karim Inès Nour Chloé',
    Castor: 'Oscar Max Élie Yanis',
    Dauphin: 'Zoé B. Lou Jade',
  };
  await teams().toEqual(seated);

  await press(page, 'Ajouter des joueurs');
  await namesBox(page).fill('Côme');
  await snap(page, 'list-late');
  await press(page, 'Installer 1\u00a0joueur');
  await press(page, 'Ajouter des joueurs');
  await press(page, 'Retirer quelqu’un d’une équipe');
  await press(page, 'Retirer Karim');
  await teams().toEqual({ ...seated, Rouges: 'Léa Inès Nour Chloé', Dauphin: 'Zoé B. Lou Jade Côme' });
  await snap(page, 'list-leaving');
  expect(await accessibilityFaults(page)).toEqual([]);
});

async function withOldDraft(text, choices) {
  const opened = await lobby();
  const kept = { [`names.${opened.code}`]: text, [`name-choices.${opened.code}`]: JSON.stringify(choices) };
  await opened.page.evaluate((all) => {
    for (const [key, value] of Object.entries(all)) localStorage.setItem(`roulette.1.${key}`, value);
  }, kept);
  await opened.page.reload();
  return opened;
}

browserTest('a draft of the first release opens with its columns, ticks, corrections and teams', async () => {
  const { page, teams } = await withOldDraft(['Nom;Prénom', ...FIFTEEN.map((name) => `ROY;${name}`)].join('\n'), {
    layout: { picked: [1], onePerCell: false },
    edits: { 3: { ticked: false }, 4: { name: 'Zoé B.', ticked: true } },
    teams: { split: { by: 'deal', count: 4 }, moves: { 1: 'Bison' }, names: { Bison: 'Rouges' } },
  });
  await press(page, 'Installer 4\u00a0équipes');
  await teams().toEqual({
    Aigle: 'Inès Nour Chloé',
    Rouges: 'Léa Karim Max Élie Yanis',
    Castor: 'Zoé B. Lou Jade',
    Dauphin: 'Hugo Sacha Adam',
  });
});

browserTest('its teams that were waiting are seated, and its ticks in a sentence are shown to be checked', async () => {
  const waiting = [{ name: 'Ours', members: ['Ana', 'Bob'], secret: 'ab'.repeat(16) }];
  const first = await withOldDraft('Nom;Équipe\nAna;Ours\nBob;Ours', { waiting });
  await press(first.page, 'Installer 1\u00a0équipe');
  await first.teams().toEqual({ Ours: 'Ana Bob' });
  await aboutToSit(first.page).toEqual([]);

  const { page } = await withOldDraft('Joueurs : Léa, Karim et Tom', { edits: { 2: { ticked: false } } });
  await press(page, 'C’est bien cela');
  await aboutToSit(page).toEqual(['Léa', 'Tom']);
});
