// In a hall, each position shows one figure: all that the room has on it.
import { totalOf } from '../../table/queries.ts';
import type { Owner } from '../ui/chip.tsx';
import type { ShownWager } from './stacks.tsx';

/** How many of the heaviest positions stand out. */
const FAVOURITES = 5;

/** The totals belong to nobody. The favourites borrow the first seat's colour. */
export const TOTALS_OWNERS: ReadonlyMap<string, Owner> = new Map([['favourite', { seat: 0, initials: '' }]]);

export function roomTotals(byPosition: ReadonlyMap<string, readonly ShownWager[]>): Map<string, ShownWager[]> {
  const totals = [...byPosition].map(([bet, rows]): ShownWager => {
    const staying = rows.filter(({ look }) => look !== 'lost' && look !== 'raked');
    const shown = staying.length > 0 ? staying : rows;
    return { player: '', bet, stake: totalOf(shown), blocked: shown.every((row) => row.blocked), look: shown[0]?.look };
  });
  const beaten = totals.map(({ stake }) => stake).sort((a, b) => b - a)[FAVOURITES] ?? 0;
  return new Map(totals.map((row) => [row.bet, [row.stake > beaten ? { ...row, player: 'favourite' } : row]]));
}
