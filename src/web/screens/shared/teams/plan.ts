// Who would be in which team, before anybody is seated.
import type { Seat } from '../../../../protocol/views/game-view.ts';
import { nameKey } from '../../../../table/seating/names.ts';
import { MAX_PLAYERS } from '../../../../table/settings.ts';
import type { NameList } from '../names/layout.ts';
import type { Candidate } from '../names/name-list.ts';
import {
  type Bounds,
  boundsFor,
  dealOf,
  type Guess,
  guessSplit,
  labelKey,
  labelOf,
  type Person,
  type Split,
  teamColumns,
} from './splits.ts';

export type Seated = Pick<Seat, 'name' | 'members'>;

/** What the organiser changed. */
export interface TeamChoices {
  readonly split?: Split;
  /** A team's key, by place in the list. */
  readonly moves?: Readonly<Record<number, string>>;
  /** By a team's key. */
  readonly names?: Readonly<Record<string, string>>;
}

export interface TeamNaming {
  /** For teams that are dealt. */
  readonly names: readonly string[];
  numbered(label: string): string;
}

export interface Team {
  readonly key: string;
  readonly name: string;
  readonly members: readonly Person[];
}

export interface Plan extends Guess {
  readonly people: readonly Person[];
  readonly bounds: Bounds;
  /** Those that teams could be taken from. */
  readonly columns: readonly number[];
  readonly teams: readonly Team[];
}

/** One at a time, like cards, which parts the brothers and sisters of a sorted list. */
function dealt(people: readonly Person[], count: number, seated: readonly Seated[], naming: TeamNaming): Team[] {
  const taken = new Set(seated.map(({ name }) => nameKey(name)));
  const names = naming.names.filter((name) => !taken.has(nameKey(name))).slice(0, count);
  return names.map((name, turn) => ({ key: name, name, members: people.filter((_, at) => at % count === turn) }));
}

function fromColumn(people: readonly Person[], column: number, naming: TeamNaming): Team[] {
  const teams = new Map<string, Team>();
  for (const person of people) {
    const label = labelOf(person, column);
    const key = labelKey(label);
    // Alone on a podium, `2` would read as a rank.
    const name = teams.get(key)?.name ?? (/^(?:\d+|[a-z])$/i.test(label) ? naming.numbered(label) : label);
    if (key) teams.set(key, { key, name, members: [...(teams.get(key)?.members ?? []), person] });
  }
  return [...teams.values()];
}

function withChoices(teams: readonly Team[], people: readonly Person[], { moves, names }: TeamChoices): Team[] {
  const teamOf = (person: Person): Team | undefined =>
    teams.find(({ key }) => key === moves?.[person.index]) ?? teams.find(({ members }) => members.includes(person));
  return teams
    .map((team) => ({
      key: team.key,
      name: names?.[team.key] ?? team.name,
      members: people.filter((person) => teamOf(person) === team),
    }))
    .filter(({ members }) => members.length > 0);
}

export interface Reading {
  readonly list: NameList;
  /** The columns that make the names. */
  readonly picked: readonly number[];
  readonly candidates: readonly Candidate[];
}

/** Nothing for a list that one table could hold, or for a table that is full. */
export function planTeams(
  { list, picked, candidates }: Reading,
  seated: readonly Seated[],
  choices: TeamChoices,
  naming: TeamNaming,
): Plan | undefined {
  const ticked = candidates.flatMap((each, index) => (each.ticked ? [{ ...each, name: each.name.trim(), index }] : []));
  if (ticked.length <= MAX_PLAYERS || seated.length >= MAX_PLAYERS) return undefined;
  const people = ticked.filter(({ name }) => name);
  const bounds = boundsFor(seated.length);
  const columns = teamColumns(list, picked, people);
  const chosen = choices.split;
  const stands = chosen && (chosen.by !== 'column' || columns.includes(chosen.column));
  const { split, unused }: Guess = stands
    ? { split: chosen.by === 'deal' ? dealOf(chosen.count, bounds) : chosen }
    : guessSplit(list, columns, people, bounds);
  const plan = { people, bounds, columns, split, unused };
  if (split.by === 'none') return { ...plan, teams: [] };
  const teams =
    split.by === 'deal' ? dealt(people, split.count, seated, naming) : fromColumn(people, split.column, naming);
  return { ...plan, teams: withChoices(teams, people, choices) };
}
