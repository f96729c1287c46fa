import { type Row, rowsOf, unquoted } from './name-rows.ts';

// Headings are matched without case or accents.
const NAME_WORD =
  '(?:(?:pre|sur)?nom|(?:first|last|given|family|full|sur|nick|fore)? ?name|pseudo|joueur|joueuse|player|participante?|eleve|enfant|invitee?|student|pupil|guest|camper)s?';
const NAME_HEADING = new RegExp(
  `^(?:liste? (?:des|of) )?${NAME_WORD}(?: (?:et |and |de l |du |des |of )?${NAME_WORD}| de famille| complet| usuel)*$`,
);
const PART_HEADING = /nom|name/;
const RANK = /^\d{1,3}$/;
/** Numbers, dates, addresses and classes such as CM2 or 6e B. */
const DETAIL = /^[\d\s.,/:+()-]+(?:ans)?$|\S@\S+\.|^(?:C[PEM] ?\d?|\d ?(?:e|[eè]me))(?: ?[A-Z\d])?$/;
const SEX_OR_ANSWER = /^(?:[fmgh]|fille|garçon|oui|non|yes|no|x|true|false|vrai|faux)$/i;
const AND = /(?:^| )(?:et|and|&) /;

function headingOf(cell: string): string {
  return cell
    .normalize('NFD')
    .replace(/\p{M}|\(s\)/gu, '')
    .replace(/[\s_'’/&:.-]+/g, ' ')
    .trim()
    .toLowerCase();
}

const isHeading = (cell: string): boolean => NAME_HEADING.test(headingOf(cell));
const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
const isHeader = (row: Row): boolean => row.cells.some(isHeading);
const isTitle = (row: Row): boolean => filled(row).at(-1)?.endsWith(':') === true && !isHeader(row);

function joined({ cells }: Row, columns: readonly number[]): string {
  return columns.flatMap((column) => cells[column] || []).join(' ');
}

/** Beside `Prénom` and `Nom`, a `Joueur` column holds a number or the same name again. */
function namedColumns({ cells }: Row): number[] {
  const named = cells.flatMap((cell, column) => (isHeading(cell) ? [column] : []));
  const parts = named.filter((column) => PART_HEADING.test(headingOf(cells[column] ?? '')));
  return parts.length > 0 ? parts : named;
}

/** With no header, the columns that hold something other than details. */
function likelyColumns(rows: readonly Row[]): number[] {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  return Array.from({ length: width }, (_, column) => column).filter((column) =>
    rows.some(({ cells }) => cells[column] && !DETAIL.test(cells[column]) && !SEX_OR_ANSWER.test(cells[column])),
  );
}

/** `Léa, Karim` over `Tom, Zoé` is four people, but `DUPONT, Léa` over `BENALI, Karim` is two. */
function isOnePersonARow(rows: readonly Row[], columns: readonly number[]): boolean {
  const pairs = rows.filter(({ cells }) => columns.every((column) => cells[column]));
  if (columns.length !== 2 || pairs.length < 2) return false;
  const inCapitals = columns.filter((column) => pairs.every(({ cells }) => !/\p{Ll}/u.test(cells[column] ?? '')));
  return inCapitals.length === 1 || !pairs.some(({ typed }) => typed);
}

/** A number with no mark after it is numbering only in a run, so `50 Cent` and `007` keep theirs. */
function unnumbered(names: readonly string[]): string[] {
  const ranks = names.map((name) => Number(/^\d{1,3}(?= |$)/.exec(name)?.[0]));
  const known = new Set(ranks.filter(Number.isInteger));
  const inRun = (rank = Number.NaN): boolean => known.has(rank - 1) || known.has(rank + 1);
  return names.map((name, index) => (inRun(ranks[index]) ? name.replace(/^\d+ ?/, '') : name));
}

/** `Joueurs : Léa, Karim et Tom.` The full stop of an initial or of `Jr.` stays. */
function sentence(row: Row): string[] {
  const cells = filled(row).filter((cell) => !RANK.test(cell));
  const [first = '', ...others] = cells;
  const names = [first.replace(/^[^:]+: /, ''), ...others];
  const last = names.pop()?.replace(/(\p{L}{3})(?:\.+|…)$/u, '$1') ?? '';
  return [...names, ...last.split(AND)].map(unquoted);
}

function withoutHeader(rows: readonly Row[]): string[] {
  const columns = likelyColumns(rows);
  const lines = rows.every(({ cells }) => cells.length === 1);
  // On a line among others, `Léa et Tom` is a team that shares a seat.
  if (rows.length > 1 && lines) return rows.flatMap(filled);
  if (isOnePersonARow(rows, columns)) return rows.map((row) => joined(row, columns));
  if (rows.length === 1) return rows.flatMap(sentence);
  return rows.flatMap((row) => sentence({ ...row, cells: columns.map((column) => row.cells[column] ?? '') }));
}

function withoutHeadings(row: Row): Row {
  return { ...row, cells: row.cells.filter((cell) => !isHeading(cell)) };
}

/** What stands above a lone heading is a title, unless it is long enough to be a list itself. */
function titlesAbove(rows: readonly Row[], at: number): number {
  return rows.slice(0, at).flatMap(filled).length <= 2 ? at : 0;
}

function namesIn(rows: readonly Row[]): string[] {
  const at = rows.findIndex(isHeader);
  const header = rows[at];
  if (!header) return withoutHeader(rows);
  if (at === rows.length - 1) return withoutHeader(rows.map(withoutHeadings));
  const body = rows.filter((row) => !isHeader(row));
  if (filled(header).length === 1) return withoutHeader(body.slice(titlesAbove(rows, at)));
  return body.slice(at).map((row) => joined(row, namedColumns(header)));
}

/** The names in a typed or pasted list, in order. Duplicates and long names are left for the form to report. */
export function readNames(text: string): string[] {
  return unnumbered(namesIn(rowsOf(text).filter((row) => !isTitle(row)))).filter(Boolean);
}
