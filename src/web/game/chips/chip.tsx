import './chip.css';
import { createContext, type JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { GameView, Seat } from '../../../protocol/views/game-view.ts';
import { formatChips } from '../../../rules/amounts.ts';
import { formatOf } from '../../../table/format.ts';
import { initialsOf } from '../../../table/seating/names.ts';
import { MAX_PLAYERS } from '../../../table/settings.ts';
import { chipColour, seatOfTable } from './colours.ts';

export interface Owner {
  readonly seat: number;
  readonly initials: string;
  /** Stands beside their name in place of their chip. */
  readonly picture?: JSX.Element;
}

/** Set by the screen that teams play on, so that no phone loads their pictures. */
export const PictureOf = createContext<(player: Seat) => JSX.Element | undefined>(() => undefined);

/** In a hall, chips bear their table's colour and number. */
export function tableOwner(number: number): Owner {
  return { seat: seatOfTable(number), initials: String(number) };
}

/** What marks each player's chips, by player id. */
export function useOwners(view: GameView): ReadonlyMap<string, Owner> {
  const { players, leavers, scores } = view;
  const contestants = [...players, ...leavers.filter(({ id }) => id in scores.players)];
  const { hasTables } = formatOf(view);
  const pictureOf = useContext(PictureOf);
  // Players change at every bet; their names and seats hardly ever do.
  const roster = JSON.stringify(
    contestants.map(({ id, table, seat, name, members }) => [id, table, seat, name, !members]),
  );
  return useMemo(() => {
    if (hasTables) return new Map(contestants.map(({ id, table }) => [id, tableOwner(table)]));
    const initials = initialsOf(contestants.map(({ name }) => name));
    // Among all who came to a stand, many have had the same seat.
    const seatAt = (index: number, seat: number): number =>
      contestants.length > players.length ? index % MAX_PLAYERS : seat;
    return new Map(
      contestants.map((each, index) => [
        each.id,
        { seat: seatAt(index, each.seat), initials: initials[index] ?? '', picture: pictureOf(each) },
      ]),
    );
  }, [roster, hasTables]);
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
  return <span aria-hidden="true">{owner?.picture ?? <Chip seat={owner?.seat} sign={owner?.initials} />}</span>;
}
