import { ADJUSTMENTS_EVOLUTIONS } from './adjustments/evolve.ts';
import { BETTING_EVOLUTIONS } from './betting/evolve.ts';
import type { Change, EVENTS, Evolutions, TableEvent } from './events.ts';
import { GALLERY_EVOLUTIONS } from './gallery/evolve.ts';
import { HALL_EVOLUTIONS } from './hall/evolve.ts';
import { RITUAL_EVOLUTIONS } from './ritual/evolve.ts';
import { SEATING_EVOLUTIONS } from './seating/evolve.ts';
import { DEFAULT_SETTINGS } from './settings.ts';
import { emptyTable, type Table } from './state.ts';

const EVOLUTIONS: Evolutions<typeof EVENTS> = {
  ...BETTING_EVOLUTIONS,
  ...GALLERY_EVOLUTIONS,
  ...RITUAL_EVOLUTIONS,
  ...SEATING_EVOLUTIONS,
  ...HALL_EVOLUTIONS,
  ...ADJUSTMENTS_EVOLUTIONS,
};

/** The table after one event, at table time `now`. It checks nothing: `decide` has. */
export function evolve(table: Table, event: TableEvent, now: number): Table {
  if (!Object.hasOwn(EVOLUTIONS, event.type)) throw new Error(`Unknown event ${JSON.stringify(event)}`);
  const evolveBy = EVOLUTIONS[event.type] as (table: Table, event: TableEvent, now: number) => Table;
  return evolveBy(table, event, now);
}

export function evolveAll(table: Table, events: readonly TableEvent[], now: number): Table {
  return events.reduce((next, event) => evolve(next, event, now), table);
}

/** Chains steps that each need the table as the one before left it. */
export function inTurn(table: Table, now: number, ...steps: ((table: Table) => readonly TableEvent[])[]): TableEvent[] {
  let next = table;
  return steps.flatMap((step) => {
    const events = step(next);
    next = evolveAll(next, events, now);
    return events;
  });
}

export function applyChange(table: Table, { version, time, events }: Change): Table {
  return { ...evolveAll(table, events, time), version };
}

/** What the first change of a log is applied to. */
export const NO_TABLE: Table = emptyTable('', DEFAULT_SETTINGS);
