// Where recorded events differ from those that the rules give, leaving out what a release may tune.
import type { TableEvent } from '../../table/events.ts';
import type { Payment } from '../../table/state.ts';

export interface Difference {
  /** The event's index in its change. */
  readonly index: number;
  /** A path in the event, such as `payments.2.returned`. Empty for the whole event. */
  readonly field: string;
  /** `undefined` where there is nothing. */
  readonly recorded: unknown;
  readonly expected: unknown;
  /** Whose stake the field belongs to, and on what. */
  readonly player?: string;
  readonly bet?: string;
}

type Place = Omit<Difference, 'recorded' | 'expected'>;
type Fields = Record<string, unknown>;

const TAKEN_AS_RECORDED = new Set(['closesAt', 'restsAt', 'until', 'name', 'bot', 'members']);

function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

function keysToCompare(recorded: Fields, expected: Fields): string[] {
  if (Array.isArray(recorded) && Array.isArray(expected)) {
    return Object.keys(recorded.length > expected.length ? recorded : expected);
  }
  // The record's own fields, since it cannot have those that a later release adds.
  return [...new Set([...Object.keys(recorded), 'corrects', 'table'])].filter((key) => !TAKEN_AS_RECORDED.has(key));
}

function compare(recorded: unknown, expected: unknown, place: Place): Difference[] {
  if (!hasFields(recorded) || !hasFields(expected) || recorded.type !== expected.type) {
    return recorded === expected ? [] : [{ ...place, recorded, expected }];
  }
  const { player = place.player, bet = place.bet } = recorded as Partial<Place>;
  return keysToCompare(recorded, expected).flatMap((key) =>
    compare(recorded[key], expected[key], {
      ...place,
      player,
      bet,
      field: place.field ? `${place.field}.${key}` : key,
    }),
  );
}

function rowOf({ player, bet, blocked }: Payment): string {
  return `${player} ${bet} ${blocked}`;
}

/** The order of payments does not matter, so they are compared in the record's. One that it lacks goes last. */
function inRecordedOrder(expected: TableEvent, recorded: TableEvent | undefined): TableEvent {
  if (expected.type !== 'settled' || recorded?.type !== 'settled') return expected;
  const places = new Map(recorded.payments.map((payment, index) => [rowOf(payment), index]));
  const placeOf = (payment: Payment): number => places.get(rowOf(payment)) ?? recorded.payments.length;
  return { ...expected, payments: [...expected.payments].sort((a, b) => placeOf(a) - placeOf(b)) };
}

/** A release may tune when the last three draws begin, so the record's own clock events are trusted. */
function withRecordedClock(decided: readonly TableEvent[], recorded: readonly TableEvent[]): TableEvent[] {
  const events: TableEvent[] = decided.filter(({ type }) => type !== 'clock-set');
  const index = recorded.findIndex(({ type }) => type === 'clock-set');
  const clock = recorded[index];
  if (clock && events.some(({ type }) => type === 'opened' || type === 'time-added')) events.splice(index, 0, clock);
  return events;
}

export function differences(recorded: readonly TableEvent[], decided: readonly TableEvent[]): Difference[] {
  const expected = withRecordedClock(decided, recorded).map((event, index) => inRecordedOrder(event, recorded[index]));
  return Array.from({ length: Math.max(recorded.length, expected.length) }, (_, index) =>
    compare(recorded[index], expected[index], { index, field: '' }),
  ).flat();
}
