// Seats teams so that it can be tried again, after a lost answer or a reload, without seating one twice.

import { randomHex } from '../../../client/backend.ts';
import type { TakenSeat } from '../../../protocol/answers.ts';
import type { Problem } from '../../platform/language/refusals.ts';
import type { Team } from './plan.ts';

export interface WaitingTeam {
  readonly name: string;
  readonly members: readonly string[];
  /** The same one always finds the same seat. */
  readonly secret: string;
  /** Its seat, if the members are joining a team that has one. */
  readonly player?: string;
  /** Why the last try failed. */
  readonly problem?: Problem;
}

export interface Usher {
  join(name: string, secret: string): Promise<TakenSeat | Problem>;
  addMembers(player: string, members: readonly string[]): Promise<Problem | undefined>;
}

export function lineUp(teams: readonly Team[]): WaitingTeam[] {
  return teams.map(({ name, members, seat }) => ({
    name: name.trim(),
    members: members.map((each) => each.name),
    secret: randomHex(16),
    player: seat?.id,
  }));
}

/** Calls `keep` with those who still wait, before each step, and resolves with those who failed. */
export async function seatTeams(
  teams: readonly WaitingTeam[],
  usher: Usher,
  keep: (waiting: readonly WaitingTeam[]) => void,
): Promise<WaitingTeam[]> {
  const failed: WaitingTeam[] = [];
  for (const [at, team] of teams.entries()) {
    keep([...failed, ...teams.slice(at)]);
    const seat = team.player ? { playerId: team.player } : await usher.join(team.name, team.secret);
    const problem = 'code' in seat ? seat : await usher.addMembers(seat.playerId, team.members);
    // A secret is spent once its seat has been removed.
    if (problem) failed.push({ ...team, problem, ...(problem.code === 'unauthorized' && { secret: randomHex(16) }) });
  }
  return failed;
}
