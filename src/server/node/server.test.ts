import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { testServer } from '../testing/test-server.ts';

test('the public address is one of the server’s own', async () => {
  const origin = 'https://roulette.example.org';
  const { frames } = await (await (await testServer({ publicUrl: origin })).openTable()).socket({ origin });
  await expect.poll(() => frames[0]?.type).toBe('view');
});

test('every page is served, compressed', async () => {
  const { origin } = await testServer();
  for (const path of [
    '/',
    '/KRTV',
    '/krtv/',
    '/krtv/stage',
    '/KRTV/croupier',
    '/BCD5',
    '/KRTV.',
    '/KRTV/Stage',
    '/KRTV%',
    '//KRTV/a/b',
  ]) {
    const { status, headers } = await fetch(origin + path);
    expect([status, headers.get('content-encoding')], path).toEqual([200, 'gzip']);
    expect(headers.get('content-type')).toMatch(/^text\/html/);
  }
  for (const path of ['/assets/missing.js', '/favicon.ico', '/api/missing']) {
    expect((await fetch(origin + path)).status, path).toBe(404);
  }
});

test.each(['h2c', 'TLS/1.2', 'websocket'])(
  'an offer to upgrade to %s is ignored where it cannot be met',
  async (to) => {
    const { origin } = await testServer();
    async function ask(method, path, body) {
      const headers = { Connection: 'Upgrade', Upgrade: to };
      const [response] = await once(request(origin + path, { method, headers }).end(body), 'response');
      return { status: response.statusCode, body: await text(response) };
    }
    for (const path of ['/', '/healthz']) expect((await ask('GET', path)).status).toBe(200);
    const { code } = JSON.parse((await ask('POST', '/api/tables', '{"chips":70}')).body);
    expect(JSON.parse((await ask('GET', `/api/tables/${code}`)).body).settings.chips).toBe(70);
  },
);

test('a page that the browser already has is not sent again', async () => {
  const page = `${(await testServer()).origin}/KRTV`;
  const statusWith = async (tag) => (await fetch(page, { headers: { 'If-None-Match': tag } })).status;
  const tag = (await fetch(page)).headers.get('ETag');
  expect([await statusWith(tag), await statusWith('"of-an-older-release"')]).toEqual([304, 200]);
});
