import { expect, test } from 'vitest';
import { deskView } from '../../../protocol/views/host-views.ts';
import { Game } from '../../../table/testing/game.ts';
import { resultsCsv } from './results-csv.ts';

const csvOf = (table, language) => resultsCsv({ ...deskView(table, {}), games: table.games }, language);

test('halves and negative scores are numbers in the notation of each spreadsheet', () => {
  const game = new Game({}, ['Léa', 'Bob', 'Cyd']).croupier('open', { type: 'advance', player: 'p2', chips: 50 });
  game.bet('p1', 'C2-C3', 5);
  game.bet('p2', '1', 120);
  for (const bet of ['rouge', 'noir']) game.bet('p3', bet, 1);
  game.draw(36).croupier('open').bet('p3', 'noir', 10);
  expect(csvOf(game.table, 'fr')).toBe(
    '\ufeffRang;Nom;Score;Jetons;Avances\r\n1;"Léa";102,5;102,5;0\r\n2;"Cyd";100;100;0\r\n3;"Bob";-20;30;50\r\n',
  );
  expect(csvOf(game.table, 'en')).toBe(
    '\ufeffRank,Name,Score,Chips,Advances\r\n1,"Léa",102.5,102.5,0\r\n2,"Cyd",100,100,0\r\n3,"Bob",-20,30,50\r\n',
  );
});

test.each([
  ...[
    '=1+1',
    '+33 6',
    '-1',
    '@x',
    '007',
    '1/2',
    '＝1',
    '€5',
    'VRAI',
    'mars 3',
    'May-5',
    '(5)',
    '1e5',
    '3 mars',
    '5 PM',
    '50%',
    '#N/A',
    '#REF!',
  ].map((name) => [name, `"'${name}"`]),
  ...[
    'a;b',
    'a,=b',
    'Marie 2',
    'Mai',
    '🎲 Zoé',
    'عبد',
    '(Bob)',
    '🇫🇷 Luc',
    '2Pac',
    '50 Cent',
    '#1 fan',
    '¡Ana!',
    '1️⃣',
  ].map((name) => [name, `"${name}"`]),
  ['"q"', `"""q"""`],
  ['a";=1', '"a"";=1"'],
])('the name %s stays text', (name, cell) => {
  expect(csvOf(new Game({}, [name]).table, 'fr').split('\r\n')[1]).toBe(`1;${cell};100;100;0`);
});

test('every game is kept through a rematch', () => {
  const game = new Game({}, ['Léa', 'Bob', 'Cyd']).croupier('open');
  game.bet('p2', '7', 1);
  const first = csvOf(game.draw(7).croupier('finish').table, 'en');
  expect(csvOf(game.croupier('rematch').table, 'en')).toBe(first);
  const lines = csvOf(game.croupier('open').draw(1).table, 'en').split('\r\n');
  expect([lines[0], lines[1], lines[4]]).toEqual([
    '\ufeffRank,Name,Score,Chips,Advances,Game',
    '1,"Bob",135,135,0,1',
    '1,"Léa",100,100,0,2',
  ]);
});

test('a hall adds its tables, and keeps both its game and its final', () => {
  const game = new Game({ tables: 2, title: '=Noël' }, ['Léa', 'Bob', 'Cyd', 'Dan']);
  game.croupier({ type: 'name-table', table: 2, name: '+Loups' }, 'open').bet('p2', 'rouge', 5);
  game.bet('p4', 'noir', 5);
  for (const bet of ['rouge', 'noir']) game.bet('p1', bet, 1);
  game.draw(1).croupier('finish', { type: 'final', seats: 3 }, 'finish');
  const lines = csvOf(game.table, 'fr').split('\r\n');
  expect([lines[0], lines[1], lines[2], lines[5], lines.length]).toEqual([
    '\ufeffRang;Nom;Score;Jetons;Avances;Partie;Finale;Table;Nom de la table;Soirée',
    `1;"Bob";105;105;0;1;;2;"'+Loups";"'=Noël"`,
    `2;"Léa";100;100;0;1;;1;;"'=Noël"`,
    `1;"Bob";100;100;0;2;oui;;;"'=Noël"`,
    9,
  ]);
});

test('a stand lists what each brought, those who left, and the bank; a team lists its members', () => {
  const game = new Game({ stand: true }, ['Léa']).must('room', { type: 'join', name: 'B', chips: 37, invited: true });
  game.croupier({ type: 'team', player: 'p1', members: ['A', 'Z'] }, 'open').bet('p2', 'noir', 7);
  game.draw(1).croupier({ type: 'remove', player: 'p2' }, 'finish');
  expect(csvOf(game.table, 'en')).toBe(
    '\ufeffRank,Name,Score,Chips,Advances,Members,Brought\r\n1,"B",-7,30,0,,37\r\n2,"Léa",0,100,0,"A, Z",100\r\n,"The bank",7,,,,\r\n',
  );
});

test('the winner of an act is named, even one who has left since', () => {
  const game = new Game({ draws: 4, acts: 2 }).croupier('open');
  game.bet('p3', 'rouge', 9);
  game.draw(7).croupier('open', { type: 'remove', player: 'p3' }).bet('p1', 'rouge', 2);
  game.draw(7).croupier('finish');
  expect(csvOf(game.table, 'en').split('\r\n')).toEqual([
    '\ufeffRank,Name,Score,Chips,Advances,Acts won',
    '1,"Ada",102,102,0,"II"',
    '2,"Bob",100,100,0,',
    ',"Cyd",,,,"I"',
    '',
  ]);
});
