import type { Language } from '../../rules/bet-problems.ts';
import { playerOf, rankingOf } from '../../table/queries.ts';
import type { Table } from '../../table/state.ts';

// They follow the spreadsheet's language, which need not be the screen's.
const DIALECTS = {
  fr: { separator: ';', decimalMark: ',', headings: ['Rang', 'Nom', 'Score', 'Jetons', 'Avances'] },
  en: { separator: ',', decimalMark: '.', headings: ['Rank', 'Name', 'Score', 'Chips', 'Advances'] },
};

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

const MONTHS =
  'jan(v|vier|uary)?|f[eé]vr?(ier)?|feb(ruary)?|mar(s|ch)?|avr(il)?|apr(il)?|ma[iy]|juin|june?|juil(let)?|july?|' +
  'ao[uû]t|aug(ust)?|sep(t|tembre|tember)?|oct(obre|ober)?|nov(embre|ember)?|d[eé]c(embre|ember)?';

/** What a spreadsheet may read as a formula, a number, a date or a truth value, even between quotes. */
const NOT_PLAIN_TEXT = new RegExp(
  `^([^\\p{L}\\p{Extended_Pictographic}]|(true|false|vrai|faux)$|(${MONTHS})\\P{L}*\\d)`,
  'iu',
);

function textCell(text: string): string {
  return `"${NOT_PLAIN_TEXT.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}

/** The ranking, best first. Chips include those on the tapis, so that score = chips − advances. */
export function resultsCsv(table: Table, spreadsheet: Language): string {
  const { separator, decimalMark, headings } = DIALECTS[spreadsheet];
  const numberCell = (amount: number): string => String(amount).replace('.', decimalMark);
  const rows = rankingOf(table).map(({ player, rank, score }) => {
    const { name = '', advanced = 0 } = playerOf(table, player) ?? {};
    return [rank, textCell(name), ...[score, score + advanced, advanced].map(numberCell)];
  });
  return BYTE_ORDER_MARK + [headings, ...rows].map((cells) => `${cells.join(separator)}\r\n`).join('');
}
