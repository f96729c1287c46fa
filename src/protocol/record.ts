// Reads an exported record and audits it, one change at a time. Unknown fields are dropped.
import * as v from 'valibot';
import { type Audit, Auditor, type Fault } from '../analysis/audit/audit.ts';
import { number, text, whole } from '../table/event-fields.ts';
import { type Change, EVENTS, type TableEvent } from '../table/events.ts';
import { RECORD_FORMAT, RECORD_VERSION } from './answers.ts';
import { RECORD_LIMITS, type RecordProblem, UnreadableRecord } from './record-limits.ts';
import { RecordParser } from './record-parser.ts';

const EVENT_BY_TYPE = new Map(
  Object.entries<v.ObjectEntries>(EVENTS).map(([type, fields]) => [type, v.object(fields)]),
);

const AnyChange = v.object({ version: number, time: number, events: v.array(v.unknown()) });
const AnyEvent = v.looseObject({ type: v.string() });
const Header = v.object({ format: v.literal(RECORD_FORMAT), formatVersion: whole(1) });
const Body = v.object({ code: text, changes: v.array(v.unknown()) });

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

export function readChange(input: unknown, version: number): Change | Fault {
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

const isNewer = (heading: unknown): boolean => v.is(Header, heading) && heading.formatVersion > RECORD_VERSION;

/** `keep` is given each change up to the first fault. It rejects only if the stream does. */
export async function auditRecord(
  bytes: ReadableStream<Uint8Array>,
  keep?: (change: Change) => void,
): Promise<Audit | RecordProblem> {
  const auditor = new Auditor();
  let count = 0;
  const parser = new RecordParser((input) => {
    count += 1;
    if (auditor.fault) return;
    const change = readChange(input, count);
    auditor.take(change);
    if (auditor.table.games.length > RECORD_LIMITS.games) throw new UnreadableRecord('too-large');
    if (!auditor.fault && 'events' in change) keep?.(change);
  });
  try {
    await parser.read(bytes);
  } catch (error) {
    if (!(error instanceof UnreadableRecord)) throw error;
    return isNewer(parser.heading) ? 'newer' : error.problem;
  }
  const { heading } = parser;
  if (isNewer(heading)) return 'newer';
  return v.is(Header, heading) && v.is(Body, heading) && count > 0 ? auditor.report(heading.code) : 'not-a-record';
}
