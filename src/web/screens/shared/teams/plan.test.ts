import { expect, test } from 'vitest';
import { shared as english } from '../../../../locales/en/shared.ts';
import { shared } from '../../../../locales/fr/shared.ts';
import { initialsOf } from '../../../../table/seating/names.ts';
import { candidatesOf, readList } from '../names/name-list.ts';
import { faultsOf } from './faults.ts';
import { planTeams } from './plan.ts';

const people = (count) =>
  Array.from(
    { length: count },
    (_, at) => `${'BCDFGHJKLMNPRSTV'[at % 16]}a${'bcdfghjklmnprstv'[Math.floor(at / 16)]}o`,
  );
const NAMES = people(15);
const rows = (labels, names = NAMES, between = ';') =>
  names.map((name, at) => name + between + labels[at % labels.length]).join('\n');

function read(text, choices = {}, seated = []) {
  const list = readList(text);
  const plan = planTeams({ list, picked: list.picked, candidates: candidatesOf(list) }, seated, choices, shared.teams);
  return (
    plan && {
      ...plan,
      sizes: Object.fromEntries(plan.teams.map(({ name, members }) => [name, members.length])),
      faults: faultsOf(plan, seated).map(({ cause, about }) => [cause, ...about.map(({ name }) => name)]),
    }
  );
}
const seats = (count) => Array.from({ length: count }, (_, at) => ({ name: `Bot ${at}` }));

test('twelve names are never teams, even with a column of them', () => {
  expect(read(`Prénom;Équipe\n${rows(['A', 'B', 'C'], people(12))}`)).toBeUndefined();
  expect(read(people(12).join('\n'), {}, seats(5))).toBeUndefined();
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

test('a column with no heading is offered, and used only when picked', () => {
  const list = rows(['Lynx', 'Ours', 'Loups']);
  expect(read(list)).toMatchObject({ split: { by: 'deal' }, columns: [1] });
  expect(read(list, { split: { by: 'column', column: 1 } }).sizes).toEqual({ Lynx: 5, Ours: 5, Loups: 5 });
});

test('a single class is dealt, and the form is told why', () => {
  expect(read(`Prénom;Classe\n${rows(['CM2'])}`)).toMatchObject({ split: { by: 'deal' }, unused: 1, faults: [] });
});

test('each fault is named', () => {
  const faultsIn = (more, seated = []) =>
    read(`Prénom;Équipe\n${rows(['X1', 'X2', 'X3'])}\n${more}`, {}, seated).faults;
  expect(read(`Prénom;Équipe\n${rows(['Lynx'])}`).faults).toEqual([['count', 'Lynx']]);
  expect(read(`Prénom;Équipe\n${rows(NAMES)}`).faults).toEqual([['count', ...NAMES]]);
  expect(faultsIn('Léa;\nTom\nZoé;?\nMax;#REF!')).toEqual([['no-team', 'Léa', 'Tom', 'Zoé', 'Max']]);
  expect(faultsIn('Léa;X1\nLÉA;X2')).toEqual([['twice', 'Léa', 'LÉA']]);
  expect(faultsIn('Léa;X1', [{ name: 'Ours', members: ['léa'] }])).toEqual([['seated', 'Léa']]);
  expect(faultsIn('', [{ name: 'x2' }])).toEqual([['team-taken', 'X2']]);
  const long = 'Marie-Charlotte de la Tour';
  expect(faultsIn(`${long};${long}`)).toEqual([
    ['bad-name', long],
    ['team-name', long],
  ]);
});

test('a team is the same with an export’s decimals or padding', () => {
  const { sizes } = read(`Prénom;Équipe\n${rows(['1', '2.0', 'Lynx\0', '1,00', 'Lynx'])}`);
  expect(sizes).toEqual({ 'Équipe 1': 6, 'Équipe 2': 3, Lynx: 6 });
});

test('a move mends a missing team or a misspelt one, and teams can be renamed', () => {
  const list = `Prénom;Équipe\n${rows(['Lynx', 'Ours', 'Loups'])}\nLéa;\nTom;Linx`;
  const [lynx, ours] = read(list).teams;
  const { sizes, faults } = read(list, { moves: { 16: ours.key, 17: lynx.key }, names: { [ours.key]: 'Pandas' } });
  expect([sizes, faults]).toEqual([{ Lynx: 6, Pandas: 6, Loups: 5 }, []]);
});
