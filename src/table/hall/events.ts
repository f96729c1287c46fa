import * as v from 'valibot';
import { chips, listOf, nullable, player, text, whole } from '../event-fields.ts';

const table = whole(1);

export const HALL_EVENTS = {
  'table-added': {},
  'table-named': { table, name: nullable(text) },
  moved: { player, table, seat: whole(0) },
  /** Back to the lobby with the `finalists` alone, who get `chips` each. `seats` is how many were asked for. */
  'final-called': {
    seats: whole(1),
    draws: whole(1),
    chips,
    finalists: listOf(player),
    seed: whole(0),
    lots: nullable(v.object({ among: whole(1), drawn: listOf(player) })),
  },
  backed: { spectator: text, player },
};
