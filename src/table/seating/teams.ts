import { drawNumberOf } from '../queries.ts';
import type { Player, Table } from '../state.ts';

export const MAX_MEMBERS = 100;

/** The member who bets for a team in this draw. A voided draw is nobody's turn. */
export function turnOf(table: Table, { members }: Player): string | undefined {
  return members?.[(drawNumberOf(table) - 1) % members.length];
}
