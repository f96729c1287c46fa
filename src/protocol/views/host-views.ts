// What the stage and the desk are sent. A shared screen is a stage that holds players' tokens.

import type { Colour } from '../../rules/wheel.ts';
import { choosersOf, isOutOfChips, leaversOf, playerOf, repayable, totalOf } from '../../table/queries.ts';
import { scoreOf } from '../../table/ranking.ts';
import { resultOf } from '../../table/results.ts';
import { asksOf } from '../../table/seating/returns.ts';
import { type HandBack, handBacksOf } from '../../table/seating/stand.ts';
import type { FinishedGame, NamedAsk, Player, Remark, Table } from '../../table/state.ts';
import type { Status } from '../frames.ts';
import { type GameView, gameView, type Seat, type Stakes, seatOf } from './game-view.ts';

export type HostSeat = Seat & Pick<Player, 'chips' | 'ready' | 'movesTo'> & { readonly outOfChips: boolean };

type Leaver = Seat & Pick<Player, 'chips'> & { readonly score: number };

export interface Owed extends Omit<HandBack, 'player'>, Pick<Player, 'id' | 'name' | 'advanced'> {
  /** All that has been handed back to them, if anything has. */
  readonly paid: number | undefined;
}

/** What a screen with the croupier's controls needs. */
export interface HostView extends GameView, Pick<Status, 'connected'>, Pick<Table, 'claims' | 'guests'> {
  readonly players: readonly HostSeat[];
  readonly leavers: readonly Leaver[];
  /** The people whose choice after a zero is still awaited. */
  readonly choosers: readonly string[];
  /** On the draw that is being told. */
  readonly remark: Remark | null;
  readonly asks: readonly NamedAsk[];
  readonly queued: number;
  readonly owed: readonly Owed[];
}

export interface StageView extends HostView, Stakes {
  readonly spectators: number;
  readonly guesses: Readonly<Record<Colour, number>>;
  /** By finalist. */
  readonly backers: Readonly<Record<string, number>>;
}

export interface DeskView extends HostView, Pick<Table, 'version' | 'bank' | 'queue'> {
  readonly staked: number;
  /** The spectators who have a name, by id. */
  readonly named: Readonly<Record<string, { readonly name: string; readonly points: number }>>;
  /** By player, the most that can be taken back of their advances. */
  readonly repayable: Readonly<Record<string, number>>;
  /** The ranking if the game ended now. */
  readonly result: FinishedGame;
}

function hostView(table: Table, status: Status, game: GameView): HostView {
  return {
    ...game,
    connected: status.connected,
    claims: table.claims,
    guests: table.guests,
    players: table.players.map((each) => ({
      ...seatOf(each),
      chips: each.chips,
      ready: each.ready,
      movesTo: each.movesTo,
      outOfChips: isOutOfChips(table, each),
    })),
    leavers: leaversOf(table).map((each) => ({ ...seatOf(each), chips: each.chips, score: scoreOf(each) })),
    choosers: choosersOf(table).map(({ name }) => name),
    remark: (table.draw && table.remarks.find(({ draw }) => draw === table.history.length)) ?? null,
    asks: asksOf(table),
    queued: table.queue.length,
    owed: handBacksOf(table).map(({ player: { id, name, advanced, receipt }, chips, corrects }) => ({
      ...{ id, name, advanced, chips, corrects },
      paid: receipt?.chips,
    })),
  };
}

export function stageView(table: Table, status: Status, game = gameView(table, status)): StageView {
  const guesses = { rouge: 0, noir: 0 };
  const backers: Record<string, number> = {};
  for (const { guess, backs } of table.gallery) {
    if (guess) guesses[guess] += 1;
    if (backs) backers[backs] = (backers[backs] ?? 0) + 1;
  }
  return {
    ...hostView(table, status, game),
    bets: table.bets,
    payments: table.draw?.payments ?? [],
    halvings: table.draw?.halvings ?? [],
    spectators: table.gallery.length,
    guesses,
    backers,
  };
}

/** What a stake changes on the desk. */
export function booksOf(table: Table): Pick<DeskView, 'version' | 'staked' | 'repayable'> {
  const debtors = table.players.filter(({ advanced }) => advanced > 0);
  return {
    version: table.version,
    staked: totalOf(table.bets),
    repayable: Object.fromEntries(debtors.map((player) => [player.id, repayable(table, player)])),
  };
}

export function deskView(table: Table, status: Status, game = gameView(table, status)): DeskView {
  const named = table.gallery.flatMap(({ id, name, points }) =>
    name === null || playerOf(table, id) ? [] : [[id, { name, points }] as const],
  );
  return {
    ...hostView(table, status, game),
    ...booksOf(table),
    bank: table.bank,
    queue: table.queue,
    named: Object.fromEntries(named),
    result: resultOf({ ...table, phase: 'finished' }),
  };
}
