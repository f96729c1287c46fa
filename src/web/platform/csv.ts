// A file that opens right in a spreadsheet.
import type { Language } from '../../rules/bet-problems.ts';

const DIALECTS = {
  fr: { separator: ';', decimalMark: ',' },
  en: { separator: ',', decimalMark: '.' },
};

/** Text that is not ours goes through `textCell` first. */
export type Cell = string | number | undefined;

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

const MONTHS =
  'jan(v|vier|uary)?|f[eé]vr?(ier)?|feb(ruary)?|mar(s|ch)?|avr(il)?|apr(il)?|ma[iy]|juin|june?|juil(let)?|july?|' +
  'ao[uû]t|aug(ust)?|sep(t|tembre|tember)?|oct(obre|ober)?|nov(embre|ember)?|d[eé]c(embre|ember)?';

/** What a spreadsheet may read as something else than text, even between quotes. */
const NOT_PLAIN_TEXT = new RegExp(
  [
    // A formula, or an error value.
    '^[=+@\\p{Pd}−]',
    '^#(n/a|\\p{L}[\\p{L}/0]*[!?])$',
    '^(true|false|vrai|faux)$',
    // A number, an amount, a time or a date.
    `^(?=.*\\p{Nd})([\\p{Nd}\\p{P}\\p{Sm}\\p{Sc}\\s]|(?:e|t|[ap]m|eur|usd|${MONTHS})(?!\\p{L}))+$`,
  ].join('|'),
  'iu',
);

export function textCell(text: string): string {
  // A spreadsheet takes a full-width sign for the plain one.
  return `"${NOT_PLAIN_TEXT.test(text.normalize('NFKC')) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}

/** The first `usual` columns are always there. Each of the others only if a row has something in it. */
export function csvOf(
  headings: readonly string[],
  rows: readonly Cell[][],
  usual: number,
  spreadsheet: Language,
): string {
  const { separator, decimalMark } = DIALECTS[spreadsheet];
  const columns = [...headings.keys()].filter((at) => at < usual || rows.some((row) => row[at] !== undefined));
  const written = (cell: Cell = ''): string =>
    typeof cell === 'number' ? String(cell).replace('.', decimalMark) : cell;
  const lines = [headings, ...rows].map((row) => columns.map((at) => written(row[at])).join(separator));
  return BYTE_ORDER_MARK + lines.map((line) => `${line}\r\n`).join('');
}
