import { expect, onTestFinished } from 'vitest';
import { workbookOf } from '../../src/lists/testing/workbook.ts';
import { device, inPhase, PHONE, press, snap, textOf } from './browser.ts';
import { scratchFolder } from './cli.ts';
import { HOST } from './launch.ts';

const CALM = { reducedMotion: 'reduce' };
const GIVEN = 'Inès Malo Éloïse Jean-Noël Chloé Yanis Maëlle Hugo Zoé Bastien Lucie Côme'.split(' ');
const FAMILIES = { Martin: 'Table 1', Roux: 'Les Lilas', Œuvrard: 'Table 3', 'N’Diaye': 'Les Roses', Petit: 'Table 5' };

/** Sixty guests: a family fills each table. */
export async function seatingPlan() {
  const guests = Object.entries(FAMILIES).flatMap(([family, table]) => GIVEN.map((given) => [given, family, table]));
  const rows = [['Gala de l’amicale'], [], ['Prénom', 'Nom', 'Table'], ...guests];
  return { name: 'plan.xlsx', mimeType: 'application/octet-stream', buffer: await workbookOf({ name: 'Plan', rows }) };
}

/** From a workbook to three phones at their tables, through a killed server. `spawnServer` is as in cli.ts. */
export async function seatFromWorkbook(spawnServer) {
  const folder = scratchFolder(onTestFinished);
  const server = await spawnServer(['--data', folder], onTestFinished);
  const site = `http://${HOST}:${server.port}`;

  const desk = await device({ viewport: { width: 1366, height: 768 } }, CALM);
  await desk.goto(site);
  await snap(desk, 'list-home');
  await press(desk, 'Liste d’invités');
  await desk
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles(await seatingPlan());
  await textOf(desk, '.plan-tables').toContain('Les Roses');
  await snap(desk, 'list-plan');
  await press(desk, /Réserver 60\splaces/);
  await inPhase(desk, 'lobby');
  await desk.getByLabel('Seulement la liste').click();
  const [, code] = new URL(desk.url()).pathname.split('/');
  const hall = server.table(code, '', []);
  await expect.poll(async () => (await hall.view()).locked).toBe(true);

  async function arrive(letters, name) {
    const phone = await device(PHONE, CALM);
    await phone.goto(`${site}/${code}`);
    await phone.getByLabel('Votre nom').fill(letters);
    await phone.getByRole('button', { name }).waitFor();
    await snap(phone, 'list-join');
    await press(phone, name);
    await phone.locator('.balance').waitFor();
    return phone;
  }
  const first = await arrive('EL', /Éloïse Roux.*Les Lilas/);
  await server.stop('SIGKILL');
  await spawnServer(['--data', folder, '--port', server.port], onTestFinished);
  const phones = [first, await arrive('oeuvrard z', /Zoé Œuvrard/), await arrive('no', /Jean-Noël N’Diaye/)];
  for (const [at, table] of ['Les Lilas', 'Table 3', 'Les Roses'].entries())
    await textOf(phones[at], '.own-table').toBe(table);

  const { players, guests } = await hall.view();
  expect([players.map(({ name, table }) => `${name} ${table}`), guests.length]).toEqual([
    ['Éloïse Roux 2', 'Zoé Œuvrard 3', 'Jean-Noël N’Diaye 4'],
    57,
  ]);
  await textOf(desk, '.guests-card').toContain('On attend encore 57 personnes');
  await snap(desk, 'list-desk');
}
