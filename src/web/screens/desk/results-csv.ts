import { numeralOf } from '../../../locales/numerals.ts';
import type { DeskView } from '../../../protocol/views/host-views.ts';
import type { Language } from '../../../rules/bet-problems.ts';
import type { ActResult, Table } from '../../../table/state.ts';

// They follow the spreadsheet's language, which need not be the screen's.
const DIALECTS = {
  fr: {
    separator: ';',
    decimalMark: ',',
    headings: [
      'Rang',
      'Nom',
      'Score',
      'Jetons',
      'Avances',
      'Partie',
      'Finale',
      'Table',
      'Nom de la table',
      'Membres',
      'Apport',
      'Soirée',
      'Actes gagnés',
    ],
    yes: 'oui',
    bank: 'La banque',
  },
  en: {
    separator: ',',
    decimalMark: '.',
    headings: [
      'Rank',
      'Name',
      'Score',
      'Chips',
      'Advances',
      'Game',
      'Final',
      'Table',
      'Table name',
      'Members',
      'Brought',
      'Evening',
      'Acts won',
    ],
    yes: 'yes',
    bank: 'The bank',
  },
};

/** The first five columns are always there. Each of the others only if a row has something in it. */
const USUAL_COLUMNS = 5;

type Cell = string | number | undefined;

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

/** In numerals, which a spreadsheet cannot take for a figure or a date. */
function actsWonBy(acts: readonly ActResult[], id: string): string {
  return acts
    .flatMap(({ winners }, index) => (winners.some(({ player }) => player === id) ? numeralOf(index + 1) : []))
    .join(', ');
}

/**
 * Each game's ranking, best first, and then a stand's bank. Chips include those on the tapis and those handed back, so
 * that score = chips − advances − what was brought.
 */
export function resultsCsv(
  table: Pick<DeskView, 'settings' | 'tableNames' | 'history' | 'phase' | 'result'> & Pick<Table, 'games'>,
  spreadsheet: Language,
): string {
  const { separator, decimalMark, headings, yes, bank: bankName } = DIALECTS[spreadsheet];
  const text = (value: string | null | undefined): Cell => (value ? textCell(value) : undefined);
  const rematchHasBegun = table.games.length === 0 || table.history.length > 0 || table.phase === 'finished';
  const games = rematchHasBegun ? [...table.games, table.result] : table.games;
  const rows = games.flatMap(({ ranking, final, bank, acts = [] }, index): Cell[][] => {
    const game = [games.length > 1 ? index + 1 : undefined, final && yes];
    const players = ranking.map(({ player, name, rank, score, advanced, table: number, members, brought }) => [
      ...[rank, text(name), score, score + advanced + (brought ?? 0), advanced, ...game],
      ...[number, text(table.tableNames[number ?? 0]), text(members?.join(', ')), brought, text(table.settings.title)],
      text(actsWonBy(acts, player)),
    ]);
    // Somebody may win an act, and be gone from the ranking by the end.
    const winners = new Map(acts.flatMap((act) => act.winners.map(({ player, name }) => [player, name])));
    for (const [player, name] of winners) {
      if (ranking.some((row) => row.player === player)) continue;
      const row: Cell[] = ['', text(name), '', '', '', ...game];
      row[headings.length - 1] = text(actsWonBy(acts, player));
      players.push(row);
    }
    return bank === undefined ? players : [...players, ['', text(bankName), bank, '', '', ...game]];
  });
  const columns = [...headings.keys()].filter((at) => at < USUAL_COLUMNS || rows.some((row) => row[at] !== undefined));
  const written = (cell: Cell = ''): string =>
    typeof cell === 'number' ? String(cell).replace('.', decimalMark) : cell;
  const lines = [headings, ...rows].map((row) => columns.map((at) => written(row[at])).join(separator));
  return BYTE_ORDER_MARK + lines.map((line) => `${line}\r\n`).join('');
}
