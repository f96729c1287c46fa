import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { betsCsv as en } from '../../../locales/en/class.ts';
import { betsCsv as fr } from '../../../locales/fr/class.ts';
import { Game } from '../../../table/testing/game.ts';
import { betsCsv } from './bets-csv.ts';

function read(language, words, dynamicTyping) {
  const game = new Game({}, ['=1+1', 'Zoé; "Z", Jr', 'Cyd']).croupier('open');
  game.bet('p1', '1-2', 2);
  game.bet('p2', '10-11-12', 1);
  game.bet('p3', '7', 5);
  game.draw(0).croupier('finish');
  const file = betsCsv(game.changes, language, words, (id) => id);
  const { data, errors, meta } = Papa.parse(file, { header: true, skipEmptyLines: true, dynamicTyping });
  expect(errors).toEqual([]);
  return { rows: data, delimiter: meta.delimiter };
}

test('an English reader finds figures as figures, and neither a date nor a formula', () => {
  const { rows, delimiter } = read('en', en, true);
  expect(delimiter).toBe(',');
  expect(rows).toMatchObject([
    { Draw: 1, Number: 0, Name: 'Zoé; "Z", Jr', Bet: "'10-11-12", Stake: 1, Net: -1, Outcome: 'lost' },
    { Name: "'=1+1", Bet: "'1-2", 'Numbers covered': 2, Net: -2 },
    { Name: 'Cyd', Stake: 5, Net: -2.5, Outcome: 'half back', 'Blocked by zero': 'yes' },
  ]);
});

test('a French one finds semicolons and decimal commas', () => {
  const { rows, delimiter } = read('fr', fr, false);
  expect([delimiter, rows[0].Nom, rows[2]['Gain net']]).toEqual([';', 'Zoé; "Z", Jr', '-2,5']);
});
