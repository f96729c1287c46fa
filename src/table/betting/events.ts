import * as v from 'valibot';
import type { Wager } from '../../rules/settlement.ts';
import { bet, flag, listOf, number, player, wager, whole } from '../event-fields.ts';

const onDistinctPositions: v.GenericSchema<unknown, readonly Wager[]> = v.pipe(
  v.array(v.object(wager)),
  // Two rows on one position would each pass under its maximum.
  v.checkItems((row, index, rows) => rows.findIndex((each) => each.bet === row.bet) === index, 'position × 1'),
);

export const BETTING_EVENTS = {
  placed: { player, stakes: onDistinctPositions },
  /** The player's last `placings` go back whole. */
  withdrawn: { player, placings: whole(1), stakes: listOf(v.object(wager)) },
  readied: { player, ready: flag },
  halved: { player, ...wager, returned: number },
  kept: { player, bet },
};
