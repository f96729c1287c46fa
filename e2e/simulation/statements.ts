// What the model and each kind of screen must agree on.
import { tableRankingOf } from '../../src/table/hall/tables.ts';
import { rankingOf } from '../../src/table/queries.ts';
import { handBacksOf } from '../../src/table/seating/stand.ts';
import type { Table } from '../../src/table/state.ts';
import type { Sight } from './witness.ts';

export interface Statement extends Pick<Table, 'restarts' | 'round' | 'history' | 'bets' | 'bank' | 'handedOut'> {
  readonly ball: number | null;
  readonly hands: readonly Hand[];
  /** Of a hall's tables. */
  readonly means: readonly { table: number; rank: number; score: number }[];
}

interface Hand {
  readonly id: string;
  readonly chips: number;
  readonly gone: boolean;
  readonly table: number;
  readonly movesTo: number | undefined;
  readonly score: number;
  readonly rank: number | undefined;
  /** At a stand. */
  readonly owed: number;
}

/** What a screen makes of its table, with the functions that the pages use. */
export function statementOf(table: Table): Statement {
  const [ranking, owed] = [rankingOf(table), handBacksOf(table)];
  const hands = [...table.players, ...table.departed].map((each) => ({
    ...{ id: each.id, chips: each.chips, table: each.table, movesTo: each.movesTo },
    ...ranking.find(({ player }) => player === each.id),
    gone: !table.players.includes(each),
    owed: owed.find(({ player }) => player === each)?.chips ?? 0,
  }));
  const means = table.settings.tables > 1 ? tableRankingOf(table) : [];
  return { ...table, hands, means, ball: table.phase === 'closed' ? (table.spin?.number ?? null) : null };
}

function stakedBy(id: string, { bets }: Pick<Table, 'bets'>): number {
  return bets.reduce((sum, { player, stake }) => sum + (player === id ? stake : 0), 0);
}

/** In a hall, a phone must show its own table, and may show others. Anywhere else it shows everybody who is seated. */
function handsFor({ screen, member, table: shown }: Sight, { hands }: Statement): Statement['hands'] {
  if (screen !== 'phone') return hands;
  const seated = hands.filter(({ gone }) => !gone);
  if (shown.settings.tables === 1) return seated;
  const own = seated.find(({ id }) => id === member)?.table;
  return seated.filter(({ id, table }) => table === own || shown.players.some((player) => player.id === id));
}

/** Every screen knows what its seats are worth. A phone must know its own stakes, and only the desk has the bank's books. */
export function wordsFor(sight: Sight, statement: Statement): string {
  const { screen, member } = sight;
  const { restarts, round, ball, history, bets, bank, handedOut } = statement;
  const worth = handsFor(sight, statement).map(({ id, chips, gone, table, movesTo = table, score, rank, owed }) => {
    const standing = rank === undefined ? '' : ` scores ${score} ranks ${rank}`;
    const where = gone ? 'gone' : `at table ${table} for ${movesTo}`;
    return `${id} ${chips + stakedBy(id, statement)} ${where}${standing}${screen === 'phone' ? '' : ` is owed ${owed}`}`;
  });
  const means = statement.means.map(({ table, rank, score }) => `${table} scores ${score} ranks ${rank}`);
  const tapis = bets
    .filter(({ player }) => screen !== 'phone' || player === member)
    .map(({ player, bet, stake, blocked }) => `${player} ${stake} on ${bet}${blocked ? '*' : ''}`);
  const books = screen === 'desk' ? `, bank ${bank} of ${handedOut}` : '';
  return `draw ${restarts}.${round}, ball ${ball}, numbers [${history}], worth [${worth.sort()}], tables [${means.sort()}], tapis [${tapis.sort()}]${books}`;
}
