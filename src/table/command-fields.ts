// What a command's fields may hold. A message finishes a sentence that starts with the field's name.
import * as v from 'valibot';
import { POCKETS } from '../rules/wheel.ts';
import { cleanText, isBlank } from './seating/names.ts';
import { RANGES, SETTINGS } from './settings.ts';

const TITLE = `must be null, or a string of up to ${SETTINGS.title.longest} characters`;

export function whole(lowest: number, highest: number): v.GenericSchema<number> {
  const message = `must be a whole number from ${lowest} to ${highest}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(lowest, message), v.maxValue(highest, message));
}

export function text(shortest: number, longest: number): v.GenericSchema<string> {
  const message = `must be a string of ${shortest} to ${longest} characters`;
  return v.pipe(v.string(message), v.minLength(shortest, message), v.maxLength(longest, message));
}

export function oneOf<const Options extends readonly string[]>(options: Options): v.GenericSchema<Options[number]> {
  return v.picklist(options, `must be one of ${options.join(', ')}`);
}

export function listOf<Item>(item: v.GenericSchema<Item>, longest: number): v.GenericSchema<readonly Item[]> {
  const message = `must be a list of 1 to ${longest}`;
  return v.pipe(v.array(item, message), v.minLength(1, message), v.maxLength(longest, message)) as v.GenericSchema<
    Item[]
  >;
}

export const round = whole(0, Number.MAX_SAFE_INTEGER);
export const player = text(1, 64);
export const name = text(0, 500);
export const chips = whole(...RANGES.chips);
const AMOUNT = 'must be a multiple of 0.5';
export const amount: v.GenericSchema<number> = v.pipe(
  v.number(AMOUNT),
  v.check((figure) => Number.isSafeInteger(2 * figure), AMOUNT),
);
export const pocket = whole(0, POCKETS.length - 1);
export const tableNumber = whole(...RANGES.tables);
export const flag = v.boolean('must be true or false');
/** As it is kept and shown. A blank one is none. */
export const title: v.GenericSchema<string | null> = v.nullable(
  v.pipe(
    v.string(TITLE),
    v.check((typed) => isBlank(typed) || cleanText(typed, SETTINGS.title.longest) !== null, TITLE),
    v.transform((typed) => cleanText(typed, SETTINGS.title.longest)),
  ),
);
export const optional = v.exactOptional;
