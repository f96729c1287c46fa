import { expect, test } from 'vitest';
import { shared as english } from '../../../locales/en/shared.ts';
import { shared } from '../../../locales/fr/shared.ts';
import { initialsOf } from '../../../table/seating/names.ts';
import { emptyDraft, peopleOf, withText } from '../../game/list/draft.ts';
import { faultsOf, planTeams } from './plan.ts';

const people = (count) =>
  Array.from(
    { length: count },
    (_, at) => `${'BCDFGHJKLMNPRSTV'[at % 16]}u${'bcdfghjklmnprstv'[Math.floor(at / 16)]}a`,
  );
const NAMES = people(15);
const rows = (labels, names = NAMES, between = ';') =>
  names.map((name, at) => name + between + labels[at % labels.length]).join('\n');
const keyOf = (name) => `0:person:${name.toUpperCase()}#1`;
const namesIn = ({ teams }) => teams.map(({ members }) => members.map(({ name }) => name));

function read(text, choices = {}, seated = [], edits = {}) {
  const list = peopleOf({ ...withText(emptyDraft(), text), edits }, 'team');
  const plan = planTeams(list, seated, choices, shared.teams);
  return (
    plan && {
      ...plan,
      sizes: Object.fromEntries(plan.teams.map(({ name, members }) => [name, members.length])),
      faults: faultsOf(plan, seated).map(({ cause, about }) => [cause, ...about.map(({ name }) => name)]),
    }
  );
}
const seats = (count) => Array.from({ length: count }, (_, at) => ({ name: `Bot ${at}` }));

test('twelve names have a seat each, unless they come with teams', () => {
  expect(read(people(12).join('\n'), {}, seats(5))).toBeUndefined();
  expect(read(`Prénom;Classe\n${rows(['CE2', 'CM1', 'CM2'], people(12))}`).split).toEqual({ by: 'none' });
  expect(read('Table 1 : Ana, Bob\nTable 2 : Eva, Max').split).toEqual({ by: 'none' });
  for (const text of ['Prénom;Équipe\nAna;Lynx\nBob;Lynx\nEva;Ours', 'Lynx :\nAna\nBob\nOurs :\nEva'])
    expect(read(text).sizes).toEqual({ Lynx: 2, Ours: 1 });
  expect(read('Rouges : Ana, Bob\nBleus : Eva, Max').sizes).toEqual({ Rouges: 2, Bleus: 2 });
});

test.each([
  [13, 3],
  [30, 6],
  [40, 8],
  [240, 12],
])('%i names are dealt evenly into %i teams, each name once', (count, expected) => {
  const { teams, faults } = read(people(count).join('\n'));
  const sizes = teams.map(({ members }) => members.length);
  expect([teams.length, faults]).toEqual([expected, []]);
  expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
  expect(teams.flatMap(({ members }) => members.map(({ name }) => name)).sort()).toEqual(people(count).sort());
});

test('teams take only free seats, and free names', () => {
  const list = people(40).join('\n');
  const seated = [...seats(9), { name: 'aigle' }];
  expect(read(list, { split: { by: 'deal', count: 8 } }, seated).sizes).toEqual({ Bison: 20, Castor: 20 });
  expect(read(list, {}, seats(12))).toBeUndefined();
  expect(read(people(101).join('\n'), {}, seats(11)).faults).toEqual([['crowded', 'Aigle']]);
});

test.each([shared, english])('twelve dealt teams have twelve initials', ({ teams }) => {
  expect(initialsOf(teams.names).join('')).toHaveLength(12);
});

test.each(['Équipe', 'EQUIPE', 'Team', 'Groupe', 'Classe', 'Nom de l’équipe', 'Patrouille'])(
  'teams come from the column %s, however they are spelt',
  (heading) => {
    const labels = ['Les Élans', 'Lynx', 'Ours', ' les  élans', 'LYNX', 'ours\u00a0', 'LES ELANS', 'lynx', 'Ours'];
    const { sizes, faults, teams } = read(`Prénom\t${heading}\n${rows(labels, NAMES, '\t')}`);
    expect([sizes, faults]).toEqual([{ 'Les Élans': 5, Lynx: 5, Ours: 5 }, []]);
    expect(teams[0].members[0].name).toBe(NAMES[0]);
  },
);

test.each([[['6°A', '5°A', '4°A']], [['#1', '#2', '#3']], [['CM2 (Mme Roy)', 'CM2 (M. Sy)', 'CM1']]])(
  'labels that look like numbering or asides stay apart: %j',
  (labels) => {
    expect(Object.keys(read(`Prénom;Classe\n${rows(labels)}`).sizes)).toEqual(labels);
  },
);

test('a team column comes before a class, and bare numbers are named', () => {
  const { sizes } = read(`Prénom;Classe;Équipe\n${rows(['CE2;1', 'CM1;2', 'CM2;3', 'CM2;4', 'CM2;1'])}`);
  expect(sizes).toEqual({ 'Équipe 1': 6, 'Équipe 2': 3, 'Équipe 3': 3, 'Équipe 4': 3 });
});

test('a column with no heading is offered, and a single class is dealt', () => {
  const list = rows(['Lynx', 'Ours', 'Loups']);
  expect(read(list, { split: { by: 'groups' } }).sizes).toEqual({ Lynx: 5, Ours: 5, Loups: 5 });
  expect(read(`Prénom;Classe\n${rows(['CM2'])}`)).toMatchObject({ split: { by: 'deal' }, groups: 1, faults: [] });
});

test('each fault is named', () => {
  const faultsIn = (more, seated = []) =>
    read(`Prénom;Équipe\n${rows(['X1', 'X2', 'X3'])}\n${more}`, { split: { by: 'groups' } }, seated).faults;
  expect(read(`Prénom;Équipe\n${rows(NAMES)}`, { split: { by: 'groups' } }).faults).toEqual([['count', ...NAMES]]);
  expect(faultsIn('Léa;\nTom\nZoé;?\nMax;#REF!')).toEqual([['no-team', 'Léa', 'Tom', 'Zoé', 'Max']]);
  expect(faultsIn('Léa;X1', [{ name: 'Ours', members: ['léa'] }])).toEqual([['seated', 'Léa']]);
  expect(faultsIn('', [{ name: 'x2' }])).toEqual([['team-taken', 'X2']]);
  const long = 'Marie-Charlotte de la Tour';
  expect(faultsIn(`Léa;${long}`)).toEqual([['team-name', long]]);
});

test('one name more or less moves nobody else, and keeps the number of teams', () => {
  const first = read(people(17).join('\n'));
  const [eagles, bisons, beavers] = namesIn(first);
  const choices = { deal: first.deal };
  expect(namesIn(read(['Zoé', ...people(17)].join('\n'), choices))).toEqual([eagles, bisons, ['Zoé', ...beavers]]);
  const without = read(people(17).join('\n'), choices, [], { [keyOf(eagles[0])]: { ticked: false } });
  expect(namesIn(without)).toEqual([eagles.slice(1), bisons, beavers]);
  expect(without.deal).toEqual(first.deal);
  expect(read(people(60).slice(20).join('\n'), choices).teams).toHaveLength(8);
});

test('latecomers join the team that their line names, or else the smallest', () => {
  const seated = [
    { id: 'p1', name: 'Lynx', members: ['Ana', 'Bob', 'Eva'] },
    { id: 'p2', name: 'Ours', members: ['Max'] },
    ...seats(10),
  ];
  expect(read('Zoé', {}, seated)).toMatchObject({ split: { by: 'join' }, sizes: { Ours: 1 }, faults: [] });
  expect(read('Zoé\nlynx : Tom, Lou', {}, seated).sizes).toEqual({ Lynx: 2, Ours: 1 });
  expect(read('Zoé', { moves: { [keyOf('Zoé')]: 'p1' } }, seated).sizes).toEqual({ Lynx: 1 });
});

test('a team is the same with an export’s decimals or padding', () => {
  const { sizes } = read(`Prénom;Équipe\n${rows(['1', '2.0', 'Lynx\0', '1,00', 'Lynx'])}`);
  expect(sizes).toEqual({ 'Équipe 1': 6, 'Équipe 2': 3, Lynx: 6 });
});

test('a move mends a missing team or a misspelt one, and teams can be renamed', () => {
  const list = `Prénom;Équipe\n${rows(['Lynx', 'Ours', 'Loups'])}\nLéa;\nTom;Linx`;
  const [lynx, ours] = read(list).teams;
  const { sizes, faults } = read(list, {
    moves: { [keyOf('Léa')]: ours.key, [keyOf('Tom')]: lynx.key },
    names: { [ours.key]: 'Pandas' },
  });
  expect([sizes, faults]).toEqual([{ Lynx: 6, Pandas: 6, Loups: 5 }, []]);
});
