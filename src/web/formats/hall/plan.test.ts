import { expect, test } from 'vitest';
import { deskView } from '../../../protocol/views/host-views.ts';
import { Game } from '../../../table/testing/game.ts';
import { commandsFor, NEW_HALL, planOf } from './plan.ts';

const person = (name, group = null) => ({ key: name, name, group });
const crowd = (count, groupOf = () => null) =>
  Array.from({ length: count }, (_, at) => person(`Guest ${at}`, groupOf(at)));
const tablesIn = ({ guests }) => guests.map(({ table }) => table);
const hallOf = ({ table }) => deskView(table, { connected: [] });

test('a numbered group is that table, and another gives its name to an unused one', () => {
  const groups = ['Les Lilas', 'Table 3', '1', 'T5', 'table n° 4 : Les Roses', 'Table 101', 'Table 3 bis'];
  const plan = planOf(
    crowd(7, (at) => groups[at]),
    NEW_HALL,
  );
  expect(tablesIn(plan)).toEqual([2, 3, 1, 5, 4, 6, 7]);
  expect(plan.tableNames).toEqual({ 2: 'Les Lilas', 4: 'Les Roses', 6: 'Table 101', 7: 'Table 3 bis' });
});

test('the deal is even, and neither a move nor one more name moves anybody else', () => {
  const dealt = tablesIn(planOf(crowd(25), NEW_HALL));
  expect([1, 2, 3].map((number) => dealt.filter((table) => table === number).length)).toEqual([9, 8, 8]);
  expect(tablesIn(planOf(crowd(26), NEW_HALL, { moves: { 'Guest 0': 4 } }))).toEqual([4, ...dealt.slice(1), 2]);
  expect(planOf(crowd(25), NEW_HALL, { tables: 5 }).tables).toBe(5);
});

test.each([
  [crowd(13, () => 'Table 2'), { cause: 'crowded', table: 2, count: 13, most: 12 }],
  [crowd(21, (at) => `Table ${at + 1}`), { cause: 'groups', count: 21, most: 20 }],
  [crowd(241), { cause: 'names', count: 241, most: 240 }],
  [crowd(240), { cause: 'names', count: 240, most: 237 }],
  [
    ['ADA', 'Inès', 'Croupier'].map((name) => person(name)),
    { cause: 'taken', people: [{ name: 'ADA' }, { name: 'Croupier' }] },
  ],
])('what cannot be seated has its cause: %#', (people, fault) => {
  expect(planOf(people, hallOf(new Game())).faults).toMatchObject([fault]);
});

test('groups that fit no table can be dealt instead', () => {
  expect(
    planOf(
      crowd(30, () => 'CM2'),
      NEW_HALL,
      { ignoresGroups: true },
    ),
  ).toMatchObject({ tables: 3, faults: [] });
});

test('wherever the sending stops, sending again gives the same hall', () => {
  const people = crowd(120, (at) => (at < 100 ? `Cousins ${'ABCDEFGHIJ'[at % 10]}` : null));
  const commands = (game) => commandsFor(planOf(people, hallOf(game)), hallOf(game));
  const whole = new Game();
  const all = commands(whole);
  const { guests, tableNames } = whole.croupier(...all).table;
  expect([guests.length, commands(whole)]).toEqual([120, []]);
  for (const stop of all.keys()) {
    const game = new Game().croupier(...all.slice(0, stop));
    expect(game.croupier(...commands(game)).table).toMatchObject({ guests, tableNames });
  }
});

test('a new version of the plan swaps guests between full tables', () => {
  const game = new Game();
  const send = (groupOf) => game.croupier(...commandsFor(planOf(crowd(24, groupOf), hallOf(game)), hallOf(game)));
  send((at) => `Table ${2 + (at % 2)}`);
  send((at) => `Table ${3 - (at % 2)}`);
  expect([game.table.guests.length, game.table.guests[0]]).toEqual([24, { name: 'Guest 0', table: 3 }]);
});
