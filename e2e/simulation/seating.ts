// The model's own idea of who sits where in a hall, from docs/organiser/rules.md.
import { demand } from './violation.ts';

export const SEATS = 12;

export interface Place {
  readonly table: number;
  readonly seat: number;
}

export function checkPlaces(taken: readonly Place[], tables: number): void {
  const names = taken.map(({ table, seat }) => `${table}.${seat}`);
  const allExist = taken.every(({ table, seat }) => seat < SEATS && table <= tables);
  demand(allExist && new Set(names).size === names.length, () => `people sit at [${names}]`);
}

/** The table of a newcomer who picks none. */
export function emptiestTable(taken: readonly Place[], tables: number): number {
  const counts = Array.from({ length: tables }, (_, index) => taken.filter(({ table }) => table === index + 1).length);
  return counts.indexOf(Math.min(...counts)) + 1;
}

interface Sitter {
  readonly id: string;
  readonly bot: boolean;
  readonly since: number;
}

/** A seat is given up only if one is missing for those who wait: by bots first, then by whoever has sat the longest. */
export function checkStandingUp(
  { id, since }: Sitter,
  seated: readonly Sitter[],
  waiting: number,
  tables: number,
): void {
  demand(seated.length + waiting > SEATS * tables, () => `${id} stands up for nobody`);
  const first = seated.find((each) => each.bot || each.since < since);
  demand(!first, () => `${id} stands up before ${first?.id}`);
}
