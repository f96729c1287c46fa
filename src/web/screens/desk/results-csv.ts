import { numeralOf } from '../../../locales/numerals.ts';
import type { DeskView } from '../../../protocol/views/host-views.ts';
import type { Language } from '../../../rules/bet-problems.ts';
import type { ActResult, Table } from '../../../table/state.ts';
import { type Cell, csvOf, textCell } from '../../platform/csv.ts';

// They follow the spreadsheet's language, which need not be the screen's.
const WORDS = {
  fr: {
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

/** Up to the advances. */
const USUAL_COLUMNS = 5;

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
  const { headings, yes, bank: bankName } = WORDS[spreadsheet];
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
  return csvOf(headings, rows, USUAL_COLUMNS, spreadsheet);
}
