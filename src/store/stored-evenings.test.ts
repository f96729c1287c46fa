import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../e2e/support/cli.ts';
import { audit } from '../analysis/audit/audit.ts';
import { plainTokens, testHouse } from '../room/testing/test-house.ts';
import { DATABASE_FILE } from './sqlite-file.ts';
import { SqliteStore } from './sqlite-store.ts';
import { DRIVERS } from './testing/drivers.ts';
// Frozen, with what the release that wrote the database answered. Its games rank people who never bet first.
import EVENINGS from './testing/evenings-results.json' with { type: 'json' };

let serial = 0;

function opened({ code, croupierToken }) {
  const folder = scratchFolder(onTestFinished);
  copyFileSync(new URL('testing/sqlite-format-3-evenings.db', import.meta.url), join(folder, DATABASE_FILE));
  const store = new SqliteStore(folder, DRIVERS[0].load());
  onTestFinished(() => store.close());
  const { house } = testHouse({ store, tokens: { ...plainTokens, create: () => `new-${++serial}` } });
  async function croupier(...commands) {
    for (const each of commands) {
      const command = { id: `n${++serial}`, ...(each.type ? each : { type: each }) };
      expect(await house.command(code, croupierToken, command)).toHaveProperty('version');
    }
  }
  const fault = async () => audit(code, (await house.record(code)).changes).fault;
  return { house, croupier, fault, view: () => house.view(code) };
}

const rows = (ranking) =>
  ranking.map(({ player, name, rank, score }) => [rank, player, name, score].filter((x) => x !== undefined).join(' '));

test.each(Object.entries(EVENINGS))('%s opens with its results, passes the audit, and goes on', async (_, evening) => {
  const { code, croupierToken, ...results } = evening;
  const { house, croupier, fault, view } = opened(evening);
  const { version, phase, bank, players, ranking, tableRanking } = await view();
  const games = async () => (await house.games(code)).games.map((game) => rows(game.ranking));
  expect({
    ...{ version, phase, bank, ranking: rows(ranking), games: await games() },
    players: players.map(({ id, name, table, chips }) => [id, name, table, chips].join(' ')),
    tableRanking: tableRanking.map(({ rank, table, score }) => [rank, table, score]),
  }).toEqual(results);

  if (phase === 'betting') await croupier('launch', 'close', { type: 'result', number: 1 });
  if (phase !== 'finished') await croupier('finish');
  await croupier('rematch');
  expect((await games()).slice(0, results.games.length)).toEqual(results.games);
  expect(await fault()).toBeNull();
});

test('the next game of a stored table is ranked by today’s rules', async () => {
  const evening = EVENINGS['a finished hall'];
  const { house, croupier, view } = opened(evening);
  await croupier('rematch', 'open');
  const { playerId, token } = await house.join(evening.code, { name: 'Loser' }, evening.croupierToken);
  await house.command(evening.code, token, { id: 'bet', type: 'bet', round: 1, bet: 'noir', stake: 9 });
  await croupier('launch', 'close', { type: 'result', number: 1 });
  expect((await view()).ranking[0]).toEqual({ player: playerId, rank: 1, score: 91 });
});

test('a stored stand owes what was taken away, unless it has been reopened since', async () => {
  const owedAt = async (name) => (await opened(EVENINGS[name]).view()).owed;
  expect(await owedAt('a stand in play')).toEqual([
    { player: 'p1', chips: 275 },
    { player: 'p2', chips: 30 },
  ]);
  expect(await owedAt('a reopened stand')).toEqual([]);
});
