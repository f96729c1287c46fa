// Typed or pasted text as rows of cells, and the marks that are no part of a name.
import Papa from 'papaparse';
import type { Cells } from './reading.ts';
import { isGroupName, isHeading, isName } from './vocabulary.ts';

export interface Row {
  readonly cells: readonly string[];
  /** The cells that hold something. */
  readonly filled: readonly string[];
  readonly afterBlank: boolean;
  /** It starts with a space, or with an empty cell. */
  readonly isIndented: boolean;
}

const BULLET = /^(?:[-*+>~@•◦‣⁃∙·●○▪■□☐☑✓✔✅➢➤➡→👉–—\uf000-\uf0ff]\p{Emoji_Modifier}?\ufe0f? *|\[[ x]?\] *)+/iu;
const NUMBERING =
  /^(?:(?:[nN][°o] ?|#)\d{1,4}\b *[.):–—-]?|\(?\d{1,4}(?: ?[.)°/:]+-?(?!\d)| ?[–—-](?!\d))|(?:\d\ufe0f?\u20e3)+|[🔟①-⑳]|\(?[A-Za-z]\)|(?:[a-z]|[ivx]{2,4})\. |o (?=\p{Lu})) */u;
const QUOTED = /^(?:«([^«»]*)»|“([^“”]*)”|"((?:[^"]|"")*)"|'([^']*)')$/;
const BOLD = /(\*{1,2})([^\s*][^*\n]{0,99})\1/g;
/** As a chat writes it: `~Léa~`. */
const STRUCK_OUT = /~{1,2}(\p{L}[^~\n]{0,60}[\p{L}.])~{1,2}(?!\p{L})/gu;
/** `=== Table 1 ===` or `[Table 1]`. */
const FRAMED = /^ ?(?:[=*#_—-]{2,20} ?(\p{L}.{0,80}?) ?[=*#_—-]{2,20}|\[(\p{L}[^\]\n]{1,80})\]) ?$/gmu;
const EMOJI =
  /^(\p{Extended_Pictographic})(?:\p{Extended_Pictographic}|\p{Emoji_Modifier}|\ufe0f|\u200d){0,9}(?= *\p{L})/u;
/** In this order, since a decimal comma or « NOM, Prénom » lies inside the cells of the others. */
const DELIMITERS = ['\t', ';', '|', ',', ' - ', ' – ', ' / '];

export const isMarked = (text: string): boolean => BULLET.test(text) || NUMBERING.test(text);
export const isQuoted = (text: string): boolean => QUOTED.test(text);

/** Without its bullet, its number or its quotes. */
export function unmarked(text: string): string {
  const bare = text.trim().replace(BULLET, '').replace(NUMBERING, '');
  return isQuoted(bare) ? bare.slice(1, -1).replaceAll('""', '"').trim() : bare;
}

export function tidy(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\ufeff\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]/g, '')
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\S\t\n]+/g, ' ')
    .replace(/\n{3,}/g, '\n\n')
    .replace(BOLD, '$2')
    .replace(STRUCK_OUT, '$1 ❌');
}

/** Columns lined up with spaces, as a PDF gives them. In a row with gaps, each cell goes under the nearest heading. */
export function withTabs(text: string): string {
  if (text.includes('\t')) return text;
  const cellsIn = (line: string): RegExpExecArray[] => [...line.matchAll(/\S+(?: \S+)*/g)];
  const isHeader = (line: string): boolean =>
    cellsIn(line).filter(([cell]) => isHeading(cell) || isGroupName(cell)).length > 1;
  const lines = text.split('\n');
  const starts = cellsIn(lines.slice(0, 9).find(isHeader) ?? '').map(({ index }) => index);
  if (starts.length === 0) return text.replace(/(\p{L}) {3,}(?=\p{L})/gu, '$1\t');

  function inColumns(line: string): string {
    const cells = cellsIn(line);
    const row: string[] = [];
    for (const { 0: cell, index } of cells) {
      const gaps = starts.map((start) => Math.abs(start - index));
      const nearest = cells.length < starts.length ? gaps.indexOf(Math.min(...gaps)) : 0;
      row[Math.max(row.length, nearest)] = cell;
    }
    return row.join('\t');
  }
  return lines.map(inColumns).join('\n');
}

export function rowsOf(cells: Cells): Row[] {
  const all = cells.map((row) => row.map((cell) => tidy(cell).trim()));
  return all.flatMap((row, at) => {
    const filled = row.filter(Boolean);
    const afterBlank = at > 0 && !all[at - 1]?.some(Boolean);
    return filled.length === 0 ? [] : { cells: row, filled, afterBlank, isIndented: !/^\S/.test(cells[at]?.[0] ?? '') };
  });
}

/** A bare number or an initial is numbering only in a run, and an emoji a bullet only if it repeats: `50 Cent` keeps his. */
function withPlainBullets(lines: readonly string[]): string[] {
  const ranks = lines.map((line) => Number(/^\d{1,4}(?= \p{L}|$)/u.exec(line)?.[0] ?? -9));
  const emoji = lines.map((line) => EMOJI.exec(line)?.[1]);
  const known = new Set(ranks);
  const isLettered = /^A\. .*\nB\. .*\nC\. /m.test(lines.join('\n'));
  return lines.map((line, at) => {
    const rank = ranks[at] ?? -9;
    if (known.has(rank - 1) || known.has(rank + 1)) return line.replace(/\d+/, '-');
    if (isLettered && /^[A-Z]\. /.test(line)) return `-${line.slice(2)}`;
    const repeats = emoji[at] !== undefined && (emoji[at] === emoji[at - 1] || emoji[at] === emoji[at + 1]);
    return repeats ? line.replace(EMOJI, '- ') : line;
  });
}

function split(text: string, delimiter: string): string[][] {
  const parse = (quoteChar: string): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, quoteChar, newline: '\n' });
  const quoted = parse('"');
  // A quote that is never closed would swallow everybody after it.
  return (quoted.errors.length === 0 ? quoted : parse('\0')).data;
}

/** Decided by what some lines have, and never by a majority, which one more line could tip. */
function formsColumns(cells: Cells, delimiter: string): boolean {
  const rows = cells.filter((row) => row.length > 1 && row.some((cell) => cell.trim()));
  const wide = rows.map((row) => row.map(unmarked).filter(Boolean)).filter((row) => row.length > 1);
  const [first = [], second = []] = wide;
  const isHeader = (row: readonly string[]): boolean =>
    row.every((cell) => !/:./.test(cell)) &&
    row.filter(isHeading).length > (row.length === 2 && wide.length > 1 ? 0 : 1);
  if (wide.slice(0, 9).some(isHeader)) return true;
  // `Table 1 : Inès | Malo` is a line with a lead.
  if (rows.length < 2 || [first, second].some(([cell = '']) => /: ?\p{L}/u.test(cell))) return false;
  // A person, unlike a spreadsheet, puts a space after the separator.
  const seconds = rows.flatMap((row) => row.slice(1).find(Boolean) ?? []);
  const isTyped = delimiter.length > 1 || seconds.slice(0, 2).every((cell) => cell.startsWith(' '));
  if (!isTyped || delimiter === '|') return wide.length > 0 || delimiter === ';';
  const isListing = [...first, ...second].some((cell) => /[:,<(&!.]| (?:et|and) /.test(cell) || isGroupName(cell));
  if (isListing || first.length !== second.length) return false;
  if (first.length === 2) return delimiter !== ',' && first[1] === second[1] && isName(first[1] ?? '');
  return first.length === 3 || (first.length > 3 && !first.every(isName));
}

/** A line that is part of no columns stays whole, as one cell. */
export function cellsOf(typed: string): Cells {
  const hint = /^"?sep=(.)"?[;,\t]*\n/i.exec(typed);
  const text = typed
    .slice(hint?.[0].length)
    // The fences, rules and titles of a chat message.
    .replace(/^ ?(?:```.*|[=_.…|: -]{3,})$|^#+ (?=\p{L})/gmu, '')
    .replace(FRAMED, '$1$2');
  for (const delimiter of hint?.[1] ? [hint[1]] : DELIMITERS) {
    const cells = text.includes(delimiter) ? split(text, delimiter) : [];
    if (formsColumns(cells, delimiter)) return cells;
  }
  const lines = text
    // `1. Léa 2. Karim`, and `Table 1 : Léa ; Table 2 : Karim`, on one line.
    .replace(/^ ?1[.)] .*/gm, (line) => line.replace(/[,;]? (?=\d+[.)] [^\s,;])/g, '\n'))
    .replace(/(\p{L}{3}) ?[,;./|]? (?=(?:table|[eé]quipe|team) \S+ ?:)/giu, '$1\n')
    .split('\n');
  return withPlainBullets(lines.map((line) => line.trim())).map((line, at) => [
    /^\s/.test(lines[at] ?? '') ? ` ${line}` : line,
  ]);
}
