// Turns whatever arrives into checked values, or into a refusal that names the field.
import * as v from 'valibot';
import { chips, flag, name, oneOf, player, tableNumber, text, title, whole } from '../table/command-fields.ts';
import { COMMANDS, type Command } from '../table/commands.ts';
import { ROOM } from '../table/context.ts';
import { formatOf } from '../table/format.ts';
import { type Refusal, refuse } from '../table/refusal.ts';
import { fitsActs } from '../table/ritual/acts.ts';
import {
  belowMinStake,
  completeSettings,
  MAX_IN_HALL,
  MAX_PLAYERS,
  SETTINGS,
  type Setting,
  type Settings,
} from '../table/settings.ts';
import { type Greeting, SCREENS } from './frames.ts';

const id = text(1, 64);
const token = text(1, 128);

const COMMAND_BY_TYPE = new Map<unknown, v.GenericSchema>(
  Object.entries(COMMANDS)
    .filter(([, { from }]) => from !== ROOM)
    .map(([type, { fields }]) => [type, v.object({ ...fields, type: v.literal(type), id })]),
);

export const COMMAND_TYPES = [...COMMAND_BY_TYPE.keys()] as readonly Command['type'][];

/** It only ever fails, and names the types. */
const UnknownCommand = v.object({ type: oneOf(COMMAND_TYPES) });

function settingValue(setting: Setting): v.GenericSchema {
  if ('among' in setting) return oneOf(setting.among);
  if ('longest' in setting) return title;
  if (!('range' in setting)) return flag;
  return setting.mayBeNull ? v.nullable(whole(...setting.range)) : whole(...setting.range);
}

const settingFields = Object.fromEntries(
  Object.entries(SETTINGS).map(([key, setting]) => [key, settingValue(setting)]),
);

// Strict, because a misspelt setting that is ignored would open the wrong game.
const Opening = v.partial(v.strictObject({ ...settingFields, bots: whole(0, MAX_IN_HALL) }));

const Arrival = v.object({
  name: v.optional(name, ''),
  secret: v.optional(token),
  holding: v.optional(token),
  fresh: v.optional(flag),
  table: v.optional(tableNumber),
  chips: v.optional(chips),
});

const TicketRequest = v.object({ member: player });

const Claim = v.object({ ticket: token, secret: v.optional(token), holding: v.optional(token) });

const Hello = v.object({
  tokens: v.pipe(v.array(token, 'must be a list'), v.maxLength(MAX_IN_HALL + MAX_PLAYERS, 'is too long a list')),
  watching: v.optional(flag),
  reactions: v.optional(flag),
  screen: v.optional(v.picklist(SCREENS, `must be one of ${SCREENS.join(', ')}`)),
  wholeTapis: v.optional(flag),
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
  const schema = COMMAND_BY_TYPE.get(isJsonObject(input) && input.type) ?? UnknownCommand;
  return check(schema as v.GenericSchema<unknown, Command & { id: string }>, input);
}

export function checkOpening(input: unknown): { settings: Settings; bots: number } | Refusal {
  const opening = check(Opening, input);
  if ('code' in opening) return opening;
  const { bots = 0, ...wanted } = opening;
  const settings = completeSettings(wanted);
  if (settings.tables > 1 && !formatOf({ settings }).allows.moreTables)
    return invalid('A stand has one table: "tables" must be 1.');
  if (!fitsActs(settings))
    return invalid('Several "acts" need a clock, or "draws" enough for one each and three in the last.');
  const seats = settings.tables * MAX_PLAYERS;
  if (bots > seats) return invalid(`"bots" must be a whole number from 0 to ${seats}.`);
  const tooLow = belowMinStake(settings);
  return tooLow ? invalid(`"${tooLow}" is below "minStake", so nobody could bet.`) : { settings, bots };
}

export function checkArrival(input: unknown): v.InferOutput<typeof Arrival> | Refusal {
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
