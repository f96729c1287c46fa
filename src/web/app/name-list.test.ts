import { expect, test } from 'vitest';
import { readNames } from './name-list.ts';

test.each([
  'Léa\nKarim\nTom',
  '\ufeffLéa\r\n\r\nKarim\r\nTom\r\n',
  'Le\u0301a\rKarim\rTom',
  '\u00a0Léa\u202f\n\tKarim \n  \nTom\u200b',
  'Léa, Karim; Tom,',
  'Léa,\nKarim,\nTom.',
  'Léa;;\n;;\nKarim;;\nTom;;',
  'Léa\tKarim\tTom',
  'Léa, Karim et Tom.',
  'Léa, Karim, and Tom',
  'Léa et Karim & Tom',
  'Léa, Karim\nTom',
  '• Léa\n- Karim\n\uf0b7\tTom',
  '1. Léa\n2) Karim\n3 - Tom\n4.',
  '1.Léa\n(2) Karim\nn°3 Tom',
  '1 Léa\n2 Karim\n3 Tom\n4',
  '1. Léa 2. Karim 3. Tom',
  '1. Léa, 2. Karim, 3. Tom',
  '1\tLéa\n2\tKarim\n3\tTom\n4\t',
  '1.\tLéa\n2.\tKarim\n3.\tTom',
  '1;Léa\n2;Karim\n3;Tom',
  '"Léa","Karim", "Tom"',
  '« Léa », “Karim” et "Tom"',
  '```text\n* **Léa**\n* *Karim*\n____\n* Tom\n```',
  'Prénom\nLéa\nKarim\nTom',
  'JOUEURS\nLéa, Karim, Tom',
  'Name\tLéa\tKarim\tTom',
  'Joueurs : Léa, Karim et Tom',
  'Veillée de mardi, groupe 2 :\nLéa\nKarim\nLes grands:\nTom',
  'Camp d’été\n\nNom de l’élève\nLéa\nKarim\nTom',
  'sep=;\nN°;Prénom;Ville\n1;Léa;Lyon\n2;Karim;Nice\n3;Tom;',
  'Léa\t12\tF\tCM2\nKarim\t11\tM\tCM1\nTom\t12\tM\t6e B',
])('reads three names in %j', (text) => {
  expect(readNames(text)).toEqual(['Léa', 'Karim', 'Tom']);
});

test.each([
  'Léa\tDupont\nKarim\tBen Ali\nTom\t',
  'Léa;Dupont\nKarim;Ben Ali\nTom',
  '1,Léa,Dupont\n2,Karim,Ben Ali\n3,Tom,',
  'Léa\tDupont\t03/04/2015\tlea@example.org\nKarim\tBen Ali\t12/11/2014\t\nTom\t\t01/01/2015\t',
  'First name, Last name\nLéa, Dupont\nKarim, Ben Ali\nTom',
  'Classe verte;;\nPrénom;Nom de famille;Ville\nLéa;Dupont;Lyon\nKarim;Ben Ali;Nice\nTom;;Pau',
])('reads one person a row in %j', (text) => {
  expect(readNames(text)).toEqual(['Léa Dupont', 'Karim Ben Ali', 'Tom']);
});

test('typed pairs are two people, unless one column is in capitals', () => {
  expect(readNames('Léa, Karim\nTom, Zoé')).toEqual(['Léa', 'Karim', 'Tom', 'Zoé']);
  expect(readNames('DUPONT, Léa\nBENALI, Karim')).toEqual(['DUPONT Léa', 'BENALI Karim']);
});

test.each(['\n', ', ', '\t'])('names stay whole, separated by %j', (separator) => {
  const names = ['Jean-Paul', 'R2D2', '2Pac', 'Léa 2', '50 Cent', 'N’Golo', 'Manet', 'Noémie', '🦊', 'Léa B.'];
  expect(readNames(names.join(separator))).toEqual(names);
});

test('a line or a quoted cell is one seat', () => {
  expect(readNames('Léa et Tom\n007\n"Dupont, Zoé"\n"Max ""le Chat"""')).toEqual([
    'Léa et Tom',
    '007',
    'Dupont, Zoé',
    'Max "le Chat"',
  ]);
});

test('duplicates and long names are left for the form to report', () => {
  const names = ['Léa', 'léa', 'Léa', 'Marie-Charlotte de la Tour du Pin'];
  expect(readNames(names.join('\n'))).toEqual(names);
});

test.each(['', ' \n,;\t', 'Prénom', '1.\n2.\n-'])('finds nobody in %j', (text) => {
  expect(readNames(text)).toEqual([]);
});
