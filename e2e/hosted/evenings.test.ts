import { expect, onTestFinished } from 'vitest';
import { SLEEP_MS } from '../../src/server/worker/usage.ts';
import { BIG_SCREEN, browserTest, device, inPhase, PHONE, press, snap, tap, textOf } from '../support/browser.ts';
import { scratchFolder } from '../support/cli.ts';
import { playHall } from '../support/hall-evening.ts';
import { HOST } from '../support/launch.ts';
import { seatFromWorkbook } from '../support/listed-hall.ts';
import { stacksOn } from '../support/stacks.ts';
import { spawnHosted } from './runtime.ts';
import { testServer } from './test-server.ts';

const LAPTOP = { viewport: { width: 1366, height: 768 } };

async function visit(url, kind = PHONE) {
  const page = await device(kind, { reducedMotion: 'reduce' });
  await page.goto(url);
  return page;
}

async function sit(page, name) {
  await page.locator('input[name=name]').fill(name);
  await press(page, 'Prendre place');
  await page.locator('.balance').waitFor();
  return page;
}

browserTest('a hall of 60 plays through a zero, a restart of the runtime, the final and the CSV', () =>
  playHall(spawnHosted),
);

browserTest('a plan of 60 in a workbook seats three phones at their tables, through a restart', () =>
  seatFromWorkbook(spawnHosted),
);

browserTest('a host with only a phone runs an evening with a TV, and a friend far away', async () => {
  const server = await spawnHosted(['--data', scratchFolder(onTestFinished)], onTestFinished);
  const site = `http://${HOST}:${server.port}`;
  const pages = [];
  async function look(page, name) {
    await snap(page, `hosted-${name}`);
    expect(await page.locator('body').innerText()).not.toMatch(/Wi.Fi|pare-feu/);
    pages.push(page);
  }

  const host = await visit(site);
  await textOf(host, '.evenings').toContain('Un téléphone suffit.');
  await look(host, 'home');
  await press(host, 'Ouvrir une table');
  await textOf(host, '.invite-card .code').toMatch(/^[A-Z]{6}$/);
  const code = await host.locator('.invite-card .code').innerText();
  await host.getByRole('img', { name: `QR code de ${site}/${code}` }).waitFor();
  const inThirtyDays = (at) => new Date(at + 30 * 86_400_000).toLocaleDateString('fr', { dateStyle: 'long' });
  await textOf(host, 'main').toMatch(
    new RegExp(`effacée le (${[0, -120_000].map((ms) => inThirtyDays(Date.now() + ms)).join('|')})`),
  );
  await look(host, 'desk');

  const tv = await visit(site, BIG_SCREEN);
  await tv.getByLabel('Code de la table').fill(code.toLowerCase());
  await look(tv, 'home-wide');
  await press(tv, 'Cet écran est la télé');
  await textOf(tv, '.join-poster').toContain(`${site}/${code}`);
  await look(tv, 'tv');

  await press(host, 'Jouer aussi');
  await sit(host, 'Maman');
  const guest = await visit(`${site}/${code}`);
  await textOf(guest, 'form').toContain('les efface 30 jours après');
  await look(guest, 'join');
  await sit(guest, 'Léa');
  const friend = await sit(await visit(`${site}/${code}`, { ...LAPTOP, hasTouch: true }), 'Tom');
  await press(host, 'Commencer');

  for (const [page, bet] of [
    [host, 'rouge'],
    [guest, 'noir'],
    [friend, '17'],
  ]) {
    await inPhase(page, 'betting');
    await tap(page, bet);
  }
  for (const page of [tv, friend]) await stacksOn(page).toHaveLength(3);
  await textOf(friend, 'aside .standings').toContain('Maman');
  await friend.locator('.sound:not([data-status=muted])').waitFor();
  await look(friend, 'friend');
  await look(host, 'host');
  for (const page of [host, guest, friend]) await press(page, /Prêt/);
  await Promise.all([tv, friend].map((page) => page.locator('.call').first().waitFor({ timeout: 60_000 })));
  await snap(friend, 'hosted-friend-call');

  await press(host, 'Pupitre du croupier');
  await press(host, 'Terminer la partie');
  await host.getByRole('dialog').getByRole('button', { name: 'Terminer la partie' }).click();
  await textOf(tv, '.podium').toMatch(/Maman|Léa|Tom/);

  for (const page of pages) {
    const hosts = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => new URL(name).origin),
    );
    expect(new Set(hosts)).toEqual(new Set([site]));
  }
  expect(server.output()).not.toMatch(/Maman|Léa|Tom|[\w-]{32}/);
});

browserTest('the address also serves the game for one screen, which keeps its tables apart', async () => {
  const { port, origin } = await testServer();
  expect(await (await fetch(`${origin}/roulette.html`)).text()).toContain('<title>La Roulette</title>');
  const page = await visit(`http://localhost:${port}`);
  await page.getByRole('link', { name: /Pas d’internet/ }).click();
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.context().setOffline(true);
  await page.reload();
  await press(page, 'Essayer avec des robots');
  await page.locator('.balance').waitFor();
  await page.context().setOffline(false);
  await page.goto(origin.replace('127.0.0.1', 'localhost'));
  await textOf(page, '.cards').toContain('Ouvrir une table');
  expect(await page.locator('.my-tables').count()).toBe(0);
});

browserTest('a phone says that the table sleeps, or that the allowance is spent, and a tap plays on', async () => {
  const { port, openTable, clock, probe } = await testServer();
  const table = await openTable({ wheel: 'real' }, ['Ada', 'Bob']);
  const phone = await sit(await visit(`http://${HOST}:${port}/${table.code}`), 'Léa');
  await table.croupier('open');
  await inPhase(phone, 'betting');
  await clock.advance(2 * SLEEP_MS);
  await textOf(phone, '.notices').toContain('en veille');
  await snap(phone, 'hosted-asleep');
  await tap(phone, '17');
  await textOf(phone, '.notices').toBe('');
  await expect.poll(async () => (await table.view()).bets).toMatchObject([{ bet: '17', stake: 1 }]);

  await probe('set', { failure: 'Exceeded allowed rows written in Durable Objects free tier.' });
  await tap(phone, '5');
  await textOf(phone, '.notices').toContain('épuisé son quota de la journée');
  await snap(phone, 'hosted-spent');
  await clock.advance(2 * SLEEP_MS);
  await probe('set', { failure: '' });
  await tap(phone, '8');
  await expect.poll(async () => (await table.view()).bets.map(({ bet }) => bet)).toEqual(['17', '5', '8']);
  await textOf(phone, '.notices').toBe('');
});
