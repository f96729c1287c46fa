import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BIG_SCREEN, browserTest, device, inPhase, party, press, snap, textOf } from '../support/browser.ts';
import { BIN, ENV, roulette, scratchFolder, spawnServer } from '../support/cli.ts';
import { accessibilityFaults, layoutFaults } from '../support/inspect.ts';

const keyIn = (folder) => readFileSync(join(folder, 'owner.key'), 'utf8').trim();

test('no key reaches a pipe: not at a first start, a second one, a backup or a mistake', async () => {
  const folder = scratchFolder(onTestFinished);
  const server = await spawnServer(['--data', folder], onTestFinished);
  const runs = [
    roulette(['--no-open', '--data', folder]),
    roulette(['backup', scratchFolder(onTestFinished), '--data', folder]),
    roulette(['--no-open', '--data', folder], { ROULETTE_KEY: 'open sesame' }),
  ];
  expect(runs.map(({ status }) => status)).toEqual([0, 0, 2]);
  const printed = server.output() + runs.map(({ stdout, stderr }) => stdout + stderr).join('');
  expect(printed).toMatch(/owner\.key.*ROULETTE_KEY take at most/s);
  for (const secret of [keyIn(folder), 'sesame']) expect(printed).not.toContain(secret);
});

test('a default port that is taken gives way to the next, and a chosen one says how to choose another', async () => {
  // If it is taken already, so much the better.
  const other = createServer((socket) => socket.destroy()).listen(3636, '127.0.0.1');
  await once(other, 'listening').catch(() => {});
  onTestFinished(() => void other.close());
  const flags = ['--host', '127.0.0.1', '--no-open', '--data'];
  const child = spawn(process.execPath, [BIN, ...flags, scratchFolder(onTestFinished)], {
    env: { ...ENV, PORT: undefined },
  });
  onTestFinished(async () => void (child.kill('SIGKILL') && (await once(child, 'exit'))));
  const port = Number(/127\.0\.0\.1:(\d+)/.exec(await once(child.stdout, 'data'))[1]);
  expect(port).toBeGreaterThan(3636);
  expect((await fetch(`http://127.0.0.1:${port}/healthz`)).status).toBe(200);

  const chosen = roulette([...flags, scratchFolder(onTestFinished), '--port', `${port}`], {
    npm_lifecycle_event: 'start',
  });
  expect([chosen.status, chosen.stderr]).toEqual([1, expect.stringContaining(` start -- --port ${port + 1}.`)]);
});

browserTest('after a kill, on another port and in another browser, the owner’s link gives the table back', async () => {
  const folder = scratchFolder(onTestFinished);
  const first = await spawnServer(['--data', folder], onTestFinished);
  const { code, croupier } = await first.openTable({ croupier: 'human' }, ['Léa', 'Tom', 'Zoé']);
  await croupier('open');
  const key = keyIn(folder);
  await first.stop('SIGKILL');
  const { origin, table } = await spawnServer(['--data', folder], onTestFinished);
  const link = `${origin}/#owner=${key}`;
  if (process.platform !== 'win32') expect(statSync(join(folder, 'owner.key')).mode & 0o077).toBe(0);

  const page = await device(BIG_SCREEN);
  await page.goto(link.slice(0, -1));
  await textOf(page, '.problem:not(:empty)').toMatch(/lien est incomplet/);
  await page.goto(link);
  await textOf(page, '.my-tables').toMatch(new RegExp(`^${code} en cours .*20\\d\\d.* Léa, Tom, Zoé Reprendre`));
  expect(page.url()).not.toContain('#');
  await snap(page, 'owner-home');
  expect([await layoutFaults(page), await accessibilityFaults(page)]).toEqual([[], []]);
  await page.getByRole('link', { name: `Reprendre ${code}` }).click();
  await press(page, 'Lancer la bille');
  await expect.poll(async () => (await table(code).view()).phase).toBe('spinning');

  await page.goto(origin);
  await press(page, `Supprimer ${code}`);
  await press(page, 'Supprimer');
  await expect.poll(() => page.locator('.my-tables').count()).toBe(0);
  expect((await table(code).view()).error.code).toBe('unknown-table');
});

browserTest(
  'with storage blocked the desk opens with its key, shares the link, and revokes a paired desk',
  async () => {
    const { site, visit, table: tableAt } = await party();
    const stage = await device(BIG_SCREEN);
    await stage.context().addInitScript(() => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Refused', 'SecurityError');
        },
      });
      addEventListener('copy', ({ target }) => {
        window.copied = target.value.slice(target.selectionStart, target.selectionEnd);
      });
    });
    await stage.goto(site);
    await press(stage, 'Ouvrir une table');
    const { code } = tableAt(await stage.locator('.code').innerText());
    const [desk] = await Promise.all([
      stage.context().waitForEvent('page'),
      stage.getByRole('link', { name: 'Pupitre' }).click(),
    ]);
    await press(desk, 'Partager le lien');
    await desk.getByRole('button', { name: 'Copier' }).first().click();
    await snap(desk, 'desk-links');
    expect([await desk.evaluate(() => window.copied), desk.url()]).toEqual([
      `${site}/${code}`,
      `${site}/${code}/croupier`,
    ]);
    await press(desk, 'Fermer');

    await press(desk, /pupitre sur un téléphone/);
    const phone = await visit((await desk.locator('.ticket a').getAttribute('href')).slice(site.length));
    await inPhase(phone, 'lobby');
    await press(desk, 'OK');
    await press(desk, 'Retirer le pupitre aux téléphones');
    await desk
      .getByRole('dialog')
      .getByRole('button', { name: /^Retirer/ })
      .click();
    await textOf(phone, '.waiting').toMatch(/n’a plus, la clé du croupier/);
    await desk.getByText('Plus aucun téléphone').waitFor();

    const tv = await visit('/', BIG_SCREEN);
    await tv.getByLabel('Code de la table').fill(code.toLowerCase());
    await press(tv, 'Cet écran est la télé');
    await tv.locator('.stage .join-poster').waitFor();
    expect(await tv.locator('.controls').count()).toBe(0);
  },
);
