// The model's own rankings, from docs/organiser/rules.md.
import { SEATS } from './seating.ts';
import { demand } from './violation.ts';

export interface Contestant {
  readonly id: string;
  readonly score: number;
  /** A stake of theirs has been settled in this game. */
  readonly played: boolean;
  readonly place: { readonly table: number };
}

/** Equal scores share a rank, and those who have not played come after all who have. */
export function rankOf({ score, played }: Contestant, all: readonly Contestant[]): number {
  return 1 + all.filter((other) => (other.played === played ? other.score > score : other.played)).length;
}

/** The tables where somebody has played. `all` includes those who have left. */
export function tableMeans(all: readonly Contestant[]): { table: number; rank: number; score: number }[] {
  const counted = all.filter(({ played }) => played);
  const means = [...new Set(counted.map(({ place }) => place.table))].map((table) => {
    const scores = counted.filter(({ place }) => place.table === table).map(({ score }) => score);
    return { table, score: scores.reduce((sum, score) => sum + score) / scores.length };
  });
  return means.map((mean) => ({ ...mean, rank: 1 + means.filter(({ score }) => score > mean.score).length }));
}

/** Nobody above the cut is left out, and nobody below it plays. The tied all play if they fit, or else fill the seats. */
export function checkFinalists(
  finalists: readonly string[],
  candidates: readonly Contestant[],
  seats: number,
  room = SEATS,
): void {
  const played = candidates.filter((each) => each.played);
  const eligible = played.filter((each) => rankOf(each, played) <= seats);
  const cut = Math.min(...eligible.map(({ score }) => score));
  demand(
    new Set(finalists).size === (eligible.length <= room ? eligible.length : seats) &&
      eligible.every(({ id, score }) => score === cut || finalists.includes(id)) &&
      finalists.every((finalist) => eligible.some(({ id }) => id === finalist)),
    () => `${seats} seats in a final go to [${finalists}], of [${played.map(({ id, score }) => `${id} ${score}`)}]`,
  );
}
