// Every event. They are stored, so their shapes are a promise: add types and optional fields, and change none.
// They record amounts, not only causes, so that a later change of rules never rewrites a game.

import { ADJUSTMENTS_EVENTS } from './adjustments/events.ts';
import { BETTING_EVENTS } from './betting/events.ts';
import { GALLERY_EVENTS } from './gallery/events.ts';
import { HALL_EVENTS } from './hall/events.ts';
import { RITUAL_EVENTS } from './ritual/events.ts';
import { SEATING_EVENTS } from './seating/events.ts';
import type { Table } from './state.ts';
import type { ValuesOf } from './values-of.ts';

export const EVENTS = {
  ...BETTING_EVENTS,
  ...GALLERY_EVENTS,
  ...RITUAL_EVENTS,
  ...SEATING_EVENTS,
  ...HALL_EVENTS,
  ...ADJUSTMENTS_EVENTS,
};

type Shapes = typeof EVENTS;
type Events = { [Type in keyof Shapes]: { type: Type } & ValuesOf<Shapes[Type]> };

export type TableEvent = Events[keyof Shapes];
export type EventOf<Type extends keyof Shapes> = Events[Type];

/** For each of these events, the table after it, at table time `now`. */
export type Evolutions<Of> = {
  [Type in keyof Of & keyof Shapes]: (table: Table, event: Events[Type], now: number) => Table;
};

/** What one accepted command did. A table is its list of changes. */
export interface Change {
  readonly version: number;
  /** Table time. */
  readonly time: number;
  readonly events: readonly TableEvent[];
}
