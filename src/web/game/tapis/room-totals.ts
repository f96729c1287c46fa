// In a hall, each position shows one figure: all that the room has on it.

import { totalOf } from '../../../table/queries.ts';
import type { Owner } from '../chips/chip.tsx';
import type { ShownWager } from '../ritual/reveal.ts';

/** How many of the heaviest positions stand out. */
const FAVOURITES = 5;
/** A hundred figures on the lines would bury the numbers, so the lighter ones are only dots, unless they win. */
const FIGURES_ON_LINES = 20;

/** The totals belong to nobody. The favourites borrow the first seat's colour. */
export const TOTALS_OWNERS: ReadonlyMap<string, Owner> = new Map([['favourite', { seat: 0, initials: '' }]]);

export const isOnLine = ({ bet }: ShownWager): boolean => bet.includes('-');

/** The stake to beat, to be among the `count` heaviest. */
const cutOf = (totals: readonly ShownWager[], count: number): number =>
  totals.map(({ stake }) => stake).sort((a, b) => b - a)[count] ?? 0;

export function roomTotals(byPosition: ReadonlyMap<string, readonly ShownWager[]>): Map<string, ShownWager[]> {
  const totals = [...byPosition].map(([bet, rows]): ShownWager => {
    const staying = rows.filter(({ look }) => look !== 'lost' && look !== 'raked');
    const shown = staying.length > 0 ? staying : rows;
    return { player: '', bet, stake: totalOf(shown), blocked: shown.every((row) => row.blocked), look: shown[0]?.look };
  });
  const [favouriteCut, figureCut] = [cutOf(totals, FAVOURITES), cutOf(totals.filter(isOnLine), FIGURES_ON_LINES)];
  return new Map(
    totals.map((row) => {
      const dot = isOnLine(row) && row.stake <= figureCut && row.look !== 'won' && row.look !== 'paid';
      return [row.bet, [{ ...row, dot, player: row.stake > favouriteCut ? 'favourite' : '' }]];
    }),
  );
}
