import * as v from 'valibot';
import { MAX_STAKE } from '../../rules/amounts.ts';
import { edition, flag, instant, nullable, optional, text, whole } from '../event-fields.ts';
import { SETTINGS, type Setting, type Settings } from '../settings.ts';

/** Every stored game has these. One stored before another setting existed gets its default. */
const FIRST_SETTINGS = 'rules chips minutes minStake maxStake maxPerDraw croupier wheel drawSeconds autoAdvances'.split(
  ' ',
);

function storedValue(setting: Setting): v.GenericSchema {
  if ('among' in setting) return v.picklist(setting.among);
  if ('longest' in setting) return nullable(text);
  if (!('range' in setting)) return flag;
  const figure = whole(Math.min(1, setting.range[0]), MAX_STAKE);
  return setting.mayBeNull ? nullable(figure) : figure;
}

const stored = Object.entries(SETTINGS).map(([name, setting]) => {
  const value = storedValue(setting);
  return [name, FIRST_SETTINGS.includes(name) ? value : optional(value, setting.byDefault)];
});

export const ADJUSTMENTS_EVENTS = {
  created: {
    code: text,
    edition,
    settings: v.object(Object.fromEntries(stored)) as v.GenericSchema as v.GenericSchema<unknown, Settings>,
  },
  /** A `clock-set` follows if the clock has started. */
  'time-added': { minutes: whole(1) },
  configured: {
    reactions: optional(flag),
    locked: optional(flag),
    announced: optional(flag),
    title: optional(nullable(text)),
  },
  'croupier-changed': { croupier: v.picklist(SETTINGS.croupier.among), closesAt: instant },
};
