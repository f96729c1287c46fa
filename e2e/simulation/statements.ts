// What the model and each kind of screen must agree on.
import type { Player, Table } from '../../src/table/state.ts';
import type { Sight } from './witness.ts';

export interface Statement extends Pick<Table, 'restarts' | 'round' | 'history' | 'bets' | 'bank' | 'handedOut'> {
  readonly ball: number | null;
  readonly hands: readonly { id: string; chips: number; gone: boolean; table: number; score: number }[];
}

export function statementOf(table: Table): Statement {
  const scoreOf = ({ id, chips, advanced, brought = 0, handedBack = 0 }: Player): number =>
    stakedBy(id, table) + chips + handedBack - advanced - brought;
  const hands = [...table.players, ...table.departed].map((each) => ({
    ...{ id: each.id, chips: each.chips, table: each.table },
    gone: !table.players.includes(each),
    score: scoreOf(each),
  }));
  return { ...table, hands, ball: table.phase === 'closed' ? (table.spin?.number ?? null) : null };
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
  const worth = handsFor(sight, statement).map(
    ({ id, chips, gone, table, score }) =>
      `${id} ${chips + stakedBy(id, statement)} ${gone ? 'gone' : `scores ${score} at table ${table}`}`,
  );
  const tapis = bets
    .filter(({ player }) => screen !== 'phone' || player === member)
    .map(({ player, bet, stake, blocked }) => `${player} ${stake} on ${bet}${blocked ? '*' : ''}`);
  const books = screen === 'desk' ? `, bank ${bank} of ${handedOut}` : '';
  return `draw ${restarts}.${round}, ball ${ball}, numbers [${history}], worth [${worth.sort()}], tapis [${tapis.sort()}]${books}`;
}
