import { expect } from 'vitest';
import { PRIVATE_AFTER_MS } from '../../src/room/access/privacy.ts';
import { IDLE_MS } from '../../src/room/running/room.ts';
import { BIG_SCREEN, browserTest, device, inPhase, PHONE, party, press, snap, textOf } from '../support/browser.ts';
import { accessibilityFaults } from '../support/inspect.ts';
import { seatingPlan } from '../support/listed-hall.ts';

const CALM = { reducedMotion: 'reduce' };
const LETTERS = 'bcdfghjklmnpqrst';
const nameAt = (at) => `Ma${LETTERS[at % 16]}a${LETTERS[Math.floor(at / 16)]}ine`;
const namesOf = (count) => Array.from({ length: count }, (_, at) => nameAt(at));
const invite = (...guests) => ({ type: 'invite', guests: guests.map(([name, table]) => ({ name, table })) });
const places = (people) => people.map(({ name, table }) => `${name} ${table}`);

async function look(page, name) {
  await snap(page, `list-${name}`);
  expect(await accessibilityFaults(page), name).toEqual([]);
}

browserTest('a full hall is dealt days ahead, is found again, and seats its guests on the night', async () => {
  const { visit, site, clock, house } = await party();
  const host = await visit('/', BIG_SCREEN, CALM);
  await press(host, 'Liste d’invités');
  const box = host.getByRole('dialog').locator('textarea');
  await box.fill(namesOf(241).join('\n'));
  await textOf(host, 'dialog').toContain('La liste a 241 noms, et la salle 240 places au plus.');
  await host.getByRole('checkbox', { name: nameAt(240) }).uncheck();
  await press(host, /Réserver 240\splaces/);
  await textOf(host, '.guests-card').toContain('On attend encore 240 personnes');
  const [, code] = new URL(host.url()).pathname.split('/');

  await host.goto('about:blank');
  await expect.poll(() => house.roomOf(code).audience.size).toBe(0);
  await clock.advance(2 * IDLE_MS);
  clock.dateOffset += 7 * PRIVATE_AFTER_MS;
  const phone = await visit(`/${code}`, PHONE, CALM);
  await textOf(phone, '.waiting').toContain('quand le croupier aura ouvert la table');
  await host.goto(site);
  await host.getByRole('link', { name: `Reprendre ${code}` }).click();
  await inPhase(host, 'lobby');
  await phone.reload();
  await phone.getByLabel('Votre nom').fill(nameAt(19).slice(0, 5));
  await press(phone, new RegExp(nameAt(19)));
  await textOf(phone, '.own-table').toBe('Table 20');
});

browserTest('the desk names what is wrong with a plan, keeps a move, and doubles nobody', async () => {
  const { openTable, visit } = await party();
  const { code, croupierToken, view } = await openTable({}, ['Ada']);
  const desk = await visit(`/${code}/croupier#${croupierToken}`, PHONE, CALM);
  await press(desk, 'Charger une liste');
  const box = desk.getByRole('dialog').locator('textarea');
  await box.waitFor();
  await look(desk, 'empty');
  const text = `Table 2 : ${namesOf(13).join(', ')}\nTable 3 : Inès, Ada`;
  const send = () => desk.getByRole('button', { name: /^Réserver (les|\d+)\splaces/ }).dispatchEvent('click');
  await box.fill(`${text}\nMerci et à ce soir`);
  await desk.locator('[data-doubt]').waitFor();
  await send();
  await box.fill(text);
  await textOf(desk, '[data-doubt]').toMatch(/Nom déjà pris.*Ada/);
  await look(desk, 'taken');
  await send();
  await press(desk, 'Retirer de la liste');
  await textOf(desk, 'dialog').toMatch(/Table 2.* 13 noms pour 12 places/);
  await look(desk, 'crowded');
  await send();
  expect(await view()).toMatchObject({ guests: [], settings: { tables: 1 } });

  await desk.getByLabel(`Table\u00a0: ${nameAt(0)}`).selectOption('3');
  await look(desk, 'moved');
  await desk.reload();
  await press(desk, 'Charger une liste');
  await press(desk, /Réserver 14\splaces/);
  await textOf(desk, '.guests-card').toContain('14 personnes');
  await press(desk, 'Ajouter ou déplacer des invités');
  await box.fill(`Table 1 : Inès, Malo\nTable 3 : ${nameAt(0)}`);
  await press(desk, /Réserver 3\splaces/);
  await textOf(desk, '.guests-card').toContain('15 personnes');
  expect(places((await view()).guests.filter(({ table }) => table !== 2))).toEqual([
    `${nameAt(0)} 3`,
    'Inès 1',
    'Malo 1',
  ]);
});

browserTest('a list whose second batch is refused stays whole, and the second try sends the rest', async () => {
  const { openTable, site } = await party();
  const { code, croupierToken, join, view } = await openTable({ tables: 6 }, []);
  const desk = await device(BIG_SCREEN, CALM);
  let isOvertaken = false;
  await desk.routeWebSocket(/live\?feed$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage(async (frame) => {
      if (frame.includes(nameAt(59)) && !isOvertaken) isOvertaken = Boolean(await join({ name: nameAt(59) }));
      server.send(frame);
    });
  });
  await desk.goto(`${site}/${code}/croupier#${croupierToken}`);
  await press(desk, 'Charger une liste');
  await desk.getByRole('dialog').locator('textarea').fill(namesOf(60).join('\n'));
  await press(desk, /Réserver 60\splaces/);
  await textOf(desk, '[data-doubt]').toContain(nameAt(59));
  expect((await view()).guests).toHaveLength(50);
  await press(desk, 'Retirer de la liste');
  await press(desk, /Réserver 59\splaces/);
  await textOf(desk, '.guests-card').toContain('59 personnes');
  expect((await view()).guests.map(({ name }) => name)).toEqual(namesOf(59));
});

browserTest('a reload while the home page sends a list finishes the same hall, but never another list’s', async () => {
  const { site } = await party();
  const host = await device(BIG_SCREEN, CALM);
  let cutAt = '';
  await host.routeWebSocket(/live\?feed$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) => {
      if (cutAt && frame.includes(cutAt)) cutAt = '';
      else server.send(frame);
    });
  });
  const tables = () => host.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('.croupier.')));
  async function sendHalf() {
    cutAt = nameAt(59);
    await host.goto(site);
    await press(host, 'Liste d’invités');
    await host.getByRole('dialog').locator('textarea').fill(namesOf(60).join('\n'));
    await press(host, /Réserver 60\splaces/);
    await expect.poll(() => cutAt).toBe('');
    await host.reload();
  }
  await sendHalf();
  await press(host, /Réserver 60\splaces/);
  await textOf(host, '.guests-card').toContain('60 personnes');
  expect([(await tables()).length, await host.locator('.guests-card summary').count()]).toEqual([1, 5]);

  await sendHalf();
  await host.getByRole('dialog').locator('textarea').fill('Inès\nMalo\nZoé');
  await press(host, /Réserver 3\splaces/);
  await textOf(host, '.guests-card').toContain('encore 3 personnes');
  expect(await tables()).toHaveLength(3);
});

browserTest('on a phone, two columns under their tables’ names become two tables', async () => {
  const home = await (await party()).visit('/', PHONE, CALM);
  await press(home, 'Liste d’invités');
  const box = home.getByRole('dialog').locator('textarea');
  await box.fill('Nice\tVichy\nInès\tZoé\nMalo\tSami');
  const title = await home.getByRole('heading', { name: 'Liste d’invités' }).boundingBox();
  expect(title.y).toBeLessThan((await box.boundingBox()).y);
  await home.getByLabel('La première ligne contient').selectOption('Des tables ou des équipes');
  await press(home, 'C’est bien cela');
  await textOf(home, '.plan-tables').toMatch(/Nice.*Inès.*Malo.*Vichy.*Zoé.*Sami/);
});

browserTest('a guest who first watched finds their name from two letters, past the lock', async () => {
  const { openTable, visit } = await party();
  const { code, croupier, view } = await openTable({ tables: 2 }, []);
  await croupier(invite(['Inès Martin', 2], ['Malo', 1]), { type: 'configure', locked: true });
  const phone = await visit(`/${code}`, PHONE, CALM);
  await press(phone, /regarder/i);
  await phone.locator('.seat-request').waitFor();
  await phone.reload();
  await press(phone, 'Attendre une place');
  await phone.getByLabel('Votre nom').fill('ma');
  await phone.getByRole('button', { name: /^Malo/ }).waitFor();
  await phone.keyboard.press('Enter');
  await look(phone, 'watcher');
  await press(phone, /Inès Martin.*Table 2/);
  await textOf(phone, '.own-table').toBe('Table 2');
  expect([places((await view()).players), places((await view()).guests)]).toEqual([['Inès Martin 2'], ['Malo 1']]);
});

browserTest('half a name seats nobody, a stranger is told of the list, and the desk seats and frees', async () => {
  const { openTable, visit } = await party();
  const { code, croupier, croupierToken, view } = await openTable({ tables: 2 }, []);
  await croupier(invite(['Inès Martin', 2], ['Léa Roux', 1], ['Mamie Odette', 2], ['Malo', 1], ['Zoé', 1]));
  async function type(name) {
    const phone = await visit(`/${code}`, PHONE, CALM);
    await phone.getByText('Tapez deux lettres').waitFor();
    await phone.getByLabel('Votre nom').fill(name);
    await phone.keyboard.press('Enter');
    return phone;
  }
  const namesake = await type('Léa');
  await look(namesake, 'open-join');
  expect((await view()).players).toEqual([]);
  await press(namesake, 'Mon nom n’y est pas');
  await press(namesake, 'Prendre place');
  await namesake.locator('.balance').waitFor();

  const desk = await visit(`/${code}/croupier#${croupierToken}`, PHONE, CALM);
  await desk.getByLabel('Seulement la liste').click();
  await expect.poll(async () => (await view()).locked).toBe(true);
  await (await type('martin ines')).locator('.balance').waitFor();
  await (await type('Inès Martin')).getByRole('button', { name: /Inès Martin/ }).waitFor();
  const stranger = await type('Kevin');
  await textOf(stranger, '.problem').toContain('Ici, on entre sur liste');
  await look(stranger, 'stranger');
  await press(stranger, /regarder/i);
  await stranger.locator('.seat-request').waitFor();

  const stage = await visit(`/${code}/stage`, BIG_SCREEN, CALM);
  await textOf(stage, '.aside').toBe('Déjà à table : 2 sur 6');
  expect(await stage.locator('.table-race li > b').allInnerTexts()).toEqual(['0/12', '2/12']);
  await snap(stage, 'list-stage');

  await desk.locator('.guests-card').scrollIntoViewIfNeeded();
  await look(desk, 'awaited');
  await press(desk, /sans téléphone.*Mamie Odette/);
  await press(desk, 'Installer');
  await desk.getByRole('dialog').getByRole('img').first().waitFor();
  await press(desk, 'Fermer');
  await press(desk, /Libérer la place.*Malo/);
  await press(desk, 'Libérer');
  await expect.poll(async () => places((await view()).guests)).toEqual(['Léa Roux 1', 'Zoé 1']);
  await press(desk, 'Libérer les places inoccupées');
  await press(desk, 'Libérer');
  await desk.getByLabel('Verrouiller la table').waitFor();
  expect(places((await view()).players)).toEqual(['Léa 2', 'Inès Martin 2', 'Mamie Odette 2']);
});

browserTest(
  'the plan, the door’s list and the place cards print, and the kit remembers its title and logo',
  async () => {
    const { visit, site } = await party();
    const page = await visit('/', BIG_SCREEN, CALM);
    await press(page, 'Liste d’invités');
    await page
      .getByRole('dialog')
      .locator('input[type=file]')
      .setInputFiles(await seatingPlan());
    await press(page, /Réserver 60\splaces/);
    await page.goto(site + (await page.getByRole('link', { name: /Imprimer plan/ }).getAttribute('href')));
    const title = 'Grand gala annuel de l’amicale des anciens élèves de Meaux';
    await page.getByLabel('Titre').fill(title);
    const logo =
      '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60"><rect width="90" height="60" fill="red"/></svg>';
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'logo.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(logo) });
    await page.locator('.kit-places img').first().waitFor();
    await textOf(page, '.kit-plan > :nth-child(2)').toMatch(/Les Lilas.* Bastien Roux .* Zoé Roux$/);
    await textOf(page, '.kit-door').toMatch(/^Bastien Martin Table 1 Bastien N’Diaye 4 · .?Les Roses/);
    expect(await page.locator('.kit-places > section').count()).toBe(60);
    expect(await accessibilityFaults(page)).toEqual([]);

    async function check(name, pages) {
      const spilling = (boxes) => boxes.filter((box) => box.scrollHeight > box.clientHeight + 1).length;
      expect(await page.locator('.kit-area, .kit-cards > div, .kit-places > *').evaluateAll(spilling)).toBe(0);
      await snap(page, name);
      const pdf = await page.pdf({
        preferCSSPageSize: true,
      });
      expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(pages);
    }
    await check('list-paper', 10);

    await page.getByLabel('Papier').selectOption('letter');
    for (const sheet of ['Le plan de table', 'La liste pour l’entrée', 'Les marque-places'])
      await page.getByLabel(sheet).uncheck();
    for (const sheet of ['La règle du jeu', 'en cartes', 'L’aide-mémoire']) await page.getByLabel(sheet).check();
    await page.goto(`${site}/print`);
    await textOf(page, '[data-sheet=rules]').toContain(title);
    expect([await page.getByLabel('Papier').inputValue(), await page.locator('.kit-heading img').count()]).toEqual([
      'letter',
      6,
    ]);
    await check('list-kit', 3);
  },
);

browserTest('the desk adds a late child to the smallest team, and takes another off', async () => {
  const { openTable, visit } = await party();
  const { code, croupier, croupierToken, view } = await openTable({}, ['Aigles', 'Loups']);
  await croupier(
    { type: 'team', player: 'p1', members: ['Inès', 'Malo'] },
    { type: 'team', player: 'p2', members: ['Zoé'] },
  );
  const desk = await visit(`/${code}/croupier#${croupierToken}`, PHONE, CALM);
  await desk.getByLabel('Quelqu’un arrive').fill('Tom');
  await press(desk, 'Ajouter à l’équipe');
  await textOf(desk, '.seated-teams').toContain('Tom');
  await press(desk, 'Retirer quelqu’un d’une équipe');
  await look(desk, 'teams');
  await press(desk, 'Retirer Malo');
  await expect
    .poll(async () => (await view()).players.map(({ members }) => members))
    .toEqual([['Inès'], ['Zoé', 'Tom']]);
});
