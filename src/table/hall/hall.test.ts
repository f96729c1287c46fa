import { expect, test } from 'vitest';
import { nextStep } from '../automation/next-step.ts';
import { betsOf, playerOf } from '../queries.ts';
import { CHOICE_MS, RESULT_MS, resultEndsAt } from '../ritual/timing.ts';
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
  expect(move(2)).toBe('wrong-phase');
  game.draw(0);
  expect([move(3), move(2)]).toEqual(['invalid', 'ok']);
  expect(playerOf(game.table, 'p1')).toMatchObject({ table: 2, seat: 6, chips: 96 });
  expect(betsOf(game.table, 'p1')).toMatchObject([{ bet: '17', stake: 4, blocked: true }]);
});

test('somebody who comes back finds their table', () => {
  const game = hallOf(14, { tables: 3 }).croupier({ type: 'remove', player: 'p2' }, { type: 'remove', player: 'p3' });
  join(game, 'guest 2');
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

test.each([
  [12, 12],
  [13, 12],
  [60, 54],
])('among %i players, the ball is hurried once %i are ready', (count, needed) => {
  const game = hallOf(count, { wheel: 'virtual' }).croupier('open');
  const next = () => nextStep(game.table, game.now, () => true).commands()[0].type;
  for (let ready = 1; ready < needed; ready += 1) game.must(`p${ready}`, { type: 'ready' });
  expect(next()).toBe('launch');
  game.must(`p${needed}`, { type: 'ready' });
  expect(next()).toBe('hurry');
});

test('one unanswered zero does not hold up a hall, and the stake stays', () => {
  const game = hallOf(30, { wheel: 'virtual' }).croupier('open');
  for (const player of ['p1', 'p2']) game.bet(player, '17', 2);
  game.random = () => 0;
  game.runUntil(({ phase }) => phase === 'result');
  expect(resultEndsAt(game.table)).toBe(game.now + CHOICE_MS);
  game.must('p1', { type: 'choose', bet: '17', choice: 'half' });
  expect(resultEndsAt(game.table)).toBe(game.now + RESULT_MS);
  expect(game.runUntil(({ phase }) => phase === 'betting').table.bets).toMatchObject([{ player: 'p2', blocked: true }]);
});
