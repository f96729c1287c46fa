import { expect, test } from 'vitest';
import { candidatesOf, readList } from './name-list.ts';

const namesWhere = (wanted, text, layout = undefined) =>
  candidatesOf(readList(text), layout).flatMap(({ name, ticked }) => (ticked === wanted ? [name] : []));
const readNames = (text, layout = undefined) => namesWhere(true, text, layout);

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
  'Prénom;Payé;Tarif\nLéa;2,50;Enfant\nKarim;3;Adulte\nTom;2,50;Enfant\nTOTAL;8;',
  '2,50;Léa\n3;Karim\n10,25;Tom',
  'Léa\tEnfant\nKarim\tAdulte\nTom\tAdulte',
  'Léa - Aigles\nKarim - Aigles\nTom - Lynx',
  '- Léa, CM2\n- Karim, CM1\n- Tom',
  'Léa : 9 ans\nKarim : oui\nTom : 10 ans',
  'Date,Nom du parent,Comment t’appelles-tu ?\n1/2/26,Anne Roy,Léa\n2/2/26,Ali Sy,Karim\n2/2/26,Eva Do,Tom',
  'Team name\tPlayer\nAigles\tLéa\nLynx\tKarim\nOurs\tTom',
  'Prénom | Âge\n:--|--:\nLéa | 9\nKarim | 10\nTom | 9',
  'Léa <lea@example.org>, "Karim" <k@example.org>,\nTom <tom@example.org>',
  'Pour vendredi 🎲\n🔹 Léa\n🔹 Karim (s’il peut, pas sûr)\n🔹 Tom\nMerci à tous !',
  'Il y aura : Léa, Karim et Tom ! 🎉',
  '@Léa @Karim @Tom',
  'A) Léa\nB) Karim\nC) Tom',
  'Léa、Karim、Tom',
  'Léa – Karim – Tom',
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
  'Léa, Dupont, Aigles\nKarim, Ben Ali, Aigles\nTom, , Lynx',
  'Aigles\tLéa\tDupont\nAigles\tKarim\tBen Ali\nLynx\tTom\t',
  'Prénom;Nom;Statut;Nom du payeur\nLéa;Dupont;Élève;Roy\nKarim;Ben Ali;Invité;Roy\nTom;;Élève;Sy',
  'Name,Surname,Age\nLéa,Dupont,9\nKarim,Ben Ali,10\nTom,,9',
  'Enfant;Groupe\nLéa, Dupont;A\nKarim, Ben Ali;B\nEnfant;Groupe\nTom;B',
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

test('a heading word below the top, and a quote left open, lose nobody', () => {
  expect(readNames('Léa\nKarim\nEnfant\nTom')).toEqual(['Léa', 'Karim', 'Enfant', 'Tom']);
  expect(readNames('"Léa;9\nKarim;10\nTom;9')).toEqual(['"Léa', 'Karim', 'Tom']);
});

test('what is not ticked is still shown', () => {
  const pasted = 'Sortie du 3 mai\nNom;Prénom;Payé\nDUPONT;Léa;5\n;;5\nTotal;;10';
  expect(namesWhere(false, pasted)).toEqual(['Sortie du 3 mai', 'Nom Prénom', '5', 'Total']);
  expect(namesWhere(false, 'Joueurs : Léa, 9 ans, Tom')).toEqual(['Joueurs :', '9 ans']);
  expect(readNames('Prénom;Âge;Ville')).toEqual([]);
});

test('the guess is only the default', () => {
  const pasted = 'DUPONT\tLéa\tLyon\nBENALI\tKarim\tNice';
  expect(readList(pasted).columns).toEqual(['DUPONT', 'Léa', 'Lyon']);
  expect(readNames(pasted, { picked: [1], onePerCell: false })).toEqual(['Léa', 'Karim']);
  expect(readNames(pasted, { picked: [1, 2], onePerCell: true })).toEqual(['Léa', 'Lyon', 'Karim', 'Nice']);
  expect(readNames('Roy, Léa\nSy, Tom', { picked: [0, 1], onePerCell: false })).toEqual(['Roy Léa', 'Sy Tom']);
});
