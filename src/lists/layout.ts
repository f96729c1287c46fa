// Which columns of a sheet hold the names and the groups, and whether that is sure.
import { isDetail, partsOf } from './names.ts';
import type { ColumnsDoubt, GroupKind, Layout } from './reading.ts';
import { type Row, unmarked } from './rows.ts';
import {
  groupKindOf,
  inCapitals,
  isAboutCompanion,
  isAboutSomebodyElse,
  isFigure,
  isGroupHeading,
  isGroupName,
  isHeading,
  isOtherHeading,
  isTotal,
  type NamePart,
  namePartOf,
} from './vocabulary.ts';

export interface Guess {
  readonly layout: Layout;
  readonly doubt?: ColumnsDoubt;
}

interface Column {
  readonly at: number;
  readonly heading: string;
  readonly cells: readonly string[];
  /** Whether its cells could be names. */
  readonly isWordy: boolean;
}

const most = (cells: readonly string[], test: (cell: string) => boolean): boolean =>
  cells.filter(test).length * 2 > cells.length;
const isWord = (cell: string): boolean => {
  const [first = ''] = partsOf(cell);
  return first !== '' && !isDetail(first) && !isGroupName(first) && !/\d$/.test(first);
};
const repeats = ({ cells }: Column): boolean => new Set(cells).size * 3 <= cells.length * 2;
const isFamily = ({ cells }: Column): boolean => most(cells, inCapitals);
const isWhole = ({ cells }: Column): boolean => most(cells, (cell) => unmarked(cell).includes(' '));
const places = (columns: readonly Column[]): number[] => columns.map(({ at }) => at).sort((a, b) => a - b);
const apart = (columns: readonly Column[]): number[][] => columns.map(({ at }) => [at]);

export const cellsIn = (rows: readonly Row[], at: number): string[] => rows.flatMap(({ cells }) => cells[at] || []);
export const widthOf = (rows: readonly Row[]): number => Math.max(0, ...rows.map(({ cells }) => cells.length));
export const holdsNames = (cells: readonly string[]): boolean =>
  cells.length > 0 && cells.filter(isWord).length * 2 >= cells.length;

function columnsOf(header: readonly string[], all: readonly Row[]): Column[] {
  // A line typed below the sheet, or a total, says nothing of its columns.
  const rows = all.filter(({ cells, filled }) => cells.length > 1 && !filled.slice(0, 1).some(isTotal));
  return Array.from({ length: Math.max(header.length, widthOf(rows)) }, (_, at) => {
    const cells = cellsIn(rows, at);
    return { at, heading: header[at] ?? '', cells, isWordy: holdsNames(cells) };
  });
}

/** The columns of one person's name, as the headings give them. */
function headedName(columns: readonly Column[]): Column[] {
  const first = (part: NamePart): Column[] => columns.filter(({ heading }) => namePartOf(heading) === part).slice(0, 1);
  const parts = [...first('given'), ...first('family'), ...first('name'), ...first('whole')].slice(0, 2);
  // A form may ask for the first name beside a full name that it knows already.
  const contains = (a: Column, b: Column): boolean =>
    a !== b && a.cells.every((cell, row) => cell.split(' ').includes(b.cells[row] ?? '') && cell !== b.cells[row]);
  const needed = parts.filter((a) => !parts.some((b) => contains(a, b)));
  const isHalved = needed.length === 2 && !needed.some(({ heading }) => namePartOf(heading) === 'whole');
  return isHalved || first('whole').length === 0 ? needed : first('whole');
}

function byHeadings(columns: readonly Column[]): { names: number[][]; doubt?: ColumnsDoubt } {
  const wordy = columns.filter(({ isWordy, heading }) => isWordy && !isAboutSomebodyElse(heading));
  const headed = (part: NamePart): Column[] => wordy.filter(({ heading }) => namePartOf(heading) === part);
  const name = headedName(wordy.filter(({ heading }) => !isAboutCompanion(heading)));
  const people = headed('person').length > 0 ? headed('person') : headed('nickname');
  const used = name.length > 0 ? name : people;
  const others = wordy.filter((column) => !used.includes(column) && !isGroupHeading(column.heading));
  if (used.length === 0) {
    const likely = others.filter(({ heading }) => !isOtherHeading(heading));
    return { names: apart(likely.slice(0, 1)), doubt: 'no-name-column' };
  }
  const companion = headedName(others.filter(({ heading }) => isAboutCompanion(heading)));
  const mayBePeople = ({ heading }: Column): boolean =>
    heading === '' || isAboutCompanion(heading) || (namePartOf(heading) ?? 'nickname') !== 'nickname';
  const names = name.length > 0 ? [places(name)] : apart(people);
  return {
    names: companion.length > 0 ? [...names, places(companion)] : names,
    doubt: others.some(mayBePeople) ? 'more-names' : undefined,
  };
}

/** With no heading, only a lone column of words, or `MOREL` beside `Léa`, is sure. */
function byContents(columns: readonly Column[]): { names: number[][]; doubt?: ColumnsDoubt } {
  const wordy = columns.filter(({ isWordy }) => isWordy);
  // A group repeats. So does a family's name, which capitals give away.
  const named = wordy.filter((column) => !repeats(column) || isFamily(column));
  const [a, b] = named.length > 0 ? named : wordy;
  if (!a) return { names: [], doubt: 'no-name-column' };
  if (!b) return { names: [[a.at]], doubt: wordy.length === 1 || isWhole(a) ? undefined : 'no-heading' };
  const isHalved = isFamily(a) !== isFamily(b) && !isWhole(a) && !isWhole(b);
  if (isHalved) return { names: [[a.at, b.at]], doubt: named.length > 2 ? 'no-heading' : undefined };
  const areApart = wordy.length === named.length && (named.length > 2 || (isWhole(a) && isWhole(b)));
  return { names: areApart ? apart(named) : [isWhole(a) ? [a.at] : [a.at, b.at]], doubt: 'no-heading' };
}

/** One table or team in each column, or in each run of columns that starts under its name. */
export function planLayout(groups: Row, header: Row | undefined, rows: readonly Row[]): Guess {
  const columns = columnsOf(header?.cells ?? [], rows);
  const starts = [...new Set([0, ...groups.cells.flatMap((cell, at) => (cell ? at : []))])];
  const spans = starts
    .map((start, index) => columns.slice(start, starts[index + 1]).filter(({ cells }) => cells.length > 0))
    .filter(
      (span, index) =>
        span.some(({ isWordy }) => isWordy) || (span.length > 0 && isGroupName(groups.cells[starts[index] ?? 0] ?? '')),
    )
    .map((span) => (span.length === 1 ? { names: apart(span) } : (header ? byHeadings : byContents)(span)));
  return {
    layout: { names: spans.flatMap(({ names }) => names), group: null, firstRow: 'groups' },
    doubt: spans.find(({ doubt }) => doubt)?.doubt,
  };
}

export function headedLayout(header: Row, rows: readonly Row[], wanted: GroupKind): Guess {
  const columns = columnsOf(header.cells, rows);
  const groups = columns.filter(
    ({ heading, cells }) => cells.length > 0 && (isGroupHeading(heading) || most(cells, isGroupName)),
  );
  const kindOf = ({ heading, cells }: Column): GroupKind => groupKindOf(`${heading} ${cells[0]}`);
  const group =
    groups.find((each) => kindOf(each) === wanted) ??
    groups.find((each) => ['table', 'team'].includes(kindOf(each))) ??
    groups[0];
  const { names, doubt } = byHeadings(columns);
  const isEmpty = !columns.some(({ isWordy }) => isWordy);
  return { layout: { names, group: group?.at ?? null, firstRow: 'headings' }, doubt: isEmpty ? undefined : doubt };
}

export function bareLayout(rows: readonly Row[]): Guess {
  const columns = columnsOf([], rows);
  const labels = columns.find(({ cells }) => most(cells, isGroupName));
  const { names, doubt } = byContents(columns);
  const wordy = columns.filter(({ isWordy }) => isWordy);
  // `Table 1 | Inès | Malo`: each table has one row.
  const isPlan = labels && new Set(labels.cells).size === rows.filter(({ filled }) => filled.length > 1).length;
  if (isPlan && doubt && wordy.every(({ at }) => at > labels.at)) {
    return { layout: { names: apart(wordy), group: labels.at, firstRow: 'people' } };
  }
  const group = labels ?? wordy.find((column) => repeats(column) && !names.flat().includes(column.at));
  // Words above figures are headings in words that are not known here.
  const top = rows[0]?.cells ?? [];
  const overFigures = columns.some(({ at, cells }) => isWord(top[at] ?? '') && most(cells.slice(1), isFigure));
  const isHeaded = (overFigures && !top.some(isFigure)) || top.some((cell) => isHeading(cell) && isWord(cell));
  return {
    layout: { names, group: group?.at ?? null, firstRow: isHeaded ? 'headings' : 'people' },
    doubt: doubt ?? (isHeaded ? 'no-heading' : undefined),
  };
}
