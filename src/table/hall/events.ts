import * as v from 'valibot';
import { chips, listOf, nullable, player, text, whole } from '../event-fields.ts';

const table = whole(1);
const lots = nullable(v.object({ among: whole(1), drawn: listOf(player) }));

export const HALL_EVENTS = {
  'table-added': {},
  'table-named': { table, name: nullable(text) },
  /** For the end of this draw. The player's own table cancels an earlier one. */
  'move-saved': { player, table },
  moved: { player, table, seat: whole(0) },
  /** Back to the lobby with the `finalists` alone, who get `chips` each. `seats` is how many were asked for. */
  'final-called': {
    seats: whole(1),
    draws: whole(1),
    chips,
    finalists: listOf(player),
    seed: whole(0),
    lots,
  },
  /** The game before the final is back, as it ended. */
  'final-called-off': {},
  /** In a final's lobby, these take the place of those who have left. */
  promoted: { finalists: listOf(player), lots },
  backed: { spectator: text, player },
};
