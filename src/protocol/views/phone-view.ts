// What a player's or a spectator's page is sent, besides its own part.

import { actRanking } from '../../table/ritual/acts.ts';
import { paymentsFor } from '../../table/ritual/payments.ts';
import type { Guest, PlacedWager, Table } from '../../table/state.ts';
import { type GameView, LEADERS_LISTED, rankedSeats, type Scores, type Stakes } from './game-view.ts';

/** Stakes by position and then by player, which takes a third of the bytes of a list. */
type Amounts = Readonly<Record<string, Readonly<Record<string, number>>>>;

export interface PhoneView extends GameView {
  /** For the join form: those on the list who have yet to arrive. */
  readonly guests: readonly Guest[];
  /** Whether it is sent everybody's stakes. During a result, they are as they stood at the close. */
  readonly hasTapis: boolean;
  readonly placed?: Amounts;
  readonly blocked?: Amounts;
  /** During a result, what a zero has left in play. */
  readonly staying?: Amounts;
}

/** All that makes one phone's view differ from another's. */
export interface PhoneOptions {
  /** It has neither a seat nor a place in the gallery. */
  readonly isStranger: boolean;
  /** It draws everybody's chips. */
  readonly wholeTapis: boolean;
  /** In a hall, it lists only the leaders and this table, which is 0 for a phone with no seat. */
  readonly onlyTable: number | null;
}

/** During the game. At its end, a phone gets as many as the stage lists. */
const LEADERS_ON_PHONE = 3;

function amountsOf(rows: readonly PlacedWager[]): Amounts | undefined {
  const amounts: Record<string, Record<string, number>> = {};
  for (const { bet, player, stake } of rows) amounts[bet] = { ...amounts[bet], [player]: stake };
  return rows.length > 0 ? amounts : undefined;
}

function rowsOf(amounts: Amounts | undefined, blocked: boolean): PlacedWager[] {
  return Object.entries(amounts ?? {}).flatMap(([bet, stakes]) =>
    Object.entries(stakes).map(([player, stake]) => ({ player, bet, stake, blocked })),
  );
}

export function tapisOf({ draw, bets }: Table): Pick<PhoneView, 'placed' | 'blocked' | 'staying'> {
  const stakes = draw?.stakes ?? bets;
  return {
    placed: amountsOf(stakes.filter(({ blocked }) => !blocked)),
    blocked: amountsOf(stakes.filter(({ blocked }) => blocked)),
    staying: amountsOf(draw ? bets : []),
  };
}

/** Everybody's stakes and payments, if the phone is sent them. */
export function tapisIn(view: PhoneView): Pick<Stakes, 'bets' | 'payments'> | undefined {
  const { draw, settings } = view;
  if (!view.hasTapis) return undefined;
  const stakes = [...rowsOf(view.blocked, true), ...rowsOf(view.placed, false)];
  if (!draw) return { bets: stakes, payments: [] };
  return { bets: rowsOf(view.staying, true), payments: paymentsFor(stakes, draw.number, settings.rules) };
}

function atTable(game: GameView, number: number): GameView {
  const count = game.phase === 'finished' ? LEADERS_LISTED : LEADERS_ON_PHONE;
  function leadersIn(scores: Scores): string[] {
    // Here, where they were just made, scores are in the order of the ranking.
    const best = Object.keys(scores.players).slice(0, count);
    const inAct = game.act > 1 ? actRanking(game, rankedSeats({ ...game, scores })).slice(0, 1) : [];
    return [...best, ...inAct.map(({ player }) => player)];
  }
  const leaders = [game.scores, game.scoresBefore].flatMap(leadersIn);
  // The leaders come last, so that a new one moves no other row.
  const players = [
    ...game.players.filter(({ table }) => table === number),
    ...game.players.filter(({ id, table }) => table !== number && leaders.includes(id)),
  ];
  const isListed = (id: string): boolean => players.some((player) => player.id === id);
  const narrowed = (scores: Scores): Scores => ({
    ...scores,
    players: Object.fromEntries(players.flatMap(({ id }) => (scores.players[id] ? [[id, scores.players[id]]] : []))),
  });
  return {
    ...game,
    players,
    scores: narrowed(game.scores),
    scoresBefore: narrowed(game.scoresBefore),
    news: game.news.filter((each) => !('player' in each) || isListed(each.player)),
  };
}

export function phoneView(table: Table, game: GameView, options: PhoneOptions): PhoneView {
  const { isStranger, wholeTapis, onlyTable } = options;
  // In the last three, a phone says whether a bet would reach the lead, which depends on the others' stakes.
  const tellsLead = table.drawsLeft !== null && !table.draw && onlyTable === null;
  const hasTapis = wholeTapis || tellsLead;
  return {
    ...(onlyTable === null ? game : atTable(game, onlyTable)),
    guests: isStranger ? table.guests : [],
    hasTapis,
    ...(hasTapis && tapisOf(table)),
  };
}
