// Whom a room waits for. A table waits for everybody, and a hall goes on without one person in ten.
import { isHall } from '../queries.ts';
import type { Table } from '../state.ts';

const ONE_IN = 10;

/** How many of these people need not be ready for the ball to be hurried. */
export function stragglersAllowed(table: Table, people: number): number {
  return isHall(table) ? Math.round(people / ONE_IN) : 0;
}

/** Whether the result of a zero stays on for those who have yet to choose. */
export function waitsForChoices(table: Table): boolean {
  const { choices, draw, totals } = table;
  if (choices.length === 0 || !isHall(table)) return choices.length > 0;
  if (totals?.hall) return totals.hall.waitsForChoices;
  const asked = new Set(draw?.payments.filter(({ outcome }) => outcome === 'blocked').map(({ player }) => player));
  return new Set(choices.map(({ player }) => player)).size > Math.max(1, stragglersAllowed(table, asked.size));
}
