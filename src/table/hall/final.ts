// Who plays the final.

import { playerOf, spectatorOf } from '../queries.ts';
import { seededRandom } from '../random.ts';
import { playedRankingOf, type Standing } from '../ranking.ts';
import { MAX_PLAYERS } from '../settings.ts';
import type { Final, GameState, Table } from '../state.ts';
import { seatHolderOf } from './main-game.ts';

export const FINAL_DRAWS = 5;

type Finalists = Final & { finalists: string[] };

/** Those who are sure of a seat, and those among whom lots give the others. Ties go through while there is `room`. */
export function cutOf(
  ranking: readonly Standing[],
  seats: number,
  room = MAX_PLAYERS,
): { through: string[]; tied: string[] } {
  const lastRank = (ranking[seats - 1] ?? ranking.at(-1))?.rank ?? 0;
  const ranked = (keep: (rank: number) => boolean): string[] =>
    ranking.filter(({ rank }) => keep(rank)).map(({ player }) => player);
  const withTies = ranked((rank) => rank <= lastRank);
  if (withTies.length <= room) return { through: withTies, tied: [] };
  return { through: ranked((rank) => rank < lastRank), tied: ranked((rank) => rank === lastRank) };
}

/** The lots follow from `seed`, which the record keeps, so the audit draws them again. */
export function finalistsOf(ranking: readonly Standing[], seats: number, seed: number, room?: number): Finalists {
  const { through, tied } = cutOf(ranking, seats, room);
  if (tied.length === 0) return { finalists: through, lots: null };
  const random = seededRandom(seed);
  const hat = [...tied];
  const drawn = Array.from({ length: seats - through.length }, () => hat.splice(random(hat.length), 1)).flat();
  return { finalists: [...through, ...drawn], lots: { among: tied.length, drawn } };
}

export function canCallOff({ final, phase }: GameState): boolean {
  return final !== null && phase === 'lobby';
}

/** While a final's lobby is short of players: the next in the ranking, among those who are still in the room. */
export function substitutesOf(table: Table): Finalists | undefined {
  const { beforeFinal, phase, players, departed } = table;
  if (!beforeFinal || phase !== 'lobby' || players.length >= beforeFinal.seats) return undefined;
  const isWaiting = ({ player }: Standing): boolean =>
    !playerOf(table, player) &&
    !departed.some(({ id }) => id === player) &&
    Boolean(spectatorOf(table, player) ?? seatHolderOf(table, player)?.bot);
  const next = playedRankingOf(beforeFinal.table).filter(isWaiting);
  if (next.length === 0) return undefined;
  return finalistsOf(next, beforeFinal.seats - players.length, beforeFinal.seed, MAX_PLAYERS - players.length);
}
