import { isHall } from '../../../table/queries.ts';
import type { Player, Table } from '../../../table/state.ts';

/** One for each seat. All are light, so that black figures read on them. */
const COLOURS = [
  '#f2a33c',
  '#58b7e8',
  '#e888c0',
  '#f3e56b',
  '#a995f0',
  '#7fdcb0',
  '#ff8466',
  '#dfe3e6',
  '#b0d642',
  '#35c9cf',
  '#c9a27e',
  '#ffcdd6',
];

export function chipColour(seat: number | undefined): string {
  return COLOURS[seat ?? -1] ?? '#f7efdc';
}

export const seatOfTable = (number: number): number => (number - 1) % COLOURS.length;

/** The seat whose colour a player's chips have. In a hall, a whole table has the same. */
export function colourSeatOf(table: Pick<Table, 'settings'>, player: Player): number {
  return isHall(table) ? seatOfTable(player.table) : player.seat;
}
