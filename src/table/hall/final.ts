// Who plays the final.
import { rankingOf } from '../queries.ts';
import { seededRandom } from '../random.ts';
import { MAX_PLAYERS } from '../settings.ts';
import type { Final, Table } from '../state.ts';

export const FINAL_DRAWS = 5;

/** Those who are sure of a seat, and those among whom lots give the others. */
export function cutOf(table: Table, seats: number): { through: string[]; tied: string[] } {
  const ranking = rankingOf(table);
  const lastRank = (ranking[seats - 1] ?? ranking.at(-1))?.rank ?? 0;
  const ranked = (keep: (rank: number) => boolean): string[] =>
    ranking.filter(({ rank }) => keep(rank)).map(({ player }) => player);
  const withTies = ranked((rank) => rank <= lastRank);
  if (withTies.length <= MAX_PLAYERS) return { through: withTies, tied: [] };
  return { through: ranked((rank) => rank < lastRank), tied: ranked((rank) => rank === lastRank) };
}

/** The lots follow from `seed`, which the record keeps, so the audit draws them again. */
export function finalistsOf(table: Table, seats: number, seed: number): Final & { finalists: string[] } {
  const { through, tied } = cutOf(table, seats);
  if (tied.length === 0) return { finalists: through, lots: null };
  const random = seededRandom(seed);
  const hat = [...tied];
  const drawn = Array.from({ length: seats - through.length }, () => hat.splice(random(hat.length), 1)).flat();
  return { finalists: [...through, ...drawn], lots: { among: tied.length, drawn } };
}
