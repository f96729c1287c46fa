import { scoreGuesses } from '../gallery/score.ts';
import type { Player, Table } from '../state.ts';
import { withoutLastPlay } from '../updates.ts';
import { summaryOf } from './payments.ts';

/** For rankings only: the scores and the gallery's points as they stood at the close of the draw just settled. */
export function beforePayment(table: Table): Table {
  if (!table.draw) return table;
  const { nets } = summaryOf(table.draw);
  const unpaid = (player: Player): Player => ({ ...player, chips: player.chips - (nets[player.id] ?? 0) });
  const [players, departed] = [table.players.map(unpaid), table.departed.map(unpaid)];
  return { ...scoreGuesses(withoutLastPlay({ ...table, players, departed }), table.draw.number, -1), draw: null };
}
