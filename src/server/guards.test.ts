import { expect, test } from 'vitest';
import { codeOf } from './testing/http-client.ts';
import { testServer } from './testing/test-server.ts';

test('another site’s page gets no socket and opens no table', async () => {
  const { openTable, call, origin } = await testServer();
  const table = await openTable();
  await table.socket({ origin });
  for (const foreign of ['https://other.example', 'null']) {
    await expect(table.socket({ origin: foreign, headers: { 'X-Forwarded-Host': 'other.example' } })).rejects.toThrow(
      '403',
    );
  }
  expect(codeOf(await call('POST', '/api/tables', { headers: { Origin: 'https://other.example' } }))).toBe(
    '403 forbidden',
  );
});

test('pages have a strict policy that needs no https', async () => {
  const { headers } = await fetch((await testServer()).origin);
  expect(headers.get('Content-Security-Policy')).toMatch(/default-src 'none'; script-src 'self'; style-src 'self';/);
  expect([...headers].join()).not.toMatch(/unsafe|upgrade-insecure|strict-transport/);
});

test('a key is needed to open a table, and for nothing else', async () => {
  const { call, table } = await testServer({ key: 'sesame' });
  for (const token of [undefined, 'wrong'])
    expect(codeOf(await call('POST', '/api/tables', { token }))).toBe('401 unauthorized');
  const { code } = (await call('POST', '/api/tables', { token: 'sesame' })).body;
  expect(codeOf(await table(code).join({ name: 'Léa' }))).toBe('201');
});
