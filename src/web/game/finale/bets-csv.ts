import { settledStakesIn } from '../../../analysis/settled-stakes.ts';
import type { Locale } from '../../../locales/locale.ts';
import type { Language } from '../../../rules/bet-problems.ts';
import { POSITIONS, positionOf } from '../../../rules/positions.ts';
import type { Change } from '../../../table/events.ts';
import { type Cell, csvOf, textCell } from '../../platform/csv.ts';

/** Up to the game's number. */
const USUAL_COLUMNS = 9;

/** One row for each settled stake of a log. */
export function betsCsv(
  changes: readonly Change[],
  spreadsheet: Language,
  { headings, outcomes, yes }: Locale['screens']['betsCsv'],
  nameOf: (bet: string) => string,
): string {
  const stakes = settledStakesIn(changes);
  // A hall has 100,000 rows, and only a few hundred texts.
  const names = new Map([...new Set(stakes.map(({ name }) => name))].map((name) => [name, textCell(name)]));
  const bets = new Map(POSITIONS.map(({ id }) => [id, textCell(nameOf(id))]));
  const rows = stakes.map((each): Cell[] => [
    each.draw,
    each.number,
    names.get(each.name),
    bets.get(each.bet),
    positionOf(each.bet).numbers.length,
    each.stake,
    each.net,
    outcomes[each.outcome],
    each.game,
    each.final ? yes : undefined,
    each.blocked ? yes : undefined,
  ]);
  return csvOf(headings, rows, USUAL_COLUMNS, spreadsheet);
}
