import { expect, test } from 'vitest';
import { audit } from '../../analysis/audit/audit.ts';
import { freeSeatsOf } from '../queries.ts';
import { Game } from '../testing/game.ts';

const invite = (...guests) => ({ type: 'invite', guests });
const namesOf = (count, table) =>
  Array.from({ length: count }, (_, index) => ({ name: `Guest ${table}.${index}`, table }));
const places = (people) => people.map(({ name, table }) => `${name} ${table}`);

test('a guest passes the lock, sits at their table under their listed name, and is no player before', () => {
  const game = new Game({ tables: 3 }).croupier(invite({ name: ' Inès ', table: 3 }), {
    type: 'configure',
    locked: true,
  });
  expect([game.table.players.length, game.send('room', { type: 'join', name: 'Malo' })]).toEqual([3, 'table-locked']);
  game.must('room', { type: 'join', name: 'INÈS', table: 1 });
  expect([places(game.table.players).at(-1), game.table.guests]).toEqual(['Inès 3', []]);
  expect(game.send('room', { type: 'join', name: 'Inès' })).toBe('name-taken');
  expect(audit('TEST', game.changes).fault).toBeNull();
});

test('a kept seat goes to no stranger, bot or queue, also after a rematch, until it is freed', () => {
  const game = new Game().croupier(invite(...namesOf(9, 1)), 'finish', 'rematch');
  game.must('room', { type: 'watch', name: 'Fan' });
  game.must(game.table.gallery[0].id, { type: 'queue', name: 'Fan' });
  expect([
    game.send('room', { type: 'join', name: 'Zoé' }),
    game.send('croupier', { type: 'add-bots', count: 1 }),
  ]).toEqual(['table-full', 'table-full']);
  game.must('room', { type: 'join', name: 'Guest 1.0' }).croupier({ type: 'uninvite', names: ['guest 1.1'] });
  expect(game.table.players.slice(3).map(({ name }) => name)).toEqual(['Guest 1.0', 'Fan']);
  expect(freeSeatsOf(game.croupier('uninvite').table)).toEqual([7]);
  expect(audit('TEST', game.changes).fault).toBeNull();
});

test('a guest who first watched sits down at once, as themselves', () => {
  const game = new Game({ tables: 2 })
    .croupier(invite({ name: 'Inès', table: 2 }))
    .must('room', { type: 'watch', name: 'Inès' });
  const [{ id }] = game.table.gallery;
  expect(game.must(id, { type: 'queue', name: 'Inès' }).table.players.at(-1)).toMatchObject({ id, table: 2 });
  expect(audit('TEST', game.changes).fault).toBeNull();
});

test('guests with no table are dealt to the emptiest, after those who have one', () => {
  const game = new Game({ tables: 3 }).croupier(invite({ name: 'Ana' }, { name: 'Bea' }, { name: 'Cléo', table: 1 }));
  expect(places(game.table.guests)).toEqual(['Cléo 1', 'Ana 2', 'Bea 3']);
});

test.each([
  ['name-taken', {}, [{ name: 'Zoé' }, { name: 'ZOÉ' }]],
  ['name-taken', {}, [{ name: 'Zoé' }, { name: 'Ada' }]],
  ['bad-name', {}, [{ name: 'Zoé' }, { name: ' ' }]],
  ['invalid', {}, [{ name: 'Zoé', table: 2 }]],
  ['table-full', {}, namesOf(10)],
  ['table-full', { tables: 2 }, namesOf(12, 2)],
  ['table-locked', { stand: true }, [{ name: 'Zoé' }]],
])('a list is refused whole: %s', (code, settings, guests) => {
  const game = new Game(settings);
  expect([game.send('croupier', invite(...guests)), game.table.guests]).toEqual([code, []]);
});

test('a final keeps the list for the rematch, and its seats for the finalists', () => {
  const game = new Game().croupier(invite(...namesOf(9, 1)), 'open');
  for (const player of ['p1', 'p2', 'p3']) game.bet(player, 'rouge', 1);
  game.draw(1).croupier('finish', { type: 'final', seats: 3 });
  expect([freeSeatsOf(game.table), game.send('room', { type: 'join', name: 'Guest 1.0' })]).toEqual([
    [9],
    'finalists-only',
  ]);
  expect(game.croupier('finish', 'rematch').table.guests).toHaveLength(9);
});
