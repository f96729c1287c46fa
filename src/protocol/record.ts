// Reads an exported record. Unknown fields are dropped.
import * as v from 'valibot';
import type { Fault } from '../analysis/audit/audit.ts';
import { number, text, whole } from '../table/event-fields.ts';
import { type Change, EVENTS, type TableEvent } from '../table/events.ts';
import { RECORD_FORMAT, RECORD_VERSION } from './answers.ts';

const EVENT_BY_TYPE = new Map(
  Object.entries<v.ObjectEntries>(EVENTS).map(([type, fields]) => [type, v.object(fields)]),
);

export const EVENT_TYPES = Object.keys(EVENTS) as readonly TableEvent['type'][];

const AnyChange = v.object({ version: number, time: number, events: v.array(v.unknown()) });
const AnyEvent = v.looseObject({ type: v.string() });
const Header = v.object({ format: v.literal(RECORD_FORMAT), formatVersion: whole(1) });
const Body = v.object({ code: text, changes: v.pipe(v.array(v.unknown()), v.nonEmpty()) });

const FIRST_ISSUE: v.Config<v.BaseIssue<unknown>> = { abortEarly: true, message: ({ expected }) => expected ?? '' };

function malformed(place: Pick<Fault, 'version' | 'event' | 'type'>, issue: v.BaseIssue<unknown>): Fault {
  return {
    problem: 'malformed',
    ...place,
    field: v.getDotPath(issue) ?? '',
    recorded: issue.input,
    expected: issue.message,
  };
}

function readChange(input: unknown, version: number): Change | Fault {
  const change = v.safeParse(AnyChange, input, FIRST_ISSUE);
  if (!change.success) return malformed({ version }, change.issues[0]);
  const events: TableEvent[] = [];
  for (const each of change.output.events) {
    const place = { version, event: events.length + 1 };
    const typed = v.safeParse(AnyEvent, each, FIRST_ISSUE);
    if (!typed.success) return malformed(place, typed.issues[0]);
    const { type } = typed.output;
    const schema = EVENT_BY_TYPE.get(type);
    if (!schema) return { problem: 'unknown-event', ...place, field: 'type', recorded: type };
    const fields = v.safeParse(schema, each, FIRST_ISSUE);
    if (!fields.success) return malformed({ ...place, type }, fields.issues[0]);
    events.push({ type, ...fields.output } as TableEvent);
  }
  return { ...change.output, events };
}

export interface ReadRecord {
  readonly code: string;
  readonly changes: readonly (Change | Fault)[];
}

export function readRecord(input: unknown): ReadRecord | 'not-a-record' | 'newer' {
  if (!v.is(Header, input)) return 'not-a-record';
  if (input.formatVersion > RECORD_VERSION) return 'newer';
  if (!v.is(Body, input)) return 'not-a-record';
  return { code: input.code, changes: input.changes.map((change, index) => readChange(change, index + 1)) };
}
