// From a list of people to a seating plan, and from a plan to the commands that carry it out.
import type { HostView } from '../../../protocol/views/host-views.ts';
import type { Command } from '../../../table/commands.ts';
import { guestNamed, isTakenAmong } from '../../../table/seating/name-owners.ts';
import { cleanName, MAX_NAME_LENGTH, nameKey } from '../../../table/seating/names.ts';
import { MAX_IN_HALL, MAX_PLAYERS, MAX_TABLES, MOST_INVITED } from '../../../table/settings.ts';
import type { Guest } from '../../../table/state.ts';
import type { ListedPerson } from '../../game/list/draft.ts';

export type Hall = Pick<HostView, 'freeSeats' | 'tableNames' | 'guests' | 'players' | 'leavers'>;

export const NEW_HALL: Hall = { freeSeats: [MAX_PLAYERS], tableNames: {}, guests: [], players: [], leavers: [] };

type Person = Pick<ListedPerson, 'key' | 'name' | 'group'>;

/** What the organiser asked for, besides the list. */
export interface Wishes {
  readonly tables?: number;
  readonly ignoresGroups?: boolean;
  /** Tables, by a person's key. */
  readonly moves?: Readonly<Record<string, number>>;
}

export type Fault =
  | { readonly cause: 'names' | 'groups'; readonly count: number; readonly most: number }
  | { readonly cause: 'crowded'; readonly table: number; readonly count: number; readonly most: number }
  | { readonly cause: 'taken'; readonly people: readonly Person[] };

export interface Plan {
  readonly tables: number;
  readonly fewestTables: number;
  readonly tableNames: Hall['tableNames'];
  readonly guests: readonly (Guest & { readonly key: string })[];
  /** Nobody is invited while there is one. */
  readonly faults: readonly Fault[];
}

export const numbersTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);
const ALL_TABLES = numbersTo(MAX_TABLES);

/** `3`, `T3`, `Table n° 3`, or `Table 3 : Les Lilas`. */
const NUMBERED = /^(?:table|t)?\s*(?:n[°ºo]?\.?|#)?\s*(\d+)(?:\s*[-–—:·(]\s*(\p{L}.*?)\)?)?$/iu;

function tableIn(group: string): { number?: number; name?: string } {
  const [, digits, name] = NUMBERED.exec(group) ?? [];
  return ALL_TABLES.includes(Number(digits)) ? { number: Number(digits), name } : { name: group };
}

const shortened = (name: string): string =>
  cleanName(name) ??
  `${[...name]
    .slice(0, MAX_NAME_LENGTH - 1)
    .join('')
    .trim()}…`;

/** Each group's table: its number, the one that has its name, or else an unused one. Some get none, past the last. */
function tablesOf(groups: readonly string[], hall: Hall, room: (table: number) => number) {
  const read = groups.map((group) => ({ group, ...tableIn(group) }));
  const tableNames = { ...hall.tableNames };
  const numbers = new Map(read.flatMap(({ group, number }) => (number ? [[group, number] as const] : [])));
  const roomiestFirst = [...ALL_TABLES].sort((a, b) => room(b) - room(a));
  for (const { group, number, name: whole } of read) {
    if (!whole) continue;
    const name = shortened(whole);
    const unused = roomiestFirst.filter((table) => ![...numbers.values()].includes(table));
    const table =
      number ??
      unused.find((each) => nameKey(tableNames[each] ?? '') === nameKey(name)) ??
      unused.find((each) => !tableNames[each]);
    if (!table) continue;
    numbers.set(group, table);
    tableNames[table] = name;
  }
  return { numbers, tableNames };
}

export function planOf(people: readonly Person[], hall: Hall, { moves = {}, ...wishes }: Wishes = {}): Plan {
  const now = hall.freeSeats.length;
  const refused = (fault: Fault): Plan => ({
    tables: now,
    fewestTables: now,
    tableNames: {},
    guests: [],
    faults: [fault],
  });
  if (people.length > MAX_IN_HALL) return refused({ cause: 'names', count: people.length, most: MAX_IN_HALL });

  // Somebody who is already awaited brings their seat with them, so a list can be sent twice.
  const kept = people.map(({ name }) => guestNamed(hall, name)?.table);
  const room = (table: number): number =>
    (hall.freeSeats[table - 1] ?? MAX_PLAYERS) + kept.filter((each) => each === table).length;
  const roomIn = (tables: number): number => numbersTo(tables).reduce((sum, table) => sum + room(table), 0);

  const groups = wishes.ignoresGroups ? [] : [...new Set(people.flatMap(({ group }) => group ?? []))];
  const { numbers, tableNames } = tablesOf(groups, hall, room);
  if (numbers.size < groups.length) return refused({ cause: 'groups', count: groups.length, most: MAX_TABLES });

  const enough = ALL_TABLES.find((tables) => roomIn(tables) >= people.length) ?? MAX_TABLES;
  const fewestTables = Math.max(now, enough, ...numbers.values());
  const dealtTo = numbersTo(Math.max(fewestTables, wishes.tables ?? 0));
  const places = people.map(({ group }, at) => numbers.get(group ?? '') ?? kept[at]);
  const left = (table: number): number => room(table) - places.filter((each) => each === table).length;
  // Moves come after the deal, so that moving one name moves no other.
  const guests = people.map(({ key, name }, at) => {
    const free = dealtTo.map(left);
    places[at] ??= free.indexOf(Math.max(...free)) + 1;
    return { key, name, table: moves[key] ?? places[at] };
  });
  const tables = Math.max(dealtTo.length, ...guests.map(({ table }) => table));

  const seated = [...hall.players, ...hall.leavers.filter(({ bot }) => !bot)];
  const taken = people.filter(({ name }, at) => isTakenAmong([...seated, ...people.slice(0, at)], name));
  const faults: Fault[] =
    taken.length > 0
      ? [{ cause: 'taken', people: taken }]
      : people.length > roomIn(MAX_TABLES)
        ? [{ cause: 'names', count: people.length, most: roomIn(MAX_TABLES) }]
        : numbersTo(tables).flatMap((table) => {
            const count = guests.filter((guest) => guest.table === table).length;
            return count > room(table) ? { cause: 'crowded' as const, table, count, most: room(table) } : [];
          });
  return { tables, fewestTables, tableNames, guests, faults };
}

/** Only what the hall still lacks, so that a plan that stopped halfway can be sent again. */
export function commandsFor({ tables, tableNames, guests }: Plan, hall: Hall): Command[] {
  const missing = guests.filter(({ name, table }) => guestNamed(hall, name)?.table !== table);
  const moved = missing.flatMap(({ name }) => guestNamed(hall, name)?.name ?? []);
  const commands: Command[] = numbersTo(tables - hall.freeSeats.length).map(() => ({ type: 'add-table' }));
  for (const table of numbersTo(tables)) {
    const name = tableNames[table];
    if (name && name !== hall.tableNames[table]) commands.push({ type: 'name-table', table, name });
  }
  if (moved.length > 0) commands.push({ type: 'uninvite', names: moved });
  for (let from = 0; from < missing.length; from += MOST_INVITED) {
    const batch = missing.slice(from, from + MOST_INVITED);
    commands.push({ type: 'invite', guests: batch.map(({ name, table }) => ({ name, table })) });
  }
  return commands;
}
