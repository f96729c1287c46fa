// A list in rows and columns: which rows are people, and which columns hold their names.
import { split, typedRows, withoutAsides } from './cells.ts';
import type { NameList } from './layout.ts';
import {
  isAboutSomebodyElse,
  isAnswer,
  isFigure,
  isOtherHeading,
  isPhrase,
  isTeamHeading,
  isTotal,
  type NameHeading,
  nameHeadingOf,
} from './vocabulary.ts';

type Rows = readonly (readonly string[])[];

/** In this order, since a decimal comma or « NOM, Prénom » lies inside the cells of the others. */
const DELIMITERS = ['\t', ';', '|', ',', ' - ', ' / '];
/** A header is looked for only at the top, under a title at most. */
const TOP_ROWS = 4;

const widthOf = (cells: readonly string[]): number => cells.filter(Boolean).length;
const columnOf = (rows: Rows, column: number): string[] => rows.flatMap((cells) => cells[column] || []);
const most = (cells: readonly string[], test: (cell: string) => boolean): boolean =>
  cells.filter(test).length * 2 > cells.length;
const holdsNames = (cells: readonly string[]): boolean =>
  cells.length > 0 && !most(cells, (cell) => /[\d@]/.test(cell) || isAnswer(cell) || isFigure(cell));
const inCapitals = (cells: readonly string[]): boolean =>
  most(cells, (cell) => /^[^\p{Ll}]*\p{Lu}{2}[^\p{Ll}]*$/u.test(cell));
const variety = (cells: readonly string[]): number => new Set(cells).size / cells.length;

/** `Enfant` heads a column of names, but is also a tariff. */
function isHeader(cells: readonly string[], below: Rows): boolean {
  return cells.some((cell, column) => {
    const heading = nameHeadingOf(cell);
    if (heading !== 'person') return heading !== undefined || isOtherHeading(cell);
    return holdsNames(columnOf(below, column));
  });
}

function headerAt(rows: Rows): number {
  const widest = Math.max(...rows.slice(0, TOP_ROWS).map(widthOf));
  const at = rows.findIndex((cells) => widthOf(cells) > Math.max(1, widest / 2));
  return at >= 0 && at < TOP_ROWS && isHeader(rows[at] ?? [], rows.slice(at + 1)) ? at : -1;
}

function headedColumns(header: readonly string[], people: Rows): number[] {
  const headed = (part: NameHeading): number[] =>
    [...header.keys()].filter((column) => {
      const heading = header[column] ?? '';
      return nameHeadingOf(heading) === part && !isAboutSomebodyElse(heading) && holdsNames(columnOf(people, column));
    });
  const [given, family, name] = [headed('given')[0], headed('family')[0], headed('name')[0]];
  const parts = [given, family, name].filter((column) => column !== undefined).slice(0, 2);
  // A form may ask for the first name beside a full name that it knows already.
  const contains = (a: number, b: number): boolean => people.every((cells) => cells[a]?.includes(`${cells[b]} `));
  const needed = parts.filter((a) => !parts.some((b) => contains(a, b))).sort((a, b) => a - b);
  const choices = [
    needed.length > 1 ? needed : headed('whole').slice(0, 1),
    needed,
    headed('person'),
    headed('nickname'),
  ];
  return choices.find((columns) => columns.length > 0) ?? [];
}

function likelyColumns(people: Rows, every: readonly number[]): number[] {
  const cellsOf = (column: number): string[] => columnOf(people, column);
  const wordy = every.filter((column) => holdsNames(cellsOf(column)));
  // A group repeats. So does a family's name, which capitals give away.
  const named = wordy.filter((column) => variety(cellsOf(column)) > 2 / 3 || inCapitals(cellsOf(column)));
  const [first, second] = named.length > 0 ? named : wordy;
  if (first === undefined) return [];
  const isWhole = cellsOf(first).every((cell) => cell.includes(' ')) && !inCapitals(cellsOf(first));
  return second === undefined || isWhole ? [first] : [first, second];
}

/** `Léa, Karim` over `Tom, Zoé` is four people, unless something makes its columns differ. */
function hasColumns(rows: Rows, every: readonly number[]): boolean {
  const columns = every.map((column) => columnOf(rows, column));
  const width = columns.length;
  const capitals = columns.filter(inCapitals).length;
  return (
    (capitals > 0 && capitals < width) ||
    columns.some((cells) => cells.length > 1 && (!holdsNames(cells) || variety(cells) < 1)) ||
    (width === 2 && rows.length > width && columns.every((cells) => cells.length === rows.length))
  );
}

function isPerson(rows: Rows, header: number, index: number): boolean {
  const cells = rows[index] ?? [];
  const first = cells.find(Boolean) ?? '';
  const isTitle = first.endsWith(':') || (index === 0 && (isPhrase(first) || nameHeadingOf(first) !== undefined));
  // A long export repeats its header on each page.
  const isHeaderAgain = String(cells) === String(rows[header]);
  return index > header && !(isTitle && widthOf(cells) === 1) && !isTotal(first) && !isHeaderAgain;
}

/** With their asides, which may tell two teams apart, unless one holds the delimiter. */
function typedCells(whole: string, delimiter: string): Rows {
  const [full, bare] = [typedRows(whole, delimiter), typedRows(withoutAsides(whole), delimiter)];
  return bare.map((cells, at) => (full.length === bare.length && full[at]?.length === cells.length ? full[at] : cells));
}

function tableOf(whole: string, delimiter: string): NameList | undefined {
  const text = withoutAsides(whole);
  const all = split(text, delimiter);
  const at = headerAt(all);
  const header = all[at];
  const wide = all.filter((cells) => widthOf(cells) > 1).length;
  const isEven = wide > 0 && all.every((cells) => cells.length === all[0]?.length);
  if (all.length < 2 || !(header || isEven || wide >= Math.max(2, all.length / 2))) return undefined;

  const width = all.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  const every = [...Array(width).keys()];
  const people = all.filter((_, index) => isPerson(all, at, index));
  const typed = typedCells(whole, delimiter);
  const table = {
    isHeaded: header !== undefined,
    columns: every.map((column) => header?.[column] || (columnOf(people, column)[0] ?? '')),
    rows: all.map((cells, index) => ({
      cells: cells.map((cell) => cell.replace(/, /g, ' ')),
      typed: typed[index],
      isPerson: isPerson(all, at, index),
    })),
  };

  // A person, unlike a spreadsheet, puts a space after the separator, or leaves the rows uneven.
  const isTyped = !/[\t|]/.test(delimiter) && (text.includes(`${delimiter.trimEnd()} `) || (!isEven && width > 2));
  if (!header && isTyped && !hasColumns(people, every)) {
    const isSentences = !isEven || /[:&]| (?:et|and) /.test(text);
    return isSentences ? undefined : { ...table, picked: every, onePerCell: true };
  }
  const headed = header ? headedColumns(header, people) : [];
  const others = every.filter((column) => !isTeamHeading(header?.[column] ?? ''));
  if (headed.length === 0) return { ...table, picked: likelyColumns(people, others), onePerCell: false };
  const sideBySide = headed.length > 1 && headed.every((column) => nameHeadingOf(header?.[column] ?? '') === 'person');
  return { ...table, picked: headed, onePerCell: sideBySide };
}

export function readTable(lines: readonly string[]): NameList | undefined {
  const text = lines.join('\n');
  for (const delimiter of DELIMITERS) {
    const table = tableOf(text, delimiter);
    if (table) return table;
  }
  return undefined;
}
