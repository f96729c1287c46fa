import type { Evolutions } from '../events.ts';
import { playTime } from '../ritual/timing.ts';
import { completeSettings } from '../settings.ts';
import { emptyTable } from '../state.ts';
import { withNews } from '../updates.ts';
import type { ADJUSTMENTS_EVENTS } from './events.ts';

export const ADJUSTMENTS_EVOLUTIONS: Evolutions<typeof ADJUSTMENTS_EVENTS> = {
  created: (_, { code, settings, edition = 1 }) => ({ ...emptyTable(code, completeSettings(settings)), edition }),

  'time-added': (table, event, at) =>
    withNews({ ...table, addedMinutes: table.addedMinutes + event.minutes }, { ...event, at }),

  configured(table, event) {
    const { reactions = table.reactions, locked = table.locked, announced = table.settings.announced } = event;
    const { title = table.settings.title } = event;
    return { ...table, reactions, locked, settings: { ...table.settings, announced, title } };
  },

  'croupier-changed'(table, { croupier, closesAt }, now) {
    // A result that a person left on show gets its full time again, and so do the choices after a zero.
    const resultAt = croupier === 'auto' && table.phase === 'result' ? playTime(table, now) : table.resultAt;
    return { ...table, settings: { ...table.settings, croupier }, closesAt, resultAt };
  },
};
