import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { audit } from '../../src/analysis/audit/audit.ts';
import { codeOf } from '../../src/server/testing/http-client.ts';
import { testStoreContract } from '../../src/store/testing/store-contract.ts';
import { testServer } from './test-server.ts';

/** Each table has its own object, and so its own store. */
testStoreContract(async () => {
  const { probe } = await testServer();
  const [name, codes] = [randomUUID(), new Set()];
  function call(code, method, ...args) {
    codes.add(code);
    return probe('table', `${name} ${code}`, 'inStore', method, ...args);
  }
  const ofOne =
    (method) =>
    (code, ...args) =>
      call(code, method, code, ...args);
  return {
    ...{ append: ofOne('append'), read: ofOne('read'), remove: ofOne('remove') },
    unchangedSince: async (date) =>
      (await Promise.all([...codes].map((code) => call(code, 'unchangedSince', date)))).flat(),
  };
});

test('a table that was stored in format 1 opens with its results, and plays on', async () => {
  const { probe, table, call } = await testServer();
  const { code, croupierToken, seats, sql } = JSON.parse(
    readFileSync(new URL('format-1.json', import.meta.url), 'utf8'),
  );
  for (const query of sql) await probe('table', code, 'sql', query);
  const { croupier, send, path } = table(code, croupierToken, seats);
  // With ids that the sample's own commands do not have.
  const steps = (...commands) => croupier(...commands.map((command) => ({ ...command, id: command.type })));
  await steps({ type: 'open' });
  await send(seats[1], { type: 'bet', round: 2, bet: 'rouge', stake: 3 });
  await steps({ type: 'launch' }, { type: 'close' }, { type: 'result', number: 1 });
  expect((await call('GET', path)).body.players.map(({ chips }) => chips)).toEqual([170, 103, 100]);
  expect(audit(code, (await call('GET', `${path}/record`)).body.changes).fault).toBeNull();
});

test.each(["body = x'00'", "checksum = 'other'"])('a row with %s is found damaged', async (damage) => {
  const { probe, openTable, call } = await testServer();
  const { code, path } = await openTable();
  await probe('table', code, 'sql', `UPDATE entries_1 SET ${damage} WHERE version = 2`);
  await expect(probe('table', code, 'restart')).rejects.toThrow();
  expect(codeOf(await call('GET', path))).toBe('500 table-damaged');
});
