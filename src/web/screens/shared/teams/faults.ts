// What must be mended before teams are seated.
import { cleanName, MAX_NAME_LENGTH, nameKey } from '../../../../table/seating/names.ts';
import { MAX_MEMBERS } from '../../../../table/seating/teams.ts';
import type { Plan, Seated, Team } from './plan.ts';
import { fits, type Person } from './splits.ts';

export interface Fault {
  readonly cause: 'count' | 'no-team' | 'twice' | 'seated' | 'bad-name' | 'team-name' | 'team-taken' | 'crowded';
  /** The people or the teams at fault. */
  readonly about: readonly (Person | Team)[];
  readonly limit: number;
}

/** Tells how many times a name is among these. */
function counter(names: readonly string[]): (name: string) => number {
  const counts = new Map<string, number>();
  for (const key of names.map(nameKey)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (name) => counts.get(nameKey(name)) ?? 0;
}

export function faultsOf({ split, people, teams, bounds }: Plan, seated: readonly Seated[]): Fault[] {
  if (split.by === 'none') return [];
  const inList = counter(people.map(({ name }) => name));
  const atTable = counter(seated.flatMap(({ name, members }) => members ?? [name]));
  const onSeats = counter([...seated, ...teams].map(({ name }) => name));
  const placed = new Set(teams.flatMap(({ members }) => members));
  const isBad = ({ name }: Person | Team): boolean => cleanName(name) === null;
  const fault = (cause: Fault['cause'], about: Fault['about'], limit = MAX_NAME_LENGTH): Fault[] =>
    about.length > 0 ? [{ cause, about, limit }] : [];
  const teamless = people.filter((person) => !placed.has(person));
  const twice = people.filter(({ name }) => inList(name) > 1);
  const back = people.filter(({ name }) => atTable(name) > 0);
  const taken = teams.filter(({ name }) => onSeats(name) > 1);
  const crowded = teams.filter(({ members }) => members.length > MAX_MEMBERS);
  return [
    ...fault('count', fits(teams.length, bounds) ? [] : teams),
    ...fault('no-team', teamless),
    ...fault('twice', twice),
    ...fault('seated', back),
    ...fault('bad-name', people.filter(isBad)),
    ...fault('team-name', teams.filter(isBad)),
    ...fault('team-taken', taken),
    ...fault('crowded', crowded, MAX_MEMBERS),
  ];
}
