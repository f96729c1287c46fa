import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seatThree, testHouse } from '../testing/test-house.ts';
import { openSavedGame } from './saved-game.ts';

const open = ({ services }, content) => openSavedGame(services, new Blob([content]));

async function savedMidGame() {
  const { house } = testHouse();
  const table = await seatThree(house);
  await table.croupier({ type: 'add-bots', count: 1 }, 'open');
  await table.send(table.seats[0], { type: 'bet', round: 1, bet: '17', stake: 2 });
  await table.croupier('launch', 'close', { type: 'result', number: 17 }, 'open');
  await table.send(table.seats[1], { type: 'bet', round: 2, bet: 'rouge', stake: 5 });
  return { house, ...table, json: JSON.stringify(await house.record(table.code)) };
}

test('a saved game goes on elsewhere, with its chips, its stakes and a token for each person', async () => {
  const { json, code, view } = await savedMidGame();
  const { house } = testHouse();
  const opened = await open(house, json);
  const { players, bets, history } = await view();
  expect(await house.view(code)).toMatchObject({ phase: 'betting', players, bets, history });
  expect(opened.seatTokens).toHaveLength(3);
  await house.command(code, opened.seatTokens[1], { id: 'a', type: 'undo', round: 2 });
  await house.command(code, opened.croupierToken, { id: 'a', type: 'finish' });
  expect((await house.view(code)).players.slice(0, 3).map(({ chips }) => chips)).toEqual([170, 100, 100]);
  expect(await open(testHouse().house, JSON.stringify(await house.record(code)))).toHaveProperty('code');
});

test('an older file opens beside the table that has gone on, which stays as it is', async () => {
  const { house, json, code, croupier } = await savedMidGame();
  await croupier('finish');
  const opened = await open(house, json);
  expect(await house.view(opened.code)).toMatchObject({ code: opened.code, phase: 'betting' });
  expect(await house.view(code)).toMatchObject({ code, phase: 'finished' });
});

test.each(['real', 'virtual'])('a record of format 1 opens: %s wheel', async (wheel) => {
  const json = readFileSync(new URL(`../../analysis/audit/testing/record-1-${wheel}.json`, import.meta.url), 'utf8');
  expect(await open(testHouse().house, json)).toHaveProperty('code', JSON.parse(json).code);
});

test.each([
  ['not-json', (json) => json.slice(0, -20)],
  ['not-a-record', () => '{}'],
  ['not-unicode', (json) => Buffer.from(json.replace('Ada', 'Zoé'), 'latin1')],
  ['too-long', (json) => json.replace('Ada', 'a'.repeat(5_000))],
  ['newer', (json) => json.replace('"formatVersion":1', '"formatVersion":2')],
  ['unsound', (json) => json.replace('"returned":72', '"returned":720')],
])('%s is refused, and nothing is stored', async (reason, spoil) => {
  const { house, store } = testHouse();
  expect(await open(house, spoil((await savedMidGame()).json))).toBe(reason);
  expect(store.logs.size).toBe(0);
});
