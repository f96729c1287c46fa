import './chip.css';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatChips } from '../../../rules/amounts.ts';
import { contestantsOf, isHall } from '../../../table/queries.ts';
import { initialsOf } from '../../../table/seating/names.ts';
import { MAX_PLAYERS } from '../../../table/settings.ts';
import type { Table } from '../../../table/state.ts';
import { Icon } from '../../ui/icon.tsx';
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
  readonly blocked?: boolean;
  /** A CSS background for the rim, in place of the seat's stripes. */
  readonly rim?: string;
  readonly children?: ComponentChildren;
}

export function Chip({ seat, amount, sign, blocked, rim, children }: Props): JSX.Element {
  const figure = amount === undefined ? '' : formatChips(amount);
  const style = { '--colour': chipColour(seat), '--rim': rim, '--figures': Math.max(2.6, figure.length) };
  return (
    <span class={`chip${blocked ? ' blocked' : ''}${sign && figure ? ' signed' : ''}`} style={style}>
      {sign && <span class="sign">{sign}</span>}
      {figure && <span class="figure">{figure}</span>}
      {blocked && <Icon name="lock" />}
      {children}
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
