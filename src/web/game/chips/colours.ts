import type { Seat } from '../../../protocol/views/game-view.ts';
import { formatOf } from '../../../table/format.ts';
import type { GameState } from '../../../table/state.ts';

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
export function colourSeatOf(view: GameState, player: Seat): number {
  return formatOf(view).hasTables ? seatOfTable(player.table) : player.seat;
}
