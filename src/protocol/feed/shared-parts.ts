// The parts that many screens have in common.
import { betsOf, totalOf } from '../../table/queries.ts';
import { summaryOf } from '../../table/ritual/payments.ts';
import type { Draw, DrawSummary, PlacedWager, Player, Table } from '../../table/state.ts';
import type { Status } from '../frames.ts';
import { type GalleryParts, galleryParts } from './gallery-parts.ts';
import { mapChanged, memo, sameList } from './memo.ts';
import { type Aftermath, type Books, COMMON_FIELDS, type DrawHead, type Game, type Room, type Seat } from './parts.ts';
import { rowOf, type StakeRow } from './stake-rows.ts';

export interface SharedParts {
  readonly gallery: GalleryParts;
  playersById(table: Table): ReadonlyMap<string, Player>;
  game(table: Table, saving: boolean): Game;
  seats(table: Table): readonly Seat[];
  stakes(table: Table): readonly StakeRow[];
  aftermath(table: Table): Aftermath | null;
  summary(table: Table): DrawSummary | null;
  room(table: Table, status: Status): Room;
  books(table: Table): Books;
}

const headOf = (draw: Draw | null): DrawHead | null =>
  draw && { number: draw.number, settledAt: draw.settledAt, corrects: draw.corrects };

function gameOf(table: Table, saving: boolean): Game {
  const common = Object.fromEntries(COMMON_FIELDS.map((field) => [field, table[field]]));
  return {
    ...(common as Pick<Table, (typeof COMMON_FIELDS)[number]>),
    draw: headOf(table.draw),
    previousDraw: headOf(table.previousDraw),
    firstChoice: table.choices[0] ?? null,
    version: table.phase === 'finished' ? table.version : 0,
    saving,
  };
}

function gamePart(): SharedParts['game'] {
  const inputs = sameList<unknown>();
  let last: { inputs: unknown; game: Game } | undefined;
  return memo((table, saving) => {
    const { draw, previousDraw, choices, phase, version } = table;
    const fields = COMMON_FIELDS.map((field): unknown => table[field]);
    const now = inputs(fields.concat(draw, previousDraw, choices[0], phase === 'finished' && version, saving));
    if (last?.inputs !== now) last = { inputs: now, game: gameOf(table, saving) };
    return last.game;
  });
}

function seatOf(player: Player, table: Table): Seat {
  const { id, name, seat, bot, chips, advanced, leaving } = player;
  return { id, name, seat, bot, chips: chips + totalOf(betsOf(table, id)), advanced, leaving };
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

export function sharedParts(): SharedParts {
  const gallery = galleryParts();
  const seats = mapChanged<Player, Seat>();
  const stakes = mapChanged<PlacedWager, StakeRow>();
  const aftermath = memo(aftermathOf);
  const playersById = memo((players: Table['players']) => new Map(players.map((player) => [player.id, player])));
  return {
    gallery,
    playersById: ({ players }) => playersById(players),
    game: gamePart(),
    // A player's stakes never change without their chips.
    seats: (table) => seats(table.players, (player) => seatOf(player, table)),
    stakes: (table) => stakes(stakesShown(table), rowOf),
    aftermath: ({ draw, bets, choices }) => draw && aftermath(draw, bets, choices),
    summary: ({ draw }) => draw && summaryOf(draw),
    room: memo((table, { connected, watching }) => ({
      remarks: table.remarks.slice(-1),
      departed: table.departed,
      claims: table.claims,
      connected,
      watching,
      ready: table.players.filter(({ ready }) => ready).map(({ id }) => id),
      totals: gallery.totals(table),
    })),
    books: memo((table) => {
      const { version, queue, handedOut, bank, forgotten, backSinceDraw } = table;
      return { version, queue, handedOut, bank, forgotten, backSinceDraw };
    }),
  };
}
