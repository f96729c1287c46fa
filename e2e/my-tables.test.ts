import { expect } from 'vitest';
import { browserTest, inPhase, party, press, snap, textOf } from './support/browser.ts';

/** The home page of a browser that remembers these values. */
async function homeWith(visit, values) {
  const page = await visit('/');
  await page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage.setItem(`roulette.1.${key}`, value);
  }, Object.entries(values));
  await page.reload();
  return page;
}

async function handOver(house, { code, croupierToken }, member) {
  const { ticket } = await house.ticket(code, croupierToken, { member });
  return (await house.claim(code, { ticket })).token;
}

browserTest('a revoked phone is never told that it erased the table', async () => {
  const { visit, openTable, house } = await party();
  const table = await openTable();
  const { code, croupierToken } = table;
  const phone = await homeWith(visit, { [`croupier.${code}`]: await handOver(house, table, 'croupier') });
  await press(phone, `Supprimer ${code}`);
  await textOf(phone, 'dialog').toMatch(/effacés pour tout le monde/);
  await house.unpair(code, croupierToken);
  await press(phone, 'Supprimer');
  await phone.getByRole('alert').getByText('Rien n’a été effacé').waitFor();
  await snap(phone, 'home-not-erased');

  await press(phone, `Supprimer ${code}`);
  await textOf(phone, 'dialog').toMatch(/oubliera sa place.*Seul le croupier/);
  await press(phone, 'Supprimer');
  await phone.getByRole('heading', { name: 'Vos tables' }).waitFor({ state: 'detached' });
  expect((await table.view()).code).toBe(code);
});

browserTest('Resume opens what the browser still holds', async () => {
  const { visit, openTable, house, site } = await party();
  const table = await openTable();
  const { code, croupierToken, seats } = table;
  const desk = await handOver(house, table, 'croupier');
  const page = await homeWith(visit, {
    [`croupier.${code}`]: desk,
    [`seat.${code}`]: seats[1],
    [`shared.${code}`]: seats[0],
    [`opened.${code}`]: `1 /${code}/shared`,
  });
  async function expectToResume(screen) {
    await page.goto(site);
    await page.getByRole('link', { name: `Reprendre ${code}` }).click();
    await page.waitForURL(`${site}/${code}${screen}`);
  }
  await expectToResume('/shared');
  await page.goto(site);
  await handOver(house, table, 'p1');
  await expectToResume('/stage');
  await house.unpair(code, croupierToken);
  await expectToResume('');
});

browserTest('a seat is still played after a stand’s day of tokens that no longer work', async () => {
  const { visit, openTable } = await party();
  const { code, seats, croupier } = await openTable();
  await croupier('open');
  const dead = Array.from({ length: 500 }, (_, index) => `${index}`.padStart(32, 'x'));
  const page = await homeWith(visit, { [`shared.${code}`]: [seats[0], ...dead, seats[1]].join(' ') });
  await page.getByRole('link', { name: `Reprendre ${code}` }).click();
  await inPhase(page, 'betting');
  await expect
    .poll(() => page.evaluate((key) => localStorage[key], `roulette.1.shared.${code}`))
    .toBe(`${seats[0]} ${seats[1]}`);
});
