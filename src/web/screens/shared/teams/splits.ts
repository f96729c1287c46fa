// The ways in which a long list can become teams, and the one that is offered first.
import { nameKey } from '../../../../table/seating/names.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../../table/settings.ts';
import type { NameList } from '../names/layout.ts';
import type { Candidate } from '../names/name-list.ts';
import { isGroupHeading, isTeamHeading } from '../names/vocabulary.ts';

/** Everybody bets every few draws, and one screen is not passed round too many teams. */
const USUAL_SIZE = 5;
/** What people put in a cell that they cannot fill yet, and a spreadsheet's `#REF!`. */
const BLANK = /^(?:[\s?.–—-]*|#?n\/a|#[a-z/0]+[!?])$/i;

export type Split =
  | { readonly by: 'deal'; readonly count: number }
  | { readonly by: 'column'; readonly column: number }
  | { readonly by: 'none' };

export interface Person extends Candidate {
  /** Their place in the list. */
  readonly index: number;
}

/** How many teams the table can take. */
export interface Bounds {
  readonly least: number;
  readonly most: number;
}

export function boundsFor(seatsTaken: number): Bounds {
  const most = MAX_PLAYERS - seatsTaken;
  return { least: Math.min(most, Math.max(2, MIN_PLAYERS - seatsTaken)), most };
}

export const fits = (count: number, { least, most }: Bounds): boolean => count >= least && count <= most;

export function labelOf({ typed }: Candidate, column: number): string {
  const label = (typed?.[column] ?? '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    // A spreadsheet may write team 2 as `2,00`.
    .replace(/^(\d+)[.,]0+$/, '$1');
  return BLANK.test(label) ? '' : label;
}

/** Accents do not count either, since capitals are often typed without them. */
export const labelKey = (label: string): string => nameKey(label.normalize('NFD').replace(/[\u0300-\u036f]/g, ''));

export function teamsInColumn(people: readonly Person[], column: number): number {
  return new Set(people.flatMap((person) => labelKey(labelOf(person, column)) || [])).size;
}

/** Any column that holds something, but for the only one that makes the names. */
export function teamColumns(list: NameList, picked: readonly number[], people: readonly Person[]): number[] {
  return [...list.columns.keys()].filter(
    (column) => picked.some((other) => other !== column) && teamsInColumn(people, column) > 0,
  );
}

export function dealOf(wanted: number, { least, most }: Bounds): Split {
  return { by: 'deal', count: Math.max(least, Math.min(most, wanted)) };
}

export interface Guess {
  readonly split: Split;
  /** A column of groups that makes too few teams or too many, as a class list's does. */
  readonly unused?: number;
}

export function guessSplit(
  list: NameList,
  columns: readonly number[],
  people: readonly Person[],
  bounds: Bounds,
): Guess {
  const headed = (test: (heading: string) => boolean): number[] =>
    list.isHeaded ? columns.filter((column) => test(list.columns[column] ?? '')) : [];
  const [teams, groups] = [headed(isTeamHeading), headed(isGroupHeading)];
  const usable = (column: number): boolean => fits(teamsInColumn(people, column), bounds);
  const column = teams.find(usable) ?? teams[0] ?? groups.find(usable);
  if (column !== undefined) return { split: { by: 'column', column } };
  return { split: dealOf(Math.round(people.length / USUAL_SIZE), bounds), unused: groups[0] };
}
