import { expect, test } from 'vitest';
import { Game } from '../../table/testing/game.ts';
import { resultsCsv } from './results-csv.ts';

test('halves and negative scores are numbers in the notation of each spreadsheet', () => {
  const game = new Game({}, ['Léa', 'Bob', 'Cyd']).croupier('open', { type: 'advance', player: 'p2', chips: 50 });
  game.bet('p1', 'C2-C3', 5);
  game.bet('p2', '1', 120);
  game.draw(36).croupier('open').bet('p3', 'noir', 10);
  expect(resultsCsv(game.table, 'fr')).toBe(
    '\ufeffRang;Nom;Score;Jetons;Avances\r\n1;"Léa";102,5;102,5;0\r\n2;"Cyd";100;100;0\r\n3;"Bob";-20;30;50\r\n',
  );
  expect(resultsCsv(game.table, 'en')).toBe(
    '\ufeffRank,Name,Score,Chips,Advances\r\n1,"Léa",102.5,102.5,0\r\n2,"Cyd",100,100,0\r\n3,"Bob",-20,30,50\r\n',
  );
});

test.each([
  ...['=1+1', '+33 6', '-1', '@x', '007', '1/2', '＝1', '€5', 'VRAI', 'mars 3', 'May-5'].map((name) => [
    name,
    `"'${name}"`,
  ]),
  ...['a;b', 'a,=b', 'Marie 2', 'Mai', '🎲 Zoé', 'عبد'].map((name) => [name, `"${name}"`]),
  ['"q"', `"'""q"""`],
  ['a";=1', '"a"";=1"'],
])('the name %s stays text', (name, cell) => {
  expect(resultsCsv(new Game({}, [name]).table, 'fr').split('\r\n')[1]).toBe(`1;${cell};100;100;0`);
});
