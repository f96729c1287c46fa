import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tappedNames } from './message.ts';
import { LIMITS, readList } from './read.ts';

const seated = ({ people }) => people.map(({ name, group }) => (group ? `${name} @ ${group.name}` : name));
const asked = ({ questions }) => questions.map(({ kind, cause }) => (cause ? `${kind}: ${cause}` : kind));

function sure(source, answers = undefined) {
  const list = readList(source, answers);
  expect(list.questions).toEqual([]);
  return seated(list);
}

describe('at first sight', () => {
  test('a group’s members in brackets, and names of three words among full names', () => {
    expect(sure('Groupe 1 (Inès, Malo)\nGroupe 2 : Zoé Roche et Sami Ben Ali')).toEqual([
      'Inès @ Groupe 1',
      'Malo @ Groupe 1',
      'Zoé Roche @ Groupe 2',
      'Sami Ben Ali @ Groupe 2',
    ]);
    expect(sure('Léa Roy\nAnne Sophie Le Gall')).toEqual(['Léa Roy', 'Anne Sophie Le Gall']);
  });

  test('but a last line in small letters, among capitals, is asked about', () => {
    expect(asked(readList('Inès\nMalo\nà demain'))).toEqual(['player: sentence']);
    expect(sure('inès\npapy jo')).toEqual(['inès', 'papy jo']);
  });

  test.each(['\t', ';'])('a plan in a grid, with an empty column between its tables: %j', (delimiter) => {
    const plan = 'Table 1||Table 2\nInès||Léa\nMalo||Tom\n\nTable 3||Table 4\nAna||Hugo'.replaceAll('|', delimiter);
    const tables = [
      'Inès @ Table 1',
      'Léa @ Table 2',
      'Malo @ Table 1',
      'Tom @ Table 2',
      'Ana @ Table 3',
      'Hugo @ Table 4',
    ];
    expect(sure(plan)).toEqual(tables);
  });

  test.each([
    'Léa\nKarim\nTom',
    '\ufeffLéa\r\n\r\nKarim\r\nTom\r\n',
    'Le\u0301a\rKarim\rTom',
    '\u00a0Léa\u202f\n\tKarim \n  \nTom\u200b',
    'Léa,\nKarim,\nTom.',
    'Léa;;\n;;\nKarim;;\nTom;;',
    'Léa\tKarim\tTom',
    'Léa, Karim et Tom.',
    'Léa, Karim, and Tom',
    'Léa et Karim & Tom',
    '• Léa\n- Karim\n\uf0b7\tTom',
    '1. Léa\n2) Karim\n3 - Tom\n4.',
    '1.Léa\n(2) Karim\nn°3 Tom',
    '1 Léa\n2 Karim\n3 Tom\n4',
    '1. Léa, 2. Karim, 3. Tom',
    '1.\tLéa\n2.\tKarim\n3.\tTom\n4.\t',
    'A) Léa\nB) Karim\nC) Tom',
    '"Léa","Karim", "Tom"',
    '« Léa », “Karim” et "Tom"',
    '```text\n* **Léa**\n* *Karim*\n____\n* Tom\n```',
    'JOUEURS\nLéa, Karim, Tom',
    'Name\tLéa\tKarim\tTom',
    'Il y aura : Léa, Karim et Tom ! 🎉',
    'Camp d’été\n\nNom de l’élève\nLéa\nKarim\nTom',
    'Pour vendredi 🎲\n🔹 Léa\n🔹 Karim (s’il peut, pas sûr)\n🔹 Tom',
    'sep=;\nN°;Prénom;Ville\n1;Léa;Lyon\n2;Karim;Nice\n3;Tom;',
    'Prénom;Payé;Tarif\nLéa;2,50;Enfant\nKarim;3;Adulte\nTom;2,50;Enfant\nTOTAL;8;',
    'Gala\nLieu :\tBrest\n3 mai 2027\n\nPrénom\tÂge\nLéa\t9\nKarim\t9\nTom\t8\n\n3 inscrits\t',
    'Prénom;Âge\n**Léa**;9\nKarim;9\nTom;8',
    '2,50;Léa\n3;Karim\n10,25;Tom',
    'Léa\tEnfant\nKarim\tAdulte\nTom\tAdulte',
    '- Léa, CM2\n- Karim, CM1\n- Tom',
    'Léa : 9 ans\nKarim : oui\nTom : 10 ans',
    'Date,Nom du parent,Comment t’appelles-tu ?\n1/2/26,Anne Roy,Léa\n2/2/26,Ali Sy,Karim\n2/2/26,Eva Do,Tom',
    'Prénom | Âge\n:--|--:\nLéa | 9\nKarim | 10\nTom | 9',
    'Léa <lea@example.org>, "Karim" <k@example.org>,\nTom <tom@example.org>',
    '@Léa @Karim @Tom',
    'Léa、Karim、Tom',
    'Léa – Karim – Tom',
    'Qui vient ? 🎉\nLéa\nKarim\nTom',
    'Léa, Karim & Tom 😀',
    '👍🏽 Léa\n👍🏽 Karim\n👍🏽 Tom',
    '🙋‍♀️ Léa\n🙋‍♂️ Karim\n🙋‍♂️ Tom',
    '① Léa\nii. Karim\no Tom',
    'A. Léa\nB. Karim\nC. Tom',
    'Léa\tTle S\nKarim\t1ère STMG\nTom\t2nde A',
    'Name,Score\nLéa,8\nKarim,9\nTom,7\nAverage,8',
    'CE2 M. Aubry\nLéa\nKarim\nTom',
    'Prénom;Présent\nLéa;\nKarim;\nTom;',
    'Prénom;Vient ?;Végétarien ?\nLéa;Oui, avec joie;non\nKarim;x;oui\nTom;O;non',
    'Prénom\tÂge\nLéa\t4\nKarim\t5\nTom\t9\n\nImprimé le 02/05/2027\nPage 1/1',
    'Léa\t12\tF\tCM2\nKarim\t11\tM\tCM1\nTom\t12\tM\t6e B',
  ])('three names in %j', (text) => {
    expect(sure(text)).toEqual(['Léa', 'Karim', 'Tom']);
  });

  test.each([
    'ROY, Léa\nSY, Karim',
    '"ROY, Léa" <l@example.org>, "SY, Karim" <k@example.org>',
    'Last   First   Age\nROY    Léa     9\nSY     Karim   8',
    'ROY\tLéa\t6B\nSY\tKarim\t6B',
    'Nom, Prénom\nROY, Léa\nSY, Karim',
    'Sortie au lac;;\nNom de famille;Prénom;Ville\nROY;Léa;Lyon\nSY;Karim;Nice',
    'Nom;Prénom;Statut;Nom du payeur\nROY;Léa;Élève;Do\nNom;Prénom;Statut;Nom du payeur\nSY;Karim;Invité;Do',
  ])('one person a row in %j', (text) => {
    expect(sure(text)).toEqual(['ROY Léa', 'SY Karim']);
  });

  test.each(['\n', ', ', '\t'])('names stay whole, separated by %j', (separator) => {
    const names = [
      'Jean-Paul',
      'R2D2',
      '2Pac',
      'Léa 2',
      '50 Cent',
      'N’Golo',
      'Noël',
      '🦊',
      'Léa B.',
      'Anne de la Tour',
    ];
    expect(sure(names.join(separator))).toEqual(names);
  });

  test.each([
    'Table 1 : Ana, Bob\nTable 2 : Eva et Max',
    'Table 1 : Ana, Bob ; Table 2 : Eva, Max',
    'Table 1 - Ana, Bob\nTable 2 - Eva, Max',
    'Table 1:Ana,Bob\nTable 2:Eva,Max',
    'Mariage de Paul et Julie\nTable 1 : Ana | Bob\nTable 2 : Eva | Max',
    'Table 1 → Ana, Bob\nTable 2 → Eva, Max',
    'Table 1 = Ana + Bob\nTable 2 = Eva + Max',
    'Table 1. Ana, Bob\nTable 2 / Eva, Max',
    'Table 1 : Ana,\nBob\nTable 2 :\nEva, Max',
    '=== Table 1 ===\nAna et Bob\n[Table 2]\nEva\nMax',
    'Table 1\tTable 2\nAna\tEva\nBob\tMax\n2\t2',
    'Table 1 Ana, Bob\nTable 2 Eva, Max',
    'Plan de table\nSamedi 3 mai\n\nTable 1\n- Ana\n- Bob\n\nTable 2 (2 places)\n1. Eva\n2. Max\nTotal : 4',
    'Ana (Table 1)\nBob - Table 1\nEva : Table 2\nMax, table 2',
    'Table 1\tAna\tBob\nTable 2\tEva\tMax',
    'Table 1\tAna\n\tBob\nTable 2\tEva\n\tMax',
    'Place\tTable 1\tTable 2\nPlace 1\tAna\tEva\nPlace 2\tBob\tMax\nTotal\t2\t2',
    'Table 1;;Table 2;\nPrénom;Âge;Prénom;Âge\nAna;9;Eva;9\nBob;8;Max;7',
    'Table 1;\nPrénom;Âge\nAna;9\nBob;8\n;\nTable 2;\nPrénom;Âge\nEva;9\nMax;7',
    'Table;Invités\nTable 1;Ana, Bob\nTable 2;Eva et Max',
    'Table;Invité 1;Invité 2\nTable 1;Ana;Bob\nTable 2;Eva;Max',
  ])('a plan in %j', (text) => {
    expect(sure(text).sort()).toEqual(['Ana @ Table 1', 'Bob @ Table 1', 'Eva @ Table 2', 'Max @ Table 2']);
  });

  test.each([
    ['My Linh', 'Elle Fanning', 'Tu', 'Sunday Adeyemi'],
    ['Trần Thị Thu Hà', 'Léa Roy', 'Aïcha bint Saïd', 'Tom Sy'],
    ['Léa', 'Mary Jane Watson', 'papi Jo', 'Tom'],
    ['A. Roy', 'C. Sy', 'B. Blanc'],
    ['Léa roy', 'Karim sy', 'Tom blanc'],
  ])('a clean list that starts with %s asks nothing', (...names) => {
    expect(sure(names.join('\n'))).toEqual(names);
  });

  test('a table may have a number and a name, and its line may go on below', () => {
    expect(sure('Table 1 - Nice : Ana, Bob,\nEva, Max')).toEqual(
      ['Ana', 'Bob', 'Eva', 'Max'].map((name) => `${name} @ Table 1 - Nice`),
    );
  });

  test('a class’s teacher is part of its title', () => {
    expect(sure('Classe de CE2 – M. Aubry\nAnnée 2026-2027\nLéa')).toEqual(['Léa @ Classe de CE2 – M. Aubry']);
  });

  test('a column of pupils that are all written with a comma has one in each cell', () => {
    expect(sure('Élève\tÂge\nRoy, Léa\t9\nSy, Karim\t8')).toEqual(['Roy Léa', 'Sy Karim']);
  });

  test('a group keeps its name, whatever the case and accents of later rows', () => {
    expect(sure('Table 1 – Monaco\nAna\nLynx :\nBob')).toEqual(['Ana @ Table 1 – Monaco', 'Bob @ Lynx']);
    expect(sure('Prénom;Équipe\nAna;Éclairs\nBob;ECLAIRS\nEva;#N/A')).toEqual([
      'Ana @ Éclairs',
      'Bob @ Éclairs',
      'Eva',
    ]);
  });

  test('the caller chooses between tables and teams', () => {
    const groupFor = (wanted) => readList('Prénom;Équipe;Table\nAna;Lynx;4', {}, wanted).people[0].group;
    expect(groupFor('table')).toMatchObject({ name: '4', kind: 'table' });
    expect(groupFor('team')).toMatchObject({ name: 'Lynx', kind: 'team' });
  });

  test('what is set aside has its reason', () => {
    const { asides, people } = readList('Sortie au lac\n3 mai 2027\nNom;Prénom;Payé\nROY;Léa;5\n;;5\nTotal;;10');
    expect(asides.map(({ reason }) => reason)).toEqual(['title', 'date', 'heading', 'no-name', 'total']);
    expect(people[0].details).toEqual(['5']);
  });

  test.each(['', ' \n,;\t', 'Prénom', '1.\n2.\n-', 'Prénom;Âge;Ville'])('nobody in %j', (text) => {
    expect(sure(text)).toEqual([]);
  });

  test('a quote left open loses nobody', () => {
    expect(sure('"Léa;9\nKarim;10\nTom;9')).toEqual(['"Léa', 'Karim', 'Tom']);
  });
});

describe('questions', () => {
  const pairs = 'Roy, Ana\nSy, Bob';
  const columns = { names: [[0], [1]], group: null, firstRow: 'groups' };

  test.each([
    ['Ana\nBob\nMerci à tous !', 'player: sentence', 'aside', ['Ana', 'Bob']],
    ['Ana\nBob vient avec Eva', 'player: sentence', ['Bob', 'Eva'], ['Ana', 'Bob', 'Eva']],
    ['Ana\nEnfant\nBob', 'player: heading-word', 'player', ['Ana', 'Enfant', 'Bob']],
    ['Ana\n007', 'player: figure', 'player', ['Ana', '007']],
    ['Ana\nBob (absent)', 'player: absent', 'aside', ['Ana']],
    ['Prénom;Présent\nAna;oui\nBob;non', 'player: absent', 'aside', ['Ana']],
    ['Ana\nBob (ne vient plus)', 'player: absent', 'aside', ['Ana']],
    ['Ana\nBob (non)', 'player: absent', 'aside', ['Ana']],
    ['Ana\n~Bob~', 'player: absent', 'player', ['Ana', 'Bob']],
    ['Ana\toui\nBob\tnon', 'player: absent', 'aside', ['Ana']],
    ['Prénom;Présent\nAna;x\nBob;', 'player: absent', 'aside', ['Ana']],
    ['Name,Attending\nAna,Y\nBob,Maybe', 'player: absent', 'player', ['Ana', 'Bob']],
    ['Prénom;Serez-vous là ?\nAna;Oui, bien sûr\nBob;Hélas non', 'player: absent', 'aside', ['Ana']],
    ['Name,Paid\nAna,5\nBob,7\n,\nBalance,12', 'player: title', 'aside', ['Ana', 'Bob']],
    ['Prénom;Payé\nAna;5\nTotal;5\nFrais;2', 'player: title', 'aside', ['Ana']],
    ['Nom;Prénom;Note\nBarème;;20\nSy;Bob;12', 'player: title', 'aside', ['Sy Bob']],
    ['Élève\tÂge\nAna, Bob\t9\nEva\t8', 'parts', 'several', ['Ana', 'Bob', 'Eva']],
    ['Ana\nSunday\nBob', 'player: figure', 'player', ['Ana', 'Sunday', 'Bob']],
    ['Team A Ana, Bob', 'player: group', ['Ana'], ['Ana', 'Bob']],
    ['Table 1 : Ana Bob Eva', 'parts', 'several', ['Ana @ Table 1', 'Bob @ Table 1', 'Eva @ Table 1']],
    ['Lynx (Ana, Bob)', 'blocks', 'groups', ['Ana @ Lynx', 'Bob @ Lynx']],
    [
      'Lynx\n  Ana\n  Bob\nOurs\n\tEva\n\tMax',
      'blocks',
      'groups',
      ['Ana @ Lynx', 'Bob @ Lynx', 'Eva @ Ours', 'Max @ Ours'],
    ],
    ['Ana\nLÃ©a', 'player: garbled', ['Léa'], ['Ana', 'Léa']],
    ['Nom;Prénom\nCastors;\nSy;Bob', 'player: title', 'group', ['Sy Bob @ Castors']],
    ['Prénom;Ville\nAna;Pau\n;Bob', 'player: other-column', 'player', ['Ana', 'Bob']],
    ['Ana et Bob', 'parts', 'one', ['Ana et Bob']],
    ['Ana Bob Eva', 'parts', 'several', ['Ana', 'Bob', 'Eva']],
    [pairs, 'parts', 'one', ['Roy Ana', 'Sy Bob']],
    [pairs, 'parts', 'several', ['Roy', 'Ana', 'Sy', 'Bob']],
    [pairs, 'parts', 'group-first', ['Ana @ Roy', 'Bob @ Sy']],
    ['Ana - Lynx\nBob - Ours', 'parts', 'group-last', ['Ana @ Lynx', 'Bob @ Ours']],
    ['Nom;Prénom\nRoy;Ana et Bob', 'parts', 'several', ['Roy Ana', 'Roy Bob']],
    ['Lynx\tOurs\nAna\tBob', 'columns: no-heading', columns, ['Ana @ Lynx', 'Bob @ Ours']],
    ['Prénom;Conjoint\nAna;Bob', 'columns: more-names', { ...columns, firstRow: 'headings' }, ['Ana', 'Bob']],
    ['Lynx\nAna\nBob\n\nOurs\nEva\nMax', 'blocks', 'groups', ['Ana @ Lynx', 'Bob @ Lynx', 'Eva @ Ours', 'Max @ Ours']],
    ['Table;Prénom\n1;Ana\n2;Bob\n;Eva', 'blank-group', 'above', ['Ana @ 1', 'Bob @ 2', 'Eva @ 2']],
  ])('%j asks %s', (text, question, answer, names) => {
    const list = readList(text);
    expect(asked(list)).toEqual([question]);
    expect(sure(text, { [list.questions[0].key]: answer })).toEqual(names);
  });

  test('a reply after each name is no surname', () => {
    expect(asked(readList('Ana oui\nBob non\nEva oui'))).toEqual(Array(3).fill('player: sentence'));
  });

  test('the name under a sign-off is not seated unasked', () => {
    expect(asked(readList('Ana\nBob\nBises\nEva'))).toEqual(['player: sentence', 'player: signature']);
  });

  test('a layout that was sure can be changed', () => {
    const text = 'Nom;Prénom\nRoy;Ana';
    const [{ key, layout }] = readList(text).sheets;
    expect(sure(text, { [key]: { ...layout, names: [[1]] } })).toEqual(['Ana']);
  });
});

describe('a message', () => {
  test.each([
    'Bonjour Eva,\n\nNous serons trois : Ana, Bob et moi.\n\nCordialement,\nMax Roy',
    'salut on sera là avec ana et bob',
    '[02/05 09:10] Ana: je viens\n[02/05 09:12] Bob: ok',
  ])('%j is given back whole, in words', (text) => {
    const { before, words } = readList(text);
    expect(before + words.map((word) => word.text + word.after).join('')).toBe(text);
  });

  test('taps side by side make one name, unless they are set apart', () => {
    const message = readList('On vient avec Jean-Paul Roy, Ana et son chien');
    expect(tappedNames(message, new Set([5, 3, 4]))).toEqual(['Jean-Paul Roy', 'Ana']);
    expect(tappedNames(message, new Set([3, 4]), new Set([4]))).toEqual(['Jean-Paul', 'Roy']);
  });
});

test.each([
  'Ana\nAna\nBob',
  'Ana, Bob et Eva',
  'Roy, Ana\nSy, Bob',
  'Table 1 : Ana, Bob\nTable 2 : Eva, Max',
  'Table 1\tTable 2\nAna\tBob',
  'Gala\nNom;Prénom;Table\nRoy;Ana;1\nSy;Bob;',
  'ROY\tAna\nSY\tBob',
])('lines added to %j change nobody, and no question', (text) => {
  const before = readList(text);
  for (const added of ['Hugo', 'Ana', 'Hugo Blanc\nIris\nJade\nLou\nNino', 'Hugo, Iris', 'Table 9 : Hugo', 'Merci !']) {
    const after = readList(`${text}\n${added}`);
    expect(after.people.slice(0, before.people.length), added).toEqual(before.people);
    expect(after.questions, added).toEqual(expect.arrayContaining(before.questions));
  }
});

test('a list past the limit is refused', () => {
  const names = (count, separator) => Array(count).fill('Ana').join(separator);
  expect(readList(names(LIMITS.lines, '\n')).people).toHaveLength(LIMITS.lines);
  expect(readList(names(10_000, '\n'))).toEqual({ kind: 'too-long', unit: 'lines', limit: LIMITS.lines });
  expect(readList(names(10_000, ', '))).toEqual({ kind: 'too-long', unit: 'names', limit: LIMITS.names });
});

test('no cell of a sheet disappears unless it is shown or asked about', () => {
  // Each `§` becomes a word that no other cell has.
  const cell = fc.constantFrom(
    ...['', '', '', '§', '§', '§', '§', '§ §', '§, §', '§ et §', '§ - §', '§ : §', '§ (avec §)', '§ (voir §)', '- §'],
    ...['Nom', 'Prénom', 'Table', 'Invités', 'Table 1', 'Table 2', 'Équipe §', 'Table 3 : §, §', 'Les §', 'Total §'],
    ...['Soirée §', 'Merci § !', '§@example.org', '12/05/2027', '42', 'oui', 'Date :', '?'],
  );
  const sheets = fc
    .integer({ min: 1, max: 4 })
    .chain((width) => fc.array(fc.array(cell, { minLength: width, maxLength: width }), { maxLength: 7 }));
  const property = fc.property(sheets, fc.constantFrom(null, '\t', ';'), (shape, delimiter) => {
    const words = [];
    const word = () =>
      words[words.push(`Z${String.fromCharCode(97 + (words.length % 26), 97 + words.length / 26)}o`) - 1];
    const cells = shape.map((row) => row.map((each) => each.replaceAll('§', word)));
    const reading = readList(delimiter ? cells.map((row) => row.join(delimiter)).join('\n') : cells);
    const shown = JSON.stringify({ ...reading, sheets: undefined }, (key, value) =>
      /^(key|columns|order)$/.test(key) ? undefined : value,
    );
    const typed = [
      ...words,
      ...cells.flat().filter((each) => /^(?:12\/05\/2027|42|oui|Nom|Prénom|Invités)$/.test(each)),
    ];
    const parts = reading.kind === 'message' ? typed.flatMap((each) => each.split('/')) : typed;
    expect(parts.filter((each) => !shown.includes(each))).toEqual([]);
  });
  fc.assert(property, { seed: 23, numRuns: 2000 });
});

test.each([
  'Léa, Karim; Tom,',
  '1. Léa 2. Karim 3. Tom',
  '1\tLéa\n2\tKarim\n3\tTom\n4\t',
  '1;Léa\n2;Karim\n3;Tom',
  'Prénom\nLéa\nKarim\nTom',
  'Joueurs : Léa, Karim et Tom',
  'Joueurs : Léa, 9 ans, Karim, Tom',
  'Veillée de mardi, groupe 2 :\nLéa\nKarim\nLes grands:\nTom',
  'Team name\tPlayer\nAigles\tLéa\nLynx\tKarim\nOurs\tTom',
  'Léa - Aigles\nKarim - Aigles\nTom - Lynx',
  'Léa, Karim\nTom',
])('%j is read as three names, surely or as a question’s guess', (text) => {
  expect(readList(text).people.map(({ name }) => name)).toEqual(['Léa', 'Karim', 'Tom']);
});

test.each([
  'Léa\tDupont\nKarim\tBen Ali\nTom\t',
  '1,Léa,Dupont\n2,Karim,Ben Ali\n3,Tom,',
  'Léa\tDupont\t03/04/2015\tlea@example.org\nKarim\tBen Ali\t12/11/2014\t\nTom\t\t01/01/2015\t',
  'First name, Last name\nLéa, Dupont\nKarim, Ben Ali\nTom',
  'Name,Surname,Age\nLéa,Dupont,9\nKarim,Ben Ali,10\nTom,,9',
])('%j is read as one person a row, surely or as a question’s guess', (text) => {
  expect(readList(text).people.map(({ name }) => name)).toEqual(['Léa Dupont', 'Karim Ben Ali', 'Tom']);
});

test('columns that are lined up with spaces stay apart', () => {
  expect(sure('Table 1     Table 2\nAna Roy     Eva Sy\n            Max Do')).toEqual([
    'Ana Roy @ Table 1',
    'Eva Sy @ Table 2',
    'Max Do @ Table 2',
  ]);
  expect(asked(readList('Ana     Eva\nBob     Max'))).toEqual(['columns: no-heading']);
});

test.each([
  'Monaco\tDeauville\nAna Roy\tEva Sy\nBob Roy\tMax Do',
  'MONACO\tDEAUVILLE\nAna\tEva\nBob\tMax',
  '« Monaco »\t« Deauville »\nAna\tEva\nBob\tMax',
  'Monaco\tDeauville\n\nAna\tEva\nBob\tMax',
])('a row that may name a plan’s tables is asked about: %j', (rows) => {
  const plan = `Table 1\tTable 2\n${rows}`;
  expect(asked(readList(plan))).toEqual(['player: group', 'player: group']);
  const answers = Object.fromEntries(readList(plan).questions.map(({ key }) => [key, 'aside']));
  expect(sure(plan, answers).map((each) => each.replace(/ \w+ @/, ' @'))).toEqual([
    'Ana @ Table 1',
    'Eva @ Table 2',
    'Bob @ Table 1',
    'Max @ Table 2',
  ]);
});
