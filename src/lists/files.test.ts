import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { MAX_FILE_BYTES, openFile } from './files.ts';
import { readList } from './read.ts';
import { workbookOf } from './testing/workbook.ts';

const open = (bytes, name) => openFile(new Blob([bytes]), name);
const TEXT = 'Nom;Prénom\r\nCÔTÉ;Anaïs\r\nMüller;François\r\n';

test.each([
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('%s gives the same text', async (_, bytes) => {
  expect(await open(bytes, 'Invités.CSV')).toEqual({ kind: 'text', text: TEXT });
});

test.each([
  ['an older Mac’s', Buffer.from('L\x8ea\nIn\x8fs\n', 'latin1'), 'Léa\nInès\n'],
  ['a Polish', Buffer.from('Ma\xb3gorzata\nAnna\n', 'latin1'), 'Małgorzata\nAnna\n'],
  ['an unmarked UTF-16', Buffer.from('Léa\nInès\n', 'utf16le'), 'Léa\nInès\n'],
])('%s file asks for its spelling', async (_, bytes, text) => {
  const { choices } = await open(bytes, 'list.txt');
  expect(choices.map((choice) => choice.text)).toContain(text);
});

test('a workbook gives its filled sheets as text, hidden ones last', async () => {
  const rows = [['Prénom', 'Table', 'Né le', 'Payé'], [], ['Zoé & <Bob>', 2, new Date('2015-04-03'), true]];
  const bytes = await workbookOf(
    { name: 'Old', rows: [['Ana']], hidden: true },
    { name: 'Vide', rows: [] },
    { name: 'Plan', rows },
  );
  expect((await open(bytes, 'plan.xlsx')).sheets).toEqual([
    { name: 'Plan', hidden: false, cells: [rows[0], ['', '', '', ''], ['Zoé & <Bob>', '2', '2015-04-03', 'true']] },
    { name: 'Old', hidden: true, cells: [['Ana']] },
  ]);
});

test('a plan in a workbook seats people at their tables', async () => {
  const rows = [['Gala'], [new Date('2027-05-03')], ['Table', 'Prénom'], [1, 'Ana'], [null, 'Bob'], [2, 'Eva']];
  const { sheets } = await open(await workbookOf({ name: 'Plan', rows }), 'plan.xlsx');
  const { people, questions } = readList(sheets[0].cells);
  expect(people.map(({ name, group }) => `${name} ${group.name}`)).toEqual(['Ana 1', 'Bob 1', 'Eva 2']);
  expect(questions).toEqual([]);
});

test.each([
  ['a.xls', 'spreadsheet'],
  ['a.numbers', 'spreadsheet'],
  ['a.docx', 'document'],
  ['a.HEIC', 'image'],
  ['list', 'other'],
])('%s is another format', async (name, format) => {
  expect(await open('Ana', name)).toMatchObject({ kind: 'problem', cause: 'format', format });
});

const farCorner = [Array(5000).fill('x'), ...Array(5000).fill(['x'])];

test.each([
  ['empty', 'a.csv', () => ''],
  ['empty', 'a.txt', () => ' \r\n'],
  ['empty', 'a.xlsx', () => workbookOf({ name: 'Vide', rows: [] })],
  ['too-large', 'a.csv', () => new Uint8Array(MAX_FILE_BYTES + 1)],
  ['too-much-inside', 'a.xlsx', () => zipSync({ 'xl/workbook.xml': new Uint8Array(21_000_000) }, { level: 1 })],
  ['too-much-inside', 'a.xlsx', () => workbookOf({ name: 'Wide', rows: farCorner })],
  ['protected', 'a.xlsx', () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0)],
  ['damaged', 'a.xlsx', async () => (await workbookOf({ name: 'Plan', rows: [['Ana']] })).subarray(0, 300)],
  ['damaged', 'a.csv', () => workbookOf({ name: 'Plan', rows: [['Ana']] })],
])('%s: %s', async (cause, name, make) => {
  expect(await open(await make(), name)).toMatchObject({ kind: 'problem', cause });
});

test('a sheet that hides rows comes without them, and whole', async () => {
  const bytes = await workbookOf({ name: 'Liste', rows: [['Ana'], ['Bob'], ['Eva']], hiddenRows: [1] });
  const { sheets } = await openFile(new Blob([bytes]), 'liste.xlsx');
  expect(sheets.map(({ rows, cells }) => [rows, ...cells.flat().filter(Boolean)])).toEqual([
    ['shown', 'Ana', 'Eva'],
    ['all', 'Ana', 'Bob', 'Eva'],
  ]);
});
