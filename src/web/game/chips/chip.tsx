import './chip.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatChips } from '../../../rules/amounts.ts';
import { contestantsOf, isHall } from '../../../table/queries.ts';
import { initialsOf } from '../../../table/seating/names.ts';
import { MAX_PLAYERS } from '../../../table/settings.ts';
import type { Table } from '../../../table/state.ts';
import { chipColour, seatOfTable } from './colours.ts';

export interface Owner {
  readonly seat: number;
  readonly initials: string;
}

/** In a hall, chips bear their table's colour and number. */
export function tableOwner(number: number): Owner {
  return { seat: seatOfTable(number), initials: String(number) };
}

/** What marks each player's chips, by player id. */
export function useOwners(table: Table): ReadonlyMap<string, Owner> {
  const [players, hall] = [contestantsOf(table), isHall(table)];
  // Players change at every bet; their names and seats hardly ever do.
  const roster = JSON.stringify(players.map(({ id, table, seat, name }) => [id, table, seat, name]));
  return useMemo(() => {
    if (hall) return new Map(players.map((player) => [player.id, tableOwner(player.table)]));
    const initials = initialsOf(players.map(({ name }) => name));
    // Among all who came to a stand, many have had the same seat.
    const seats = players.map(({ seat }, index) => (players === table.players ? seat : index % MAX_PLAYERS));
    return new Map(players.map(({ id }, index) => [id, { seat: seats[index] ?? 0, initials: initials[index] ?? '' }]));
  }, [roster, hall]);
}

interface Props {
  readonly seat?: number;
  readonly amount?: number;
  /** Initials. */
  readonly sign?: string;
}

export function Chip({ seat, amount, sign }: Props): JSX.Element {
  const figure = amount === undefined ? '' : formatChips(amount);
  const style = { '--colour': chipColour(seat), '--figures': Math.max(2.6, figure.length) };
  return (
    <span class="chip" style={style}>
      {sign && <span class="sign">{sign}</span>}
      {figure && <span class="figure">{figure}</span>}
    </span>
  );
}

export function OwnerChip({ owner }: { owner: Owner | undefined }): JSX.Element {
  return (
    <span aria-hidden="true">
      <Chip seat={owner?.seat} sign={owner?.initials} />
    </span>
  );
}
