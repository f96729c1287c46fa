import { expect, test } from 'vitest';
import { audit } from '../../analysis/audit/audit.ts';
import { nextStep } from '../automation/next-step.ts';
import { betsOf, playerOf } from '../queries.ts';
import { CHOICE_MS, resultEndsAt } from '../ritual/timing.ts';
import { tablesFor } from '../settings.ts';
import { Game, hallOf } from '../testing/game.ts';
import { viewOf } from '../view.ts';

const join = (game, name, table) => game.send('room', { type: 'join', name, table });
const tablesOf = ({ table }) => table.players.map((player) => player.table);

test('it takes one table for each twelve people, and twenty at most', () => {
  expect([0, 12, 13, 60, 240, 500].map(tablesFor)).toEqual([1, 1, 2, 5, 20, 20]);
});

test('a newcomer picks a table, or is given the emptiest, the lowest among equals', () => {
  const game = new Game({ tables: 3 }, []);
  for (const [name, table] of [['A', 2], ['B'], ['C'], ['D'], ['E', 1], ['F']]) join(game, name, table);
  expect(tablesOf(game)).toEqual([2, 1, 3, 1, 1, 2]);
  expect([join(game, 'G', 4), join(game, 'a', 3)]).toEqual(['invalid', 'name-taken']);
});

test('a full table refuses, a full hall too, and a new table seats those who wait', () => {
  const game = hallOf(23);
  expect([join(game, 'A', 1), join(game, 'A'), join(game, 'B')]).toEqual(['table-full', 'ok', 'table-full']);
  game.must('room', { type: 'watch', name: '' });
  const [{ id }] = game.table.gallery;
  game.must(id, { type: 'queue', name: 'B' }).croupier('add-table');
  expect(playerOf(game.table, id)).toMatchObject({ table: 3, seat: 0 });
  expect(hallOf(240).send('croupier', { type: 'add-table' })).toBe('too-many-tables');
});

test('a player is moved between draws, with their chips and blocked stakes', () => {
  const game = hallOf(13).croupier('open');
  const move = (table) => game.send('croupier', { type: 'move', player: 'p1', table });
  game.bet('p1', '17', 4);
  game.draw(0);
  expect([move(3), move(2)]).toEqual(['invalid', 'ok']);
  expect(playerOf(game.table, 'p1')).toMatchObject({ table: 2, seat: 6, chips: 96 });
  expect(betsOf(game.table, 'p1')).toMatchObject([{ bet: '17', stake: 4, blocked: true }]);
});

test.each([
  ['its number', (game) => game.draw(1)],
  ['a void', (game) => game.croupier('void')],
  ['the end of the game', (game) => game.croupier('finish')],
])('a move asked for during a draw is saved, and made at %s', (_, end) => {
  const game = hallOf(13).croupier(
    'open',
    { type: 'move', player: 'p1', table: 2 },
    { type: 'move', player: 'p3', table: 2 },
  );
  game.croupier({ type: 'move', player: 'p3', table: 1 });
  expect(playerOf(game.table, 'p1')).toMatchObject({ table: 1, movesTo: 2 });
  expect(tablesOf(end(game)).slice(0, 3)).toEqual([2, 2, 1]);
  expect([playerOf(game.table, 'p1').movesTo, audit('TEST', game.changes).fault]).toEqual([undefined, null]);
});

test('a saved move keeps its seat from newcomers, bots and other moves', () => {
  const game = hallOf(23).croupier('open', { type: 'move', player: 'p1', table: 2 });
  const answers = [
    { type: 'move', player: 'p3', table: 2 },
    { type: 'add-bots', count: 1 },
  ].map((each) => game.send('croupier', each));
  expect([...answers, join(game, 'A'), join(game, 'A', 2)]).toEqual(Array(4).fill('table-full'));
  expect([join(game.draw(1), 'A'), tablesOf(game).at(-1)]).toEqual(['ok', 1]);
});

test.each([[[]], [['open']]])('in a full hall two players swap, after %j', (steps) => {
  const game = hallOf(24).croupier(...steps);
  expect(game.send('croupier', { type: 'move', player: 'p1', table: 2 })).toBe('table-full');
  game.croupier({ type: 'swap', player: 'p1', with: 'p4' });
  if (steps.length > 0) game.draw(1);
  const places = game.table.players.map(({ table, seat }) => `${table} ${seat}`);
  expect([places[0], places[3], new Set(places).size]).toEqual(['2 1', '1 0', 24]);
  expect(audit('TEST', game.changes).fault).toBeNull();
});

test('somebody who comes back finds their table', () => {
  const game = hallOf(14, { tables: 3 }).croupier({ type: 'remove', player: 'p2' }, { type: 'remove', player: 'p3' });
  game.must('room', { type: 'join', name: 'guest 2', invited: true });
  expect(playerOf(game.table, 'p2').table).toBe(2);
});

test('tables rank by their mean score, and an empty one is not ranked', () => {
  const game = new Game({ tables: 4 }, []);
  for (const [name, table] of [
    ['A', 1],
    ['B', 1],
    ['C', 2],
    ['D', 4],
  ])
    join(game, name, table);
  game.croupier('open').bet('p1', 'rouge', 10);
  game.bet('p3', 'rouge', 5);
  for (const bet of ['rouge', 'noir']) for (const player of ['p2', 'p4']) game.bet(player, bet, 1);
  expect(viewOf(game.draw(1).table, 0).tableRanking).toEqual([
    { table: 1, rank: 1, score: 105 },
    { table: 2, rank: 1, score: 105 },
    { table: 4, rank: 3, score: 100 },
  ]);
});

test('a table is named, and an empty name gives its number back', () => {
  const game = hallOf(13).croupier({ type: 'name-table', table: 2, name: ' Les  Loups ' });
  expect(game.table.tableNames).toEqual({ 2: 'Les Loups' });
  expect(game.send('croupier', { type: 'name-table', table: 3, name: 'X' })).toBe('invalid');
  expect(game.croupier({ type: 'name-table', table: 2, name: '' }).table.tableNames).toEqual({});
});

test.each([12, 13, 60])('among %i players, the ball is hurried only once all are ready', (count) => {
  const game = hallOf(count, { wheel: 'virtual' }).croupier('open');
  const next = () => nextStep(game.table, game.now, () => true).commands()[0].type;
  for (let ready = 1; ready < count; ready += 1) game.must(`p${ready}`, { type: 'ready' });
  expect(next()).toBe('launch');
  game.must(`p${count}`, { type: 'ready' });
  expect(next()).toBe('hurry');
});

test('a hall waits for its last choice after a zero, and then the stake stays', () => {
  const game = hallOf(30, { wheel: 'virtual' }).croupier('open');
  for (const player of ['p1', 'p2']) game.bet(player, '17', 2);
  game.random = () => 0;
  game.runUntil(({ phase }) => phase === 'result');
  expect(resultEndsAt(game.table)).toBe(game.now + CHOICE_MS);
  game.must('p1', { type: 'choose', bet: '17', choice: 'half' });
  expect(resultEndsAt(game.table)).toBe(game.now + CHOICE_MS);
  expect(game.runUntil(({ phase }) => phase === 'betting').table.bets).toMatchObject([{ player: 'p2', blocked: true }]);
});
