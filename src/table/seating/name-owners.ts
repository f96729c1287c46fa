// Whose a name is. It belongs to its player for the whole game, seated or not.
import unhomoglyph from 'unhomoglyph';
import { formatOf } from '../format.ts';
import { seatHolderOf, seatHoldersOf } from '../hall/main-game.ts';
import { leaverOf, leaversOf } from '../queries.ts';
import { type Refusal, refuse } from '../refusal.ts';
import type { Guest, KeptPlace, Player, Table } from '../state.ts';
import { bareName, cleanName, MAX_NAME_LENGTH, nameKey } from './names.ts';

interface Named {
  readonly id?: string;
  readonly name: string | null;
}

/**
 * Two names are the same if any of these is: as typed, with other alphabets' lookalikes read as Latin letters, and
 * as drawn. The last keeps its case, or the `I` that passes for an `l` would make ELIA and ELLA one person.
 */
function looksOf(name: string): string[] {
  return [nameKey(name), nameKey(name.replace(/[^ -~]+/g, unhomoglyph)), unhomoglyph(bareName(name))];
}

/** A cache: each name is compared with a whole hall's and queue's. */
const looks = new WeakMap<Named, string[]>();

function bearing(name: string): (person: Named) => boolean {
  const wanted = looksOf(name);
  return (person) => {
    const own = looks.get(person) ?? looksOf(person.name ?? '');
    looks.set(person, own);
    return own.some((look, index) => look === wanted[index]);
  };
}

const CROUPIERS: readonly Named[] = ['Croupier', 'Le croupier', 'The croupier', 'Croupière', 'La croupière'].map(
  (name) => ({ name }),
);

/** Who sat under this name, of those who have left. */
export function leaverNamed<Who extends Named & Pick<Player, 'bot'>>(
  leavers: readonly Who[],
  name: string,
): Who | undefined {
  return leavers
    .filter(({ bot }) => !bot)
    .filter(bearing(name))
    .at(-1);
}

export function guestNamed({ guests }: Pick<Table, 'guests'>, name: string): Guest | undefined {
  return guests.find(bearing(name));
}

/** Whether it is the name of one of these people, or the croupier's. */
export function isTakenAmong(people: readonly Named[], name: string): boolean {
  return [...CROUPIERS, ...people].some(bearing(name));
}

function ownerOf(table: Table, name: string, except?: string): Named | undefined {
  const queued = new Set(table.queue);
  const waiting = queued.size === 0 ? [] : table.gallery.filter(({ id }) => queued.has(id));
  const leavers = leaversOf(table).filter(({ bot }) => !bot);
  const others: Named[] = [...CROUPIERS, ...seatHoldersOf(table), ...waiting, ...table.guests, ...leavers.reverse()];
  return others.filter(({ id }) => id === undefined || id !== except).find(bearing(name));
}

export function nameIsTaken(table: Table, name: string): boolean {
  return ownerOf(table, name) !== undefined;
}

/** The person that a device can be, or become again. A fresh start under their name takes that from a leaver. */
export function personOf(table: Table, id: string | undefined): KeptPlace | undefined {
  const leaver = leaverOf(table, id);
  const person = seatHolderOf(table, id) ?? (leaver && ownerOf(table, leaver.name)?.id === id ? leaver : undefined);
  return person?.bot ? undefined : person;
}

/** The same, if they may ask for the seat. A leaver has none once the game is over, and a stand seats them anew. */
export function askableOf(table: Table, id: string): KeptPlace | undefined {
  const isGone = !seatHolderOf(table, id) && (formatOf(table).ownChips || table.phase === 'finished');
  return isGone ? undefined : personOf(table, id);
}

export function nameTaken(table: Table, owner: string): Refusal {
  const seat = askableOf(table, owner);
  return refuse('name-taken', seat && { seat: { player: seat.id, name: seat.name } });
}

export function checkName(typed: string): string | Refusal {
  const name = cleanName(typed);
  if (name === null) {
    const message = `A name has from 1 to ${MAX_NAME_LENGTH} visible characters.`;
    return refuse('bad-name', { limit: MAX_NAME_LENGTH, message });
  }
  return name;
}

/** A name that is nobody's, or only that of `except`. */
export function checkFreeName(table: Table, typed: string, except?: string): string | Refusal {
  const name = checkName(typed);
  const owner = typeof name === 'string' && ownerOf(table, name, except);
  return owner ? nameTaken(table, owner.id ?? '') : name;
}
