// What every screen is sent. docs/programmer/feed.md has the whole story.

import { zeroRemark } from '../../rules/call.ts';
import { formatOf } from '../../table/format.ts';
import { freeSeatsOf, openChoices, playersMissing } from '../../table/queries.ts';
import {
  beforePayment,
  contestantsOf,
  galleryRankingOf,
  rankingOf,
  type Standing,
  type TableStanding,
  tableRankingOf,
} from '../../table/ranking.ts';
import { actsOf } from '../../table/ritual/acts.ts';
import { kindOf, netsOf } from '../../table/ritual/payments.ts';
import { deadlineOf, intervalAt, resultEndsAt } from '../../table/ritual/timing.ts';
import type {
  ActResult,
  Draw,
  DrawnNumber,
  GameState,
  News,
  PlacedWager,
  Player,
  Spectator,
  Table,
} from '../../table/state.ts';
import type { Status } from '../frames.ts';

/** The best guessers that a screen lists. */
const GALLERY_LISTED = 5;

/** The best players that a hall lists. */
export const LEADERS_LISTED = 10;

export type Seat = Pick<
  Player,
  'id' | 'name' | 'table' | 'seat' | 'bot' | 'advanced' | 'leaving' | 'members' | 'firstTurn' | 'actBase'
>;

export interface DrawView extends DrawnNumber {
  /** The most that anybody has gained. */
  readonly bestNet: number;
  /** The `paymentRank` of each kind of bet that is paid, in order. */
  readonly paidKinds: readonly number[];
  /** Whether any stake is lost. */
  readonly raked: boolean;
  /** What the croupier says of the stakes that a zero has spared. */
  readonly zeroRemark: string | undefined;
}

/** By id and by table number, so that a change of rank moves no row. */
export interface Scores {
  readonly players: Readonly<Record<string, Omit<Standing, 'player'>>>;
  readonly tables: Readonly<Record<number, Omit<TableStanding, 'table'>>>;
  /** The best guessers, in order. */
  readonly gallery: readonly (Pick<Spectator, 'id' | 'name' | 'points'> & { readonly rank: number })[];
}

/** Everybody's stakes, or one player's. */
export interface Stakes extends Pick<Draw, 'payments' | 'halvings'> {
  readonly bets: readonly PlacedWager[];
}

export interface GameView extends GameState, Pick<Table, 'actFrom'>, Omit<Status, 'connected'> {
  readonly draw: DrawView | null;
  /** Play time: when bets or choices close by themselves, and when the result gives way. */
  readonly deadline: number | null;
  readonly resultEndsAt: number | null;
  /** Play time: when the interval begins, if one follows this result. */
  readonly intervalAt: number | null;
  /** Those that are over. */
  readonly acts: readonly ActResult[];
  /** Somebody has yet to choose, after a zero. */
  readonly choosing: boolean;
  readonly players: readonly Seat[];
  /** Those who have left this game, as far as this screen lists them. */
  readonly leavers: readonly Seat[];
  /** How many are ranked, listed here or not. */
  readonly playerCount: number;
  readonly playersMissing: number;
  /** For each table in turn. */
  readonly freeSeats: readonly number[];
  readonly scores: Scores;
  /** As they stood at the close, for a screen that has yet to show the payments. */
  readonly scoresBefore: Scores;
  readonly news: readonly News[];
  /** How many games came before this one. A screen fetches one when it shows it. */
  readonly earlierGames: number;
  /** The version that ended the game, or 0. Screens ask for the story when it changes. */
  readonly finishedIn: number;
}

export function seatOf({ id, name, table, seat, bot, advanced, leaving, members, firstTurn, actBase }: Player): Seat {
  return { id, name, table, seat, bot, advanced, leaving, members, firstTurn, actBase };
}

function drawView({ number, settledAt, corrects, payments }: Draw): DrawView {
  return {
    number,
    settledAt,
    corrects,
    bestNet: Math.max(0, ...netsOf(payments).values()),
    paidKinds: [...new Set(payments.filter(({ returned }) => returned > 0).map(kindOf))],
    raked: payments.some(({ outcome }) => outcome === 'lost'),
    zeroRemark: zeroRemark(payments) ?? undefined,
  };
}

function scoresOf(table: Table): Scores {
  const tables = formatOf(table).hasTables ? tableRankingOf(table) : [];
  const guessers = galleryRankingOf(table).slice(0, GALLERY_LISTED);
  return {
    players: Object.fromEntries(
      rankingOf(table).map(({ player, rank, score, played }) => [player, { rank, score, played }]),
    ),
    tables: Object.fromEntries(tables.map(({ table: number, rank, score }) => [number, { rank, score }])),
    gallery: guessers.map(({ id, name, points, rank }) => ({ id, name, points, rank })),
  };
}

export function gameView(table: Table, { watching, saving, spent }: Status): GameView {
  const contestants = contestantsOf(table);
  const scores = scoresOf(table);
  return {
    code: table.code,
    settings: table.settings,
    phase: table.phase,
    round: table.round,
    restarts: table.restarts,
    practice: table.practice,
    tableNames: table.tableNames,
    final: table.final,
    reactions: table.reactions,
    locked: table.locked,
    history: table.history,
    act: table.act,
    actIsOver: table.actIsOver,
    actFrom: table.actFrom,
    paused: table.paused,
    pausedAt: table.pausedAt,
    pausedMs: table.pausedMs,
    addedMinutes: table.addedMinutes,
    endsAt: table.endsAt,
    openedAt: table.openedAt,
    resultAt: table.resultAt,
    drawsLeft: table.drawsLeft,
    finishing: table.finishing,
    finishedAt: table.finishedAt,
    spin: table.spin,
    previousSpin: table.previousSpin,
    draw: table.draw && drawView(table.draw),
    deadline: deadlineOf(table),
    resultEndsAt: table.phase === 'result' ? resultEndsAt(table) : null,
    intervalAt: intervalAt(table),
    acts: actsOf(table),
    choosing: openChoices(table).length > 0,
    players: table.players.map(seatOf),
    leavers: contestants.slice(table.players.length).map(seatOf),
    playerCount: contestants.length,
    playersMissing: playersMissing(table),
    freeSeats: freeSeatsOf(table),
    scores,
    scoresBefore: table.draw ? scoresOf(beforePayment(table)) : scores,
    news: table.news,
    earlierGames: table.games.length,
    finishedIn: table.finishedIn ?? 0,
    watching,
    saving,
    spent,
  };
}

/** Those whom the screen lists, the best first. */
export function rankedSeats({ players, leavers, scores }: GameView): (Seat & Standing)[] {
  return [...players, ...leavers]
    .flatMap((seat) => {
      const standing = scores.players[seat.id];
      return standing ? { ...seat, ...standing, player: seat.id } : [];
    })
    .sort((a, b) => a.rank - b.rank);
}
