// What the model and each kind of screen must agree on.
import type { Table } from '../../src/table/state.ts';
import type { Sight } from './witness.ts';

export interface Statement extends Pick<Table, 'restarts' | 'round' | 'history' | 'bets' | 'bank' | 'handedOut'> {
  readonly ball: number | null;
  readonly hands: readonly { id: string; chips: number; gone: boolean }[];
}

export function statementOf(table: Table): Statement {
  const hands = [...table.players, ...table.departed].map((each) => ({ ...each, gone: !table.players.includes(each) }));
  return { ...table, hands, ball: table.phase === 'closed' ? (table.spin?.number ?? null) : null };
}

/** Every screen knows what each seat is worth. A phone must know its own stakes, and only the desk has the bank's books. */
export function wordsFor({ screen, member }: Omit<Sight, 'table'>, statement: Statement): string {
  const { restarts, round, ball, history, bets, hands, bank, handedOut } = statement;
  const worth = hands
    .filter(({ gone }) => screen !== 'phone' || !gone)
    .map(({ id, chips }) => `${id} ${bets.reduce((sum, bet) => sum + (bet.player === id ? bet.stake : 0), chips)}`);
  const tapis = bets
    .filter(({ player }) => screen !== 'phone' || player === member)
    .map(({ player, bet, stake, blocked }) => `${player} ${stake} on ${bet}${blocked ? '*' : ''}`);
  const books = screen === 'desk' ? `, bank ${bank} of ${handedOut}` : '';
  return `draw ${restarts}.${round}, ball ${ball}, numbers [${history}], worth [${worth.sort()}], tapis [${tapis.sort()}]${books}`;
}
