// What a stored event's fields may hold. No range here is one that a release may tune.
import * as v from 'valibot';
import { MAX_STAKE } from '../rules/amounts.ts';
import { findPosition } from '../rules/positions.ts';
import { POCKETS } from '../rules/wheel.ts';

/** A message is what was expected, in a notation that needs no translating. */
export function whole(lowest: number, highest?: number): v.GenericSchema<number> {
  const message = `${lowest}, ${lowest + 1}, …${highest === undefined ? '' : ` ${highest}`}`;
  const within = (value: number): boolean =>
    Number.isSafeInteger(value) && value >= lowest && value <= (highest ?? value);
  return v.pipe(v.number(message), v.check(within, message));
}

export function listOf<Item extends v.GenericSchema>(
  item: Item,
  most = Number.POSITIVE_INFINITY,
): v.GenericSchema<unknown, readonly v.InferOutput<Item>[]> {
  return v.pipe(v.array(item), v.maxLength(most, `≤ ${most}`));
}

export const { nullable, optional } = v;
export const number = v.pipe(v.number(), v.finite('number'));
export const instant = v.nullable(number);
export const text = v.pipe(v.string(), v.nonEmpty('string'));
export const flag = v.boolean();
export const onlyIfTrue = v.optional(v.literal(true));
/** Left out for the first. */
export const edition = v.optional(whole(2));
export const chips = whole(1, MAX_STAKE);
export const pocket = whole(0, POCKETS.length - 1);
/** @alias */
export const player = text;
export const bet = v.pipe(
  v.string(),
  v.check((id) => findPosition(id) !== undefined, 'position'),
);
export const wager = { bet, stake: chips };
