import { scoreGuesses } from '../gallery/score.ts';
import type { Table } from '../state.ts';
import { summaryOf } from './payments.ts';

/** For rankings only: the scores and the gallery's points as they stood at the close of the draw just settled. */
export function beforePayment(table: Table): Table {
  if (!table.draw) return table;
  const { nets } = summaryOf(table.draw);
  const players = table.players.map((player) => ({ ...player, chips: player.chips - (nets[player.id] ?? 0) }));
  return { ...scoreGuesses(table, table.draw.number, -1), players, draw: null };
}
