// The parts that many screens have in common.
import { betsOf, totalOf } from '../../table/queries.ts';
import { summaryOf } from '../../table/ritual/payments.ts';
import type { Draw, DrawSummary, NamedAsk, PlacedWager, Player, Table } from '../../table/state.ts';
import type { Status } from '../frames.ts';
import { diff } from './diff.ts';
import { type GalleryParts, galleryParts } from './gallery-parts.ts';
import { mapChanged, memo, sameList } from './memo.ts';
import { type Aftermath, type Books, COMMON_FIELDS, type DrawHead, type Game, type Room, type Seat } from './parts.ts';
import { sceneCounter } from './scene.ts';
import { rowOf, type StakeRow } from './stake-rows.ts';

export interface SharedParts {
  readonly gallery: GalleryParts;
  scene(table: Table, status: Status): number;
  game(table: Table, status: Status): Game;
  seats(table: Table): readonly Seat[];
  stakes(table: Table): readonly StakeRow[];
  aftermath(table: Table): Aftermath | null;
  summary(table: Table): DrawSummary | null;
  room(table: Table, status: Status): Room;
  books(table: Table): Books;
}

const headOf = (draw: Draw | null): DrawHead | null =>
  draw && { number: draw.number, settledAt: draw.settledAt, corrects: draw.corrects };

type Saving = Pick<Status, 'saving' | 'spent'>;

function gameOf(table: Table, { saving, spent }: Saving): Game {
  const common = Object.fromEntries(COMMON_FIELDS.map((field) => [field, table[field]]));
  return Object.assign(common as Pick<Table, (typeof COMMON_FIELDS)[number]>, {
    draw: headOf(table.draw),
    previousDraw: headOf(table.previousDraw),
    firstChoice: table.choices[0] ?? null,
    version: table.finishedIn ?? 0,
    saving,
    spent,
    games: table.games.length,
  });
}

function gamePart(): (table: Table, status: Saving) => Game {
  const inputs = sameList<unknown>();
  let last: { inputs: unknown; game: Game } | undefined;
  return (table, status) => {
    const { draw, previousDraw, choices, finishedIn } = table;
    const fields = COMMON_FIELDS.map((field): unknown => table[field]);
    const now = inputs(
      fields.concat(draw, previousDraw, choices[0], finishedIn, status.saving, status.spent, table.games),
    );
    if (last?.inputs !== now) last = { inputs: now, game: gameOf(table, status) };
    return last.game;
  };
}

/** A bet leaves the seat as it `was`. */
function seatOf(player: Player, table: Table, was: Seat | undefined): Seat {
  const { placings, previous, previousNet, autoAdvances, ready, ...seat } = player;
  const now = { ...seat, chips: seat.chips + totalOf(betsOf(table, seat.id)) };
  return was && diff(was, now) === undefined ? was : now;
}

/** The stakes to draw. They stay through the result, and a screen works out their payments. */
export const stakesShown = ({ draw, bets }: Table): readonly PlacedWager[] => draw?.stakes ?? bets;

export function aftermathOf(
  { halvings }: Pick<Draw, 'halvings'>,
  blocked: readonly PlacedWager[],
  choices: Table['choices'],
): Aftermath | null {
  return halvings.length + blocked.length === 0 ? null : { halvings, blocked: blocked.map(rowOf), choices };
}

function roomOf(
  remarks: Room['remarks'],
  departed: Room['departed'],
  claims: Room['claims'],
  { connected, watching }: Status,
  ready: Room['ready'],
  totals: Room['totals'],
  asks: readonly NamedAsk[],
): Room {
  return { remarks: remarks.slice(-1), departed, claims, connected, watching, ready, totals: { ...totals, asks } };
}

export function sharedParts(): SharedParts {
  const gallery = galleryParts();
  const eachSeat = mapChanged<Player, Seat>();
  const sameSeats = sameList<Seat>();
  // A player's stakes never change without their chips.
  const seats = memo((table: Table) => sameSeats(eachSeat(table.players, (player, was) => seatOf(player, table, was))));
  const scene = sceneCounter(seats);
  const game = gamePart();
  let told: { scene: number; game: Game } | undefined;
  const ready = sameList<string>();
  const room = memo(roomOf);
  const stakes = mapChanged<PlacedWager, StakeRow>();
  const aftermath = memo(aftermathOf);
  return {
    gallery,
    scene,
    game(table, status) {
      const now = scene(table, status);
      if (told?.scene !== now) told = { scene: now, game: game(table, status) };
      return told.game;
    },
    seats,
    stakes: (table) => stakes(stakesShown(table), rowOf),
    aftermath: ({ draw, bets, choices }) => draw && aftermath(draw, bets, choices),
    summary: ({ draw }) => draw && summaryOf(draw),
    room: memo((table, status) => {
      const readyNow = ready(table.players.filter((player) => player.ready).map(({ id }) => id));
      return room(
        table.remarks,
        table.departed,
        table.claims,
        status,
        readyNow,
        gallery.totals(table),
        gallery.asks(table),
      );
    }),
    books: memo((table) => {
      const { version, queue, handedOut, bank, forgotten, backSinceDraw } = table;
      return { version, queue, handedOut, bank, forgotten, backSinceDraw };
    }),
  };
}
