import { drawNumberOf } from '../queries.ts';
import type { GameState, Player } from '../state.ts';

export const MAX_MEMBERS = 100;

/** The member who bets for a team in this draw. A voided draw is nobody's turn. */
export function turnOf(game: GameState, { members }: Pick<Player, 'members'>): string | undefined {
  return members?.[(drawNumberOf(game) - 1) % members.length];
}
