// Whose turn it is in a team. It goes round the members, through rematches and changes of members.
import { drawNumberOf } from '../queries.ts';
import type { GameState, Player } from '../state.ts';

type Team = Pick<Player, 'members' | 'firstTurn'>;

/** The member who bets for a team in this draw. A voided draw is nobody's turn. */
export function turnOf(game: GameState, { members, firstTurn = 0 }: Team): string | undefined {
  return members?.[(firstTurn + drawNumberOf(game) - 1) % members.length];
}

export function turnInNextGame({ history }: GameState, { members, firstTurn = 0 }: Team): Team {
  return members ? { firstTurn: (firstTurn + history.length) % members.length } : {};
}

/** Whoever is to bet next still is, or else the first after them who stays. */
export function withMembers(game: GameState, team: Team, members: readonly string[]): Team {
  const { firstTurn: next = 0 } = turnInNextGame(game, team);
  const inTurn = [...(team.members?.slice(next) ?? []), ...(team.members ?? [])];
  const place = Math.max(0, members.indexOf(inTurn.find((name) => members.includes(name)) ?? ''));
  return { members, firstTurn: (place + members.length - (game.history.length % members.length)) % members.length };
}
