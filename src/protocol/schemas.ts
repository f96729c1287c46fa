// Turns whatever arrives into checked values, or into a refusal that names the field.
import * as v from 'valibot';
import { RULE_SET_NAMES } from '../rules/settlement.ts';
import { POCKETS } from '../rules/wheel.ts';
import type { Command } from '../table/commands.ts';
import { type Refusal, refuse } from '../table/refusal.ts';
import {
  belowMinStake,
  completeSettings,
  MAX_ADDED_MINUTES,
  MAX_PLAYERS,
  RANGES,
  type Settings,
} from '../table/settings.ts';

import type { Greeting } from './frames.ts';

function whole(lowest: number, highest: number): v.GenericSchema<number> {
  const message = `must be a whole number from ${lowest} to ${highest}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(lowest, message), v.maxValue(highest, message));
}

function text(shortest: number, longest: number): v.GenericSchema<string> {
  const message = `must be a string of ${shortest} to ${longest} characters`;
  return v.pipe(v.string(message), v.minLength(shortest, message), v.maxLength(longest, message));
}

function oneOf<const Options extends readonly string[]>(options: Options): v.GenericSchema<Options[number]> {
  return v.picklist(options, `must be one of ${options.join(', ')}`);
}

const id = text(1, 64);
const token = text(1, 128);
const round = whole(0, Number.MAX_SAFE_INTEGER);
const bet = text(0, 200);
const player = text(1, 64);
const name = text(0, 500);
const pocket = whole(0, POCKETS.length - 1);
const flag = v.boolean('must be true or false');
const croupier = oneOf(['auto', 'human']);

function command<const Type extends string, const Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): v.ObjectSchema<Fields & { type: v.LiteralSchema<Type, undefined>; id: typeof id }, undefined> {
  return v.object({ ...fields, type: v.literal(type), id });
}

const COMMANDS = [
  command('bet', { round, bet, stake: whole(1, Number.MAX_SAFE_INTEGER) }),
  command('undo', { round }),
  command('clear', { round }),
  command('repeat', { round }),
  command('ready', { round, ready: v.exactOptional(flag) }),
  command('choose', { round, bet, choice: oneOf(['half', 'leave']) }),
  command('quit', {}),
  command('guess', { round, colour: oneOf(['rouge', 'noir']) }),
  command('queue', { name }),
  command('unqueue', {}),
  command('open', {}),
  command('launch', {}),
  command('close', {}),
  command('result', { number: pocket, inRound: v.exactOptional(round) }),
  command('correct', { number: pocket, inRound: v.exactOptional(round) }),
  command('void', { inRound: v.exactOptional(round) }),
  command('pause', {}),
  command('resume', {}),
  command('finish', {}),
  command('advance', { player, chips: whole(...RANGES.chips) }),
  command('take-back', { player, chips: whole(...RANGES.chips) }),
  command('remove', { player }),
  command('rename', { player, name }),
  command('add-time', { minutes: whole(1, MAX_ADDED_MINUTES) }),
  command('add-bots', { count: whole(1, MAX_PLAYERS) }),
  command('practice', {}),
  command('rematch', {}),
  command('configure', {
    reactions: v.exactOptional(flag),
    locked: v.exactOptional(flag),
    announced: v.exactOptional(flag),
    croupier: v.exactOptional(croupier),
  }),
];

export const COMMAND_TYPES: readonly Command['type'][] = COMMANDS.map(({ entries }) => entries.type.literal);

const Commands = v.variant('type', COMMANDS, `must be one of ${COMMAND_TYPES.join(', ')}`);

const COMMAND_BY_TYPE = new Map<unknown, v.GenericSchema<unknown, Command & { id: string }>>(
  COMMANDS.map((schema) => [schema.entries.type.literal, schema]),
);

// Strict, because a misspelt setting that is ignored would open the wrong game.
const Opening = v.partial(
  v.strictObject({
    rules: oneOf(RULE_SET_NAMES),
    chips: whole(...RANGES.chips),
    minutes: v.nullable(whole(...RANGES.minutes)),
    minStake: whole(...RANGES.minStake),
    maxStake: v.nullable(whole(...RANGES.maxStake)),
    maxPerDraw: v.nullable(whole(...RANGES.maxPerDraw)),
    croupier,
    wheel: oneOf(['virtual', 'real']),
    drawSeconds: whole(...RANGES.drawSeconds),
    autoAdvances: whole(...RANGES.autoAdvances),
    announced: flag,
    bots: whole(0, MAX_PLAYERS),
  }),
);

const Arrival = v.object({ name: v.optional(name, ''), secret: v.optional(token), fresh: v.optional(flag) });

const TicketRequest = v.object({ member: player });

const Claim = v.object({ ticket: token, secret: v.optional(token), holding: v.optional(token) });

const Hello = v.object({
  tokens: v.pipe(v.array(token, 'must be a list'), v.maxLength(2 * MAX_PLAYERS, 'is too long a list')),
  watching: v.optional(flag),
  reactions: v.optional(flag),
});

function invalid(message: string): Refusal {
  return refuse('invalid', { message });
}

export function isJsonObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const MAX_DEPTH = 4;

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((each) => isDeeperThan(depth - 1, each));
}

function check<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output | Refusal {
  if (!isJsonObject(input)) return invalid('A JSON object is expected.');
  if (isDeeperThan(MAX_DEPTH, input)) return invalid(`JSON is nested ${MAX_DEPTH} levels deep at most.`);
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = JSON.stringify(v.getDotPath(issue)?.slice(0, 40));
  if (issue.expected === 'never') return invalid(`${field} is not a known field.`);
  return invalid(issue.input === undefined ? `${field} is missing.` : `${field} ${issue.message}.`);
}

/** `undefined` for text that is not JSON, which every check here then refuses. */
export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

export function checkCommand(input: unknown): (Command & { id: string }) | Refusal {
  // The variant would try each kind in turn. It is left to name the kinds, when the type is none of them.
  return check(COMMAND_BY_TYPE.get(isJsonObject(input) && input.type) ?? Commands, input);
}

export function checkOpening(input: unknown): { settings: Settings; bots: number } | Refusal {
  const opening = check(Opening, input);
  if ('code' in opening) return opening;
  const { bots = 0, ...wanted } = opening;
  const settings = completeSettings(wanted);
  const tooLow = belowMinStake(settings);
  return tooLow ? invalid(`"${tooLow}" is below "minStake", so nobody could bet.`) : { settings, bots };
}

export function checkArrival(input: unknown): { name: string; secret?: string; fresh?: boolean } | Refusal {
  return check(Arrival, input);
}

export function checkTicketRequest(input: unknown): { member: string } | Refusal {
  return check(TicketRequest, input);
}

export function checkClaim(input: unknown): { ticket: string; secret?: string; holding?: string } | Refusal {
  return check(Claim, input);
}

export function checkHello(input: unknown): Greeting | Refusal {
  return check(Hello, input);
}
