// Reads an exported record. Unknown fields are dropped, and no range here is one that a release may tune.
import * as v from 'valibot';
import { MAX_STAKE } from '../rules/amounts.ts';
import { findPosition } from '../rules/positions.ts';
import { RULE_SET_NAMES } from '../rules/settlement.ts';
import { POCKETS } from '../rules/wheel.ts';
import type { Fault } from '../table/audit.ts';
import type { Change, EventOf, TableEvent } from '../table/events.ts';
import type { BotStyle } from '../table/state.ts';
import { RECORD_FORMAT, RECORD_VERSION } from './answers.ts';

// A message is what was expected, in a notation that needs no translating.
function whole(lowest: number, highest?: number): v.GenericSchema<number> {
  const message = `${lowest}, ${lowest + 1}, …${highest === undefined ? '' : ` ${highest}`}`;
  const within = (value: number): boolean =>
    Number.isSafeInteger(value) && value >= lowest && value <= (highest ?? value);
  return v.pipe(v.number(message), v.check(within, message));
}

const number = v.pipe(v.number(), v.finite('number'));
const instant = v.nullable(number);
const text = v.pipe(v.string(), v.nonEmpty('string'));
const flag = v.boolean();
const chips = whole(1, MAX_STAKE);
const pocket = whole(0, POCKETS.length - 1);
const croupier = v.picklist(['auto', 'human']);
const player = text;
const bet = v.pipe(
  v.string(),
  v.check((id) => findPosition(id) !== undefined, 'position'),
);
const stake = { bet, stake: chips };
const stakes = v.array(v.object(stake));

const settings = v.object({
  rules: v.picklist(RULE_SET_NAMES),
  chips,
  minutes: v.nullable(whole(1)),
  minStake: chips,
  maxStake: v.nullable(chips),
  maxPerDraw: v.nullable(chips),
  croupier,
  wheel: v.picklist(['virtual', 'real']),
  drawSeconds: whole(1),
  autoAdvances: whole(0),
  announced: v.optional(flag, false),
});

const payment = v.object({
  player,
  ...stake,
  blocked: flag,
  outcome: v.picklist(['won', 'lost', 'blocked', 'halved']),
  returned: number,
});

const nothing = v.object({});

const EVENTS: { [Type in TableEvent['type']]: v.GenericSchema<unknown, Omit<EventOf<Type>, 'type'>> } = {
  created: v.object({ code: text, settings }),
  // A style that this release does not know is only ever carried along.
  joined: v.object({
    player,
    name: text,
    seat: whole(0),
    chips,
    bot: v.nullable(text as v.GenericSchema<BotStyle>),
    fresh: v.optional(v.literal(true)),
  }),
  returned: v.object({ player, name: text, seat: whole(0), as: v.optional(text) }),
  leaving: v.object({ player }),
  left: v.object({ player }),
  forgotten: v.object({ players: v.array(player) }),
  renamed: v.object({ player, name: text }),
  claimed: v.object({ member: text }),
  unpaired: nothing,
  advanced: v.object({ player, chips, automatic: flag }),
  repaid: v.object({ player, chips }),
  placed: v.object({
    player,
    stakes: v.pipe(
      stakes,
      // Two rows on one position would each pass under its maximum.
      v.checkItems((row, index, rows) => rows.findIndex((each) => each.bet === row.bet) === index, 'position × 1'),
    ),
  }),
  withdrawn: v.object({ player, placings: whole(1), stakes }),
  readied: v.object({ player, ready: flag }),
  halved: v.object({ player, ...stake, returned: number }),
  kept: v.object({ player, bet }),
  'clock-set': v.object({ endsAt: instant, drawsLeft: v.nullable(whole(0)) }),
  'time-added': v.object({ minutes: whole(1) }),
  opened: v.object({ round: whole(0), closesAt: instant, practice: v.optional(v.literal(true)) }),
  hurried: v.object({ closesAt: number }),
  launched: v.object({ seed: whole(0) }),
  closed: v.object({ number: v.nullable(pocket), restsAt: instant }),
  settled: v.object({ number: pocket, payments: v.array(payment), corrects: v.optional(pocket) }),
  reverted: v.object({ number: pocket }),
  voided: nothing,
  paused: nothing,
  resumed: nothing,
  finishing: nothing,
  finished: nothing,
  restarted: v.object({ chips, rematch: flag }),
  configured: v.object({ reactions: v.optional(flag), locked: v.optional(flag), announced: v.optional(flag) }),
  'croupier-changed': v.object({ croupier, closesAt: instant }),
  arrived: v.object({ spectator: text, name: v.nullable(text) }),
  guessed: v.object({ member: text, colour: v.picklist(['rouge', 'noir']) }),
  queued: v.object({ spectator: text, name: text }),
  unqueued: v.object({ spectator: text }),
};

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
    const type = EVENT_TYPES.find((known) => known === typed.output.type);
    if (!type) return { problem: 'unknown-event', ...place, field: 'type', recorded: typed.output.type };
    const fields = v.safeParse(EVENTS[type], each, FIRST_ISSUE);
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
