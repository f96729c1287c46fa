// A list in rows and columns, cut into sections at each header.

import type { Findings, Setting } from './findings.ts';
import { bareLayout, cellsIn, type Guess, headedLayout, holdsNames, planLayout, widthOf } from './layout.ts';
import { groupOpenedBy, readLines, readTitles, reasonToSkip } from './lines.ts';
import { type Place, readNames } from './names.ts';
import type { Group, GroupKind, Layout } from './reading.ts';
import { isQuoted, type Row, unmarked } from './rows.ts';
import {
  doubtAbout,
  groupKindOf,
  inCapitals,
  isAboutAttendance,
  isAboutEvent,
  isAboutSomebodyElse,
  isFigure,
  isGroupName,
  isHeading,
  isName,
  isNo,
  isOtherHeading,
  isPlaceholder,
  isTotal,
  isYes,
  namePartOf,
} from './vocabulary.ts';

/** How many rows below a header show what its columns hold, and how many make a question's samples. */
const SAMPLES = 5;
/** Below these, one heading word no longer makes a header. */
const TITLE_ROWS = 12;
/** How far from the end a sum is looked for. */
const FOOTER_ROWS = 5;

const SEVERAL = /, |\n| (?:et|and|&|\/) /;

const isWide = ({ filled }: Row): boolean => filled.length > 1;
const isLabel = (cell: string): boolean =>
  isTotal(cell) || isGroupName(cell) || isOtherHeading(cell) || isAboutSomebodyElse(cell);
const lineOf = ({ filled }: Row): string => filled.join(' · ');

/** `Table 1 | Table 2`. Only the first such row may also name a group in other words. */
function isPlanRow({ filled }: Row, isFirst: boolean): boolean {
  const named = new Set(filled.filter((cell) => groupOpenedBy(cell) || isGroupName(cell))).size;
  return named > 1 && (isFirst ? named * 2 >= filled.length : named === filled.length);
}

/** `Enfant` heads a column of names, but is also a tariff. */
function isHeader(row: Row, below: readonly Row[], isFirst: boolean): boolean {
  if (!isWide(row) || row.filled.some((cell) => cell.endsWith(':') && !namePartOf(cell))) return false;
  const headings = row.filled.filter((cell) => isHeading(cell) && !isFigure(cell));
  const names = headings.filter((cell) => (namePartOf(cell) ?? 'person') !== 'person');
  if (headings.length === row.filled.length || (names.length > 0 && headings.length > 1)) return true;
  if (!isFirst || headings.length === 0) return false;
  return row.cells.some((cell, at) => namePartOf(cell) && holdsNames(cellsIn(below, at))) || headings.length > 2;
}

function layoutOf(rows: readonly Row[], { layout, doubt }: Guess, found: Findings): Layout {
  const key = `columns:${rows[0]?.cells.join('\t').trimEnd()}`;
  const columns = Array.from({ length: widthOf(rows) }, (_, at) => ({
    first: rows[0]?.cells[at] ?? '',
    samples: cellsIn(rows.slice(1), at).slice(0, SAMPLES),
  }));
  if (doubt) found.ask({ kind: 'columns', key, columns, cause: doubt, guess: layout });
  const chosen = (found.answers[key] as Layout | undefined) ?? layout;
  found.sheets.set(key, { key, columns, layout: chosen });
  return chosen;
}

/** Merged cells leave a group's name on its first row only. So does a list in which few have a group yet. */
function fillsDown(rows: readonly Row[], column: number, found: Findings): boolean {
  const labels = cellsIn(rows, column);
  const blanks = rows.filter(({ cells }) => !cells[column]);
  const [blank] = blanks;
  if (!blank || !rows[0]?.cells[column] || new Set(labels).size < labels.length) return false;
  const isRegular = rows.slice(0, -1).every(({ cells }, at) => !cells[column] || !rows[at + 1]?.cells[column]);
  if (isRegular && labels.length > 1) return true;
  const above = rows[rows.indexOf(blank) - 1]?.cells[column] ?? '';
  const key = `blank-group:${column}:${labels[0]}`;
  return found.ask({ kind: 'blank-group', key, text: lineOf(blank), above, guess: 'none' }) === 'above';
}

/** One person's name from several columns, such as `Roy | Léa`, or `Roy | Léa et Tom` for two. */
function readHalves(halves: readonly string[], place: Place, found: Findings): void {
  const text = halves.join(' ');
  const shared = halves.findIndex((half) => SEVERAL.test(half));
  if (shared < 0) {
    const doubts = halves.map(doubtAbout);
    const doubt = doubts.includes('garbled')
      ? 'garbled'
      : doubts.every(Boolean) || halves.some(isLabel)
        ? (doubts.find(Boolean) ?? 'heading-word')
        : place.doubt;
    found.add(text, { ...place, doubt }, doubt === 'garbled' ? 'player' : 'aside');
    return;
  }
  const firsts = halves[shared]?.split(SEVERAL) ?? [];
  const parts = firsts.map((first) => halves.map((half, at) => (at === shared ? first : half)).join(' '));
  const answer = found.ask({ kind: 'parts', key: `parts:${text}`, text, parts, guess: 'several' });
  if (answer !== 'several' && answer !== 'one') found.setAside(text, 'not-a-player');
  for (const name of answer === 'one' ? [text] : answer === 'several' ? parts : parts.slice(0, 1))
    found.add(name, place);
}

interface Section {
  readonly layout: Layout;
  readonly headings: readonly string[];
  /** In a plan by columns, the group of each of the layout's names. A cell such as `Table 5` changes it. */
  readonly heads?: (Group | null)[];
  /** Whether every name is written `Roy, Léa`. */
  readonly isPaired: boolean;
}

const groupIn = (cell: string, found: Findings): Group => found.groupNamed(groupOpenedBy(cell) ?? cell);
const valuesIn = ({ cells }: Row, columns: readonly number[]): string[] =>
  columns.map((at) => cells[at] ?? '').filter((cell) => !isPlaceholder(cell));

function readPeople(row: Row, { layout, headings, heads, isPaired }: Section, setting: Setting, found: Findings): void {
  for (const [at, columns] of layout.names.entries()) {
    const [cell, ...more] = valuesIn(row, columns);
    if (cell === undefined) continue;
    const heading = headings[columns[0] ?? -1] ?? '';
    const part = namePartOf(heading);
    const isPlural = /s$/i.test(heading);
    const isOne = part === 'whole' || part === 'name' || (part === 'person' && !isPlural && isPaired);
    const pair = isOne ? 'one' : part === 'person' && isPlural && layout.group !== null ? 'several' : undefined;
    const place: Place = { ...setting, group: heads?.[at] ?? setting.group, pair, inColumn: true, nameWords: 4 };
    const line = [cell, ...(setting.details ?? [])].join(' · ');
    const skip = setting.details?.some(isName) ? undefined : reasonToSkip(cell);

    if (more.length > 0)
      readHalves(
        [cell, ...more].map((half) => unmarked(half) || half),
        place,
        found,
      );
    else if (heads && groupOpenedBy(cell)) {
      heads[at] = groupIn(cell, found);
      found.setAside(line, 'group');
    } else if (skip) found.setAside(heads ? line : lineOf(row), skip);
    else readNames(cell, place, found);
  }
}

/** Under a heading such as `Présent ?`, once somebody has said yes, any other reply is in doubt. */
function mayNotCome(rows: readonly Row[], headings: readonly string[]): Set<Row> {
  const columns = headings.flatMap((heading, at) => (isAboutAttendance(heading) ? at : []));
  const saysYes = ({ cells }: Row): boolean => columns.some((at) => isYes(cells[at] ?? ''));
  // With no heading, nothing says what a « non » answers.
  const saysNo = ({ cells }: Row): boolean =>
    cells.some((cell, at) => isNo(cell) && (headings.length === 0 || columns.includes(at)));
  const hasReplies = rows.some(saysYes);
  return new Set(rows.filter((row) => saysNo(row) || (hasReplies && !saysYes(row))));
}

const amountIn = (cell = ''): number => Number(cell.replace(/[\s€$£]/g, '').replace(',', '.'));

/** Whether one of its cells adds up those above it, whatever the row calls itself. */
function isSum({ cells }: Row, above: readonly Row[]): boolean {
  return cells.some((cell, at) => {
    const amounts = cellsIn(above, at).map(amountIn).filter(Boolean);
    const isNumbering = amounts[0] === 1 && amounts[1] === 2 && amounts.length === 2;
    const sum = amounts.reduce((total, amount) => total + amount, 0);
    return amounts.length > 1 && !isNumbering && Math.abs(sum - amountIn(cell)) < 0.005;
  });
}

/** Rows whose name may only label their figures: below the total, with a sum, or with no first name beside it. */
function mayBeLabels(rows: readonly Row[], { layout, headings }: Section): Set<Row> {
  const columns = layout.names.flat();
  const given = columns.find((at) => namePartOf(headings[at] ?? '') === 'given');
  const lastTotal = rows.map(({ filled }) => isTotal(filled[0] ?? '')).lastIndexOf(true);
  const isLabelled = (row: Row, at: number): boolean => {
    if (lastTotal > 0 && at > lastTotal) return true;
    if (given !== undefined && !row.cells[given] && row.filled.some(isFigure)) return true;
    const isOdd = row.afterBlank || valuesIn(row, columns).length < columns.length;
    return isOdd && at >= rows.length - FOOTER_ROWS && isSum(row, rows.slice(0, at));
  };
  return new Set(rows.filter(isLabelled));
}

/** Under `Table 1 | Table 2`, a row that is written unlike all those below it may name the tables. */
function mayNameGroups([first, ...rest]: readonly Row[]): boolean {
  const others = rest.flatMap(({ filled }) => filled).filter(isName);
  if (!first || !isWide(first) || others.length < 2 * first.filled.length) return false;
  const standsApart = rest[0]?.afterBlank === true && !rest[1]?.afterBlank;
  const isOneWord = (cell: string): boolean => !unmarked(cell).includes(' ');
  return standsApart || [isOneWord, inCapitals, isQuoted].some((is) => first.filled.every(is) && !others.some(is));
}

function readRows(rows: readonly Row[], section: Section, found: Findings): void {
  const { layout, headings, heads } = section;
  const { names, group: groupAt } = layout;
  const used = new Set([...names.flat(), groupAt]);
  const isData = (row: Row): boolean => row.cells.length > 1 && !isTotal(row.filled[0] ?? '');
  const fills = groupAt !== null && fillsDown(rows.filter(isData), groupAt, found);
  const isHalved = names.length === 1 && names[0]?.length !== 1;
  const unsure = mayNotCome(rows, headings);
  const labels = heads ? new Set() : mayBeLabels(rows, section);
  const groupNames = heads && mayNameGroups(rows) ? rows[0] : undefined;
  let isBelow = false;

  for (const [index, row] of rows.entries()) {
    const { cells, filled } = row;
    const [first = ''] = filled;
    const [label] = valuesIn(row, groupAt === null ? [] : [groupAt]);
    const kind = groupKindOf(`${headings[groupAt ?? -1] ?? ''} ${label}`);
    const own = label ? found.groupNamed(label, kind === 'other' && headings.length === 0 ? 'class' : kind) : null;
    const named = valuesIn(row, names.flat());
    const details = cells.filter((cell, at) => cell && (!used.has(at) || isPlaceholder(cell)));
    const opened = heads || (isWide(row) && named.some(isName)) ? undefined : groupOpenedBy(filled.join(', '));
    // A row of one cell may be a note below the full rows, or the title of those that follow.
    isBelow = isTotal(first) || (!isWide(row) && (isBelow || row.afterBlank));
    const isApart = !heads && !isWide(row) && (isBelow || (isHalved && rows.slice(index + 1, index + 2).some(isWide)));
    const mayBeTitle = isApart || (!label && labels.has(row));
    const doubt = mayBeTitle ? 'title' : row === groupNames ? 'group' : unsure.has(row) ? 'absent' : undefined;
    if (fills && own) found.group = own;

    if (
      cells.length === 1 &&
      !(isApart && isHalved && isName(first) && rows.slice(index + 1, index + 2).some(isWide))
    ) {
      // A line that was typed below the sheet is in none of its groups.
      if (fills) found.group = null;
      readLines([row], found);
    } else if ((isTotal(first) && !named.some(isName)) || (heads && isWide(row) && filled.every(isFigure)))
      found.setAside(lineOf(row), 'total');
    else if (opened) found.openGroup(opened, lineOf(row));
    else if (named.length > 0) readPeople(row, section, { group: own ?? found.group, details, doubt }, found);
    else if (details.some(isName)) found.add(filled.join(' '), { group: found.group, doubt: 'other-column' });
    else if (label && !isWide(row)) found.openGroup(label);
    else found.setAside(lineOf(row), reasonToSkip(first) ?? 'no-name');
  }
}

function readSection(rows: readonly Row[], top: Layout['firstRow'], wanted: GroupKind, found: Findings): void {
  const [first, second] = rows;
  if (!first) return;
  const subheader = top === 'groups' && second && isHeader(second, [], false) ? second : undefined;
  const body = rows.slice(subheader ? 2 : 1);
  const guesses = {
    groups: () => planLayout(first, subheader, body),
    headings: () => headedLayout(first, body, wanted),
    people: () => bareLayout(rows),
  };
  const layout = layoutOf(rows, guesses[top](), found);
  const { firstRow } = layout;
  if (firstRow !== 'people') found.setAside(lineOf(first), firstRow === 'groups' ? 'group' : 'heading');
  if (subheader) found.setAside(lineOf(subheader), 'heading');

  // A merged cell holds its text in its first column.
  const headOver = ([column = 0]: readonly number[]): Group | null => {
    const head = first.cells
      .slice(0, column + 1)
      .filter(Boolean)
      .at(-1);
    return head ? groupIn(head, found) : null;
  };
  const headings = (firstRow === 'headings' ? first : subheader)?.cells ?? [];
  const heads = firstRow === 'groups' ? layout.names.map(headOver) : undefined;
  const names = layout.names.flat().flatMap((at) => cellsIn(body.filter(isWide), at));
  const isPaired = names.length > 1 && names.every((name) => name.split(', ').length === 2);
  readRows(firstRow === 'people' ? [first, ...body] : body, { layout, headings, heads, isPaired }, found);
}

export function readSheet(rows: readonly Row[], wanted: GroupKind, found: Findings): void {
  const starts: { at: number; top: Layout['firstRow'] }[] = [];
  for (const [at, row] of rows.entries()) {
    const last = starts.at(-1);
    const isFirst = !last && at < TITLE_ROWS;
    const isUnderPlan = last?.top === 'groups' && last.at === at - 1;
    if (isPlanRow(row, isFirst)) starts.push({ at, top: 'groups' });
    else if (!isUnderPlan && isHeader(row, rows.slice(at + 1, at + 1 + SAMPLES), isFirst))
      starts.push({ at, top: 'headings' });
  }

  const above = rows.slice(0, starts[0]?.at);
  const isTitle = (cell = ''): boolean =>
    isAboutEvent(cell) || isOtherHeading(cell) || isAboutSomebodyElse(cell) || cell.endsWith(':');
  const data = above.filter((row) => isWide(row) && !isTitle(row.filled[0]));
  if (starts.length > 0 && data.filter(({ filled }) => filled.some(isName)).length < 2) readTitles(above, found);
  else if (data[0]) {
    starts.unshift({ at: above.indexOf(data[0]), top: 'people' });
    readLines(above.slice(0, starts[0]?.at), found);
  } else readLines(above, found);

  for (const [index, { at, top }] of starts.entries())
    readSection(rows.slice(at, starts[index + 1]?.at), top, wanted, found);
}
