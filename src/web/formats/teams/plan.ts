// Who would be in which team, before anybody is seated.
import type { Seat } from '../../../protocol/views/game-view.ts';
import { cleanName, nameKey } from '../../../table/seating/names.ts';
import { MAX_MEMBERS, MAX_PLAYERS, MIN_PLAYERS } from '../../../table/settings.ts';
import { type ListedPerson, nameCounter } from '../../game/list/draft.ts';

/** Everybody bets every few draws, and one screen is not passed round too many teams. */
const USUAL_SIZE = 5;

type Seated = Pick<Seat, 'id' | 'name' | 'members'>;
/** A team's key, by a person's. */
type Places = Readonly<Record<string, string>>;

/** `groups` are the list's own, `join` is for the teams that are seated, and `none` gives a seat each. */
export type Split = { readonly by: 'deal'; readonly count: number } | { readonly by: 'groups' | 'join' | 'none' };

/** It is kept, so that one name more or less moves nobody else. */
interface Deal {
  readonly keys: readonly string[];
  readonly places: Places;
  /** The list had groups already, which made no teams. */
  readonly hadGroups: boolean;
}

export interface TeamChoices {
  readonly split?: Split;
  readonly deal?: Deal;
  readonly moves?: Places;
  /** By a team's key. */
  readonly names?: Readonly<Record<string, string>>;
}

interface Naming {
  /** For teams that are dealt. */
  readonly names: readonly string[];
  numbered(label: string): string;
}

export interface Team {
  readonly key: string;
  readonly name: string;
  /** Its seat, if it has one already. Its `members` are then the newcomers. */
  readonly seat?: Seated;
  readonly members: readonly ListedPerson[];
}

export interface Plan {
  readonly people: readonly ListedPerson[];
  readonly split: Split;
  readonly splits: readonly Split[];
  readonly free: number;
  /** How many groups the list has. */
  readonly groups: number;
  /** With those that nobody goes to. */
  readonly offered: readonly Team[];
  readonly teams: readonly Team[];
  readonly deal?: Deal;
}

/** Each goes to the smallest team, which also parts the brothers and sisters of a sorted list. */
function spread(people: readonly ListedPerson[], teams: readonly Team[], given: Places): Places {
  const sizes = new Map(teams.map(({ key, seat }) => [key, seat?.members?.length ?? 0]));
  const places: Record<string, string> = {};
  function place(person: string, team = ''): void {
    places[person] = team;
    sizes.set(team, (sizes.get(team) ?? 0) + 1);
  }
  for (const { key } of people) if (sizes.has(given[key] ?? '')) place(key, given[key]);
  for (const { key } of people) if (!places[key]) place(key, [...sizes].sort(([, a], [, b]) => a - b)[0]?.[0]);
  return places;
}

function groupsOf(people: readonly ListedPerson[], naming: Naming): Team[] {
  const labels = new Map(people.flatMap(({ groupKey, group }) => (groupKey && group ? [[groupKey, group]] : [])));
  // Alone on a podium, `2` would read as a rank.
  const nameOf = (label: string): string => (/^(?:\d+|[a-z])$/i.test(label) ? naming.numbered(label) : label);
  return [...labels].map(([key, label]) => ({ key, name: nameOf(label), members: [] }));
}

/** A deal holds until most of its people have gone, or the organiser shows where their groups are. */
function holds({ places, hadGroups }: Deal, list: readonly ListedPerson[]): boolean {
  const dealt = list.filter(({ key }) => key in places);
  return dealt.length * 2 > Object.keys(places).length && (hadGroups || dealt.every(({ group }) => !group));
}

/** Nothing when a seat each is the only way. */
export function planTeams(
  list: readonly ListedPerson[],
  seated: readonly Seated[],
  choices: TeamChoices,
  naming: Naming,
): Plan | undefined {
  const people = list.filter(({ ticked }) => ticked);
  const free = Math.max(0, MAX_PLAYERS - seated.length);
  const least = Math.min(free, Math.max(2, MIN_PLAYERS - seated.length));
  const isLong = people.length > MAX_PLAYERS && free > 0;
  const groups = groupsOf(people, naming);
  const seats = seated.flatMap((seat): Team[] =>
    seat.members ? [{ key: seat.id, name: seat.name, seat, members: [] }] : [],
  );
  const seatFor = (group?: Team): Team | undefined =>
    seats.find(({ name }) => nameKey(name) === nameKey(group?.name ?? ''));
  const counts = isLong ? [...Array(free + 1).keys()].slice(least) : [];
  const splits: Split[] = [
    ...(seats.length > 0 ? [{ by: 'join' } as const] : []),
    ...(groups.length > 0 && free > 0 ? [{ by: 'groups' } as const] : []),
    ...counts.map((count) => ({ by: 'deal', count }) as const),
    { by: 'none' },
  ];
  if (people.length === 0 || splits.length === 1) return undefined;
  const kept = choices.deal && holds(choices.deal, list) ? choices.deal : undefined;

  function likelySplit(): Split {
    if (kept && isLong) return { by: 'deal', count: kept.keys.length };
    // A class or a table makes a team only when there are too many people for a seat each.
    const areTeams = people.some(({ groupKind }) => groupKind === 'team' || groupKind === 'other');
    const fewest = areTeams ? Math.min(2, least) : least;
    const fit = groups.length >= fewest && groups.length <= free && !groups.some(seatFor);
    if (fit && (areTeams || isLong)) return { by: 'groups' };
    if (seats.length > 0) return { by: 'join' };
    return isLong ? { by: 'deal', count: Math.round(people.length / USUAL_SIZE) } : { by: 'none' };
  }

  const chosen = choices.split && splits.some(({ by }) => by === choices.split?.by) ? choices.split : likelySplit();
  const split = chosen.by === 'deal' ? { ...chosen, count: Math.max(least, Math.min(free, chosen.count)) } : chosen;

  function planWith(teams: readonly Team[], places: Places): Plan {
    const moved = (key: string): string | undefined =>
      teams.find((team) => team.key === choices.moves?.[key])?.key ?? places[key];
    const offered = teams.map((team) => ({
      ...team,
      name: choices.names?.[team.key] ?? team.name,
      members: people.filter(({ key }) => moved(key) === team.key),
    }));
    return {
      people,
      split,
      splits,
      free,
      groups: groups.length,
      offered,
      teams: offered.filter(({ members }) => members.length > 0),
    };
  }

  const placesBy = (teamOf: (group?: Team) => Team | undefined): Places =>
    Object.fromEntries(
      people.map(({ key, groupKey }) => [key, teamOf(groups.find((group) => group.key === groupKey))?.key ?? '']),
    );
  if (split.by === 'groups')
    return planWith(
      groups,
      placesBy((group) => group),
    );
  if (split.by === 'join') return planWith(seats, spread(people, seats, placesBy(seatFor)));
  if (split.by !== 'deal') return planWith([], {});

  const before = kept?.keys.length === split.count ? kept : undefined;
  const isTaken = nameCounter(seated.map(({ name }) => name));
  const keys = before?.keys ?? naming.names.filter((name) => !isTaken(name)).slice(0, split.count);
  const teams = keys.map((key) => ({ key, name: key, members: [] }));
  const places = spread(people, teams, before ? { ...before.places, ...choices.moves } : {});
  // Whoever is unticked finds their team again.
  const unticked = list.flatMap(({ key, ticked }) =>
    !ticked && before?.places[key] ? [[key, before.places[key]]] : [],
  );
  const deal = { keys, places: { ...places, ...Object.fromEntries(unticked) }, hadGroups: groups.length > 0 };
  return { ...planWith(teams, places), deal };
}

/** What must be mended before teams are seated. */
export interface Fault {
  readonly cause: 'count' | 'no-team' | 'seated' | 'team-name' | 'team-taken' | 'crowded';
  /** The people or the teams at fault. */
  readonly about: readonly { readonly key: string; readonly name: string }[];
}

export function faultsOf({ split, people, teams, free }: Plan, seated: readonly Seated[]): Fault[] {
  if (split.by === 'none') return [];
  const fresh = teams.filter(({ seat }) => !seat);
  const atTable = nameCounter(seated.flatMap(({ name, members }) => members ?? [name]));
  const onSeats = nameCounter([...seated, ...fresh].map(({ name }) => name));
  const placed = new Set(teams.flatMap(({ members }) => members));
  const faults: Fault[] = [
    { cause: 'count', about: fresh.length > free ? fresh : [] },
    { cause: 'no-team', about: people.filter((person) => !placed.has(person)) },
    { cause: 'seated', about: people.filter(({ name }) => atTable(name) > 0) },
    { cause: 'team-name', about: fresh.filter(({ name }) => cleanName(name) === null) },
    { cause: 'team-taken', about: fresh.filter(({ name }) => onSeats(name) > 1) },
    {
      cause: 'crowded',
      about: teams.filter(({ members, seat }) => members.length + (seat?.members?.length ?? 0) > MAX_MEMBERS),
    },
  ];
  return faults.filter(({ about }) => about.length > 0);
}
