// The model's own idea of who sits where in a hall, from docs/organiser/rules.md.
import type { EventOf } from '../../src/table/events.ts';
import { demand } from './violation.ts';

const SEATS = 12;

export interface Place {
  readonly table: number;
  readonly seat: number;
}

export function checkPlace(id: string, { table, seat }: Place, taken: readonly Place[], tables: number): void {
  const isFree = !taken.some((each) => each.table === table && each.seat === seat);
  demand(isFree && seat < SEATS && table <= tables, () => `${id} is given seat ${seat} at table ${table}`);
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

/** Nobody above the cut is left out, and nobody below it plays. The tied all play if they fit, or else fill the seats. */
export function checkFinalists({ seats, finalists }: EventOf<'final-called'>, scores: Map<string, number>): void {
  const cut = Math.min(...[...scores.values()].sort((a, b) => b - a).slice(0, seats));
  const above = [...scores].filter(([, score]) => score > cut).map(([id]) => id);
  const eligible = [...scores].filter(([, score]) => score >= cut).map(([id]) => id);
  demand(
    new Set(finalists).size === (eligible.length <= SEATS ? eligible.length : seats) &&
      above.every((id) => finalists.includes(id)) &&
      finalists.every((id) => eligible.includes(id)),
    () => `a final of ${seats} seats [${finalists}], on the scores [${[...scores].join(' ')}]`,
  );
}
