import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { isCode } from '../src/room/codes.ts';
import { spawnServer } from './support/cli.ts';
import { betThroughKill } from './support/failover.ts';
import { openGame } from './support/kills.ts';
import { startNginx } from './support/nginx.ts';
import { hasPostgres, postgresForFile } from './support/postgres-test.ts';

const CODE_LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].filter((letter) => isCode(letter.repeat(4)));

const nginxBefore = (servers) => startNginx(inject('nginx'), servers, onTestFinished);

/** nginx in front of two stand-ins for servers. */
async function nginxBeforeStandIns(answer) {
  const standIns = [1, 2].map(() => createServer(answer).listen(0, '127.0.0.1'));
  await Promise.all(standIns.map((standIn) => once(standIn, 'listening')));
  for (const standIn of standIns) onTestFinished(() => void standIn.close());
  return nginxBefore(standIns.map((standIn) => standIn.address()));
}

describe.skipIf(!inject('nginx'))('deploy/nginx.conf', () => {
  const postgres = postgresForFile();

  test('keeps a table on one server in any letter case, and uses both', async () => {
    const proxy = await nginxBeforeStandIns((request, response) => response.end(`${request.socket.localPort}`));
    const portOf = async (path) => (await proxy.call('GET', `/api/tables/${path}`)).body;
    const used = new Set();
    for (const code of CODE_LETTERS.flatMap((letter) => [`${letter}BCD`, `Z${letter}CD`])) {
      const port = await portOf(code);
      expect(await portOf(`${code.toLowerCase()}/live`)).toBe(port);
      used.add(port);
    }
    expect(used.size).toBe(2);
  });

  test('keeps the host, and replaces forwarded headers', async () => {
    const proxy = await nginxBeforeStandIns((request, response) => response.end(JSON.stringify(request.headers)));
    const headers = { 'X-Forwarded-For': '192.0.2.1', 'X-Forwarded-Host': 'elsewhere.example' };
    const { host } = new URL(proxy.origin);
    const { body } = await proxy.call('POST', '/api/tables/BBBB/commands', { headers });
    expect(body).toMatchObject({ host, 'x-forwarded-host': host, 'x-forwarded-for': '127.0.0.1' });
  });

  test.each([
    ['/api/tables/BBBB/commands', 200, 2],
    ['/api/tables/BBBB/players', 502, 1],
    ['/api/tables', 502, 1],
  ])('when a server dies holding POST %s, answers %i after %i tries', async (path, status, tries) => {
    let posts = 0;
    const proxy = await nginxBeforeStandIns((request, response) => {
      if (request.method === 'POST' && ++posts === 1) request.socket.destroy();
      else response.end();
    });
    const response = await fetch(proxy.origin + path, { method: 'POST', body: '{}' });
    expect([response.status, posts]).toEqual([status, tries]);
  });

  test.skipIf(!hasPostgres)('carries a game through the death of its server', async () => {
    const args = ['--database', await postgres().newDatabase(), '--trust-proxy', '1'];
    const servers = await Promise.all([1, 2].map(() => spawnServer(args, onTestFinished)));
    const proxy = await nginxBefore(servers);
    const game = await openGame(proxy, 'virtual');
    const table = proxy.table(game.code);
    expect((await fetch(`${proxy.origin}/${game.code}`)).headers.get('Content-Type')).toContain('text/html');
    (await table.socket({ origin: proxy.origin })).socket.terminate();
    await expect(table.socket({ origin: 'http://elsewhere.example' })).rejects.toThrow('403');

    const holder = await proxy.serverOf(game.code);
    const { accepted, staked } = await betThroughKill(table, game, () => proxy.origin, holder.stop, onTestFinished);
    expect(staked).toEqual(accepted);
    expect(await proxy.serverOf(game.code)).toBe(servers.find((server) => server !== holder));
  });
});
