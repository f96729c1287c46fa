// What the croupier may change about a table once it is open.
import { flag, oneOf, optional, title, whole } from '../command-fields.ts';
import { fromCroupier } from '../command-rule.ts';
import type { TableEvent } from '../events.ts';
import { betsAreOpen } from '../queries.ts';
import { refuse } from '../refusal.ts';
import { closingTime, playTime, timeForLastThree } from '../ritual/timing.ts';
import { SETTINGS } from '../settings.ts';

const MAX_ADDED_MINUTES = 240;

const OPTIONS = {
  reactions: optional(flag),
  locked: optional(flag),
  announced: optional(flag),
  title: optional(title),
  croupier: optional(oneOf(SETTINGS.croupier.among)),
};

export const ADJUSTMENTS_COMMANDS = {
  'add-time': fromCroupier({ minutes: whole(1, MAX_ADDED_MINUTES) }, (table, { minutes }, { now }) => {
    if (table.settings.minutes === null) return refuse('no-clock');
    const added: TableEvent = { type: 'time-added', minutes };
    if (table.endsAt === null) return [added];
    // A game that has overrun its clock still gets all the added minutes.
    const endsAt = Math.max(table.endsAt, playTime(table, now)) + minutes * 60_000;
    const drawsLeft = timeForLastThree({ ...table, endsAt }, now) ? table.drawsLeft : null;
    return [added, { type: 'clock-set', endsAt, drawsLeft }];
  }),

  configure: fromCroupier(
    OPTIONS,
    (table, command, { now }) => {
      const { reactions, locked, announced, title, croupier = table.settings.croupier } = command;
      const configured: TableEvent = { type: 'configured', reactions, locked, announced, title };
      if (croupier === table.settings.croupier) return [configured];
      if (table.settings.wheel === 'real')
        return refuse('wrong-wheel', { message: 'Only a person can read a real wheel.' });
      const closesAt = betsAreOpen(table)
        ? closingTime({ ...table, settings: { ...table.settings, croupier } }, now)
        : null;
      return [configured, { type: 'croupier-changed', croupier, closesAt }];
    },
    { afterTheEnd: true },
  ),
};
