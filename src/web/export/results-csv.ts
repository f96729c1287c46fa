import type { Language } from '../../rules/bet-problems.ts';
import { resultOf } from '../../table/queries.ts';
import type { Table } from '../../table/state.ts';

// They follow the spreadsheet's language, which need not be the screen's.
const DIALECTS = {
  fr: { separator: ';', decimalMark: ',', headings: ['Rang', 'Nom', 'Score', 'Jetons', 'Avances'], game: 'Partie' },
  en: { separator: ',', decimalMark: '.', headings: ['Rank', 'Name', 'Score', 'Chips', 'Advances'], game: 'Game' },
};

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

function textCell(text: string): string {
  // A spreadsheet takes a full-width sign for the plain one.
  return `"${NOT_PLAIN_TEXT.test(text.normalize('NFKC')) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}

/** Each game's ranking, best first. Chips include those on the tapis, so that score = chips − advances. */
export function resultsCsv(table: Table, spreadsheet: Language): string {
  const { separator, decimalMark, headings, game } = DIALECTS[spreadsheet];
  const numberCell = (amount: number): string => String(amount).replace('.', decimalMark);
  const rematchHasBegun = table.games.length === 0 || table.history.length > 0 || table.phase === 'finished';
  const games = rematchHasBegun ? [...table.games, resultOf(table)] : table.games;
  const numbered = games.length > 1;
  const rows = games.flatMap(({ ranking }, index) =>
    ranking.map(({ name, rank, score, advanced }) => [
      rank,
      textCell(name),
      ...[score, score + advanced, advanced].map(numberCell),
      ...(numbered ? [index + 1] : []),
    ]),
  );
  const lines = [numbered ? [...headings, game] : headings, ...rows];
  return BYTE_ORDER_MARK + lines.map((cells) => `${cells.join(separator)}\r\n`).join('');
}
