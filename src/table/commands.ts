// Every command. A phone imports only the types from here, and so receives no validator.
import { ADJUSTMENTS_COMMANDS } from './adjustments/commands.ts';
import { BETTING_COMMANDS } from './betting/commands.ts';
import type { ROOM } from './context.ts';
import { GALLERY_COMMANDS } from './gallery/commands.ts';
import { HALL_COMMANDS } from './hall/commands.ts';
import { RITUAL_COMMANDS } from './ritual/commands.ts';
import { SEATING_COMMANDS } from './seating/commands.ts';
import type { ValuesOf } from './values-of.ts';

export const COMMANDS = {
  ...BETTING_COMMANDS,
  ...GALLERY_COMMANDS,
  ...RITUAL_COMMANDS,
  ...SEATING_COMMANDS,
  ...HALL_COMMANDS,
  ...ADJUSTMENTS_COMMANDS,
};

type Rules = typeof COMMANDS;
type Commands = { [Type in keyof Rules]: { type: Type } & ValuesOf<Rules[Type]['fields']> };

export type AnyCommand = Commands[keyof Rules];
export type CommandOf<Type extends keyof Rules> = Commands[Type];
/** What may arrive over the wire. */
export type Command = {
  [Type in keyof Rules]: Rules[Type]['from'] extends typeof ROOM ? never : Commands[Type];
}[keyof Rules];
