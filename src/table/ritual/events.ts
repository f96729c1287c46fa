import * as v from 'valibot';
import {
  chips,
  edition,
  flag,
  instant,
  listOf,
  nullable,
  number,
  onlyIfTrue,
  optional,
  player,
  pocket,
  wager,
  whole,
} from '../event-fields.ts';

const payment = v.object({
  player,
  ...wager,
  blocked: flag,
  outcome: v.picklist(['won', 'lost', 'blocked', 'halved']),
  returned: number,
});

export const RITUAL_EVENTS = {
  'clock-set': { endsAt: instant, drawsLeft: nullable(whole(0)) },
  opened: { round: whole(0), closesAt: instant, practice: onlyIfTrue, edition },
  hurried: { closesAt: number },
  /** After a break in the service, no bet or choice is closed before `until`. */
  held: { until: number },
  launched: { seed: whole(0) },
  /** A real wheel has no number yet. */
  closed: { number: nullable(pocket), restsAt: instant },
  settled: { number: pocket, payments: listOf(payment), corrects: optional(pocket) },
  /** Undoes the settlement of `number`, and the choices made since. A `settled` follows. */
  reverted: { number: pocket },
  /** The act's last draw is settled. The next `opened` begins another. */
  'act-ended': {},
  voided: {},
  paused: {},
  resumed: {},
  finishing: {},
  finished: {},
  /** Back to the lobby, with `chips` each. Advances outlive a practice, not a rematch. */
  restarted: { chips, rematch: flag },
};
