// Questions that the rules and the screens both ask of a table.
import type { Settlement, Wager } from '../rules/settlement.ts';
import { CROUPIER } from './context.ts';
import { type Refusal, refuse } from './refusal.ts';
import { MAX_PLAYERS, MIN_PLAYERS, type Settings } from './settings.ts';
import type { FinishedGame, PlacedWager, Player, Result, Spectator, Table } from './state.ts';

export function playerOf(table: Table, id: string | null): Player | undefined {
  return table.players.find((player) => player.id === id);
}

export function spectatorOf(table: Table, id: string | null): Spectator | undefined {
  return playerOf(table, id) ? undefined : table.gallery.find((spectator) => spectator.id === id);
}

export function isAtTable(table: Table, member: string): boolean {
  return member === CROUPIER || (playerOf(table, member) ?? spectatorOf(table, member)) !== undefined;
}

export function isHall({ settings }: Pick<Table, 'settings'>): boolean {
  return settings.tables > 1;
}

/** Everybody who is seated, also on a phone that is sent only some of them. */
export function playerCount({ players, totals }: Table): number {
  return totals?.hall?.tables.reduce((sum, [count]) => sum + count, 0) ?? players.length;
}

export function seatCount({ settings }: Table): number {
  return settings.tables * MAX_PLAYERS;
}

/** For each table in turn. A seat that somebody is about to move to is not free, nor the one that they will leave. */
export function freeSeatsOf({ players, settings, totals }: Table): number[] {
  if (totals?.hall) return totals.hall.tables.map(([, free]) => free);
  return Array.from({ length: settings.tables }, (_, index) => {
    const now = players.filter(({ table }) => table === index + 1);
    const next = players.filter(({ table, movesTo = table }) => movesTo === index + 1);
    return MAX_PLAYERS - Math.max(now.length, next.length);
  });
}

/** Why somebody cannot sit down now, if they cannot: a stranger, one whom the croupier has `invited`, or one who `isBack`. */
export function whyNoSeat(table: Table, invited = false, isBack = false): Refusal | undefined {
  if (table.phase === 'finished') return refuse('game-over');
  if (table.final && !isBack) return refuse('finalists-only');
  if (!invited && (table.settings.stand || (table.locked && !isBack))) return refuse('table-locked');
  if (!invited && !isBack && table.drawsLeft !== null) return refuse('too-late');
  return freeSeatsOf(table).some(Boolean) ? undefined : refuse('table-full', { limit: seatCount(table) });
}

/** Those who have left this game. */
export function leaversOf({ departed }: Table): Player[] {
  return departed.filter(({ fromEarlierGame }) => !fromEarlierGame);
}

export function leaverOf(table: Table, id: string | undefined): Player | undefined {
  return leaversOf(table).find((leaver) => leaver.id === id);
}

/** The most that can be taken back of a player's advances. What a correction may yet undo is not theirs to give. */
export function repayable({ draw, settings }: Table, { id, chips, advanced }: Player): number {
  const undoable = draw && settings.wheel === 'real' ? [...draw.payments, ...draw.halvings] : [];
  const sure = undoable.reduce((left, { player, returned }) => left - (player === id ? returned : 0), chips);
  return Math.max(0, Math.floor(Math.min(advanced, sure)));
}

/** The number by which people know the current draw. Unlike `round`, it skips voided draws. */
export function drawNumberOf({ history, draw }: Table): number {
  return history.length + (draw ? 0 : 1);
}

export function totalOf(stakes: readonly Wager[]): number {
  let total = 0;
  for (const { stake } of stakes) total += stake;
  return total;
}

export function betsOf(table: Pick<Table, 'bets'>, player: string): PlacedWager[] {
  return table.bets.filter((bet) => bet.player === player);
}

/** The settings as they apply to this draw: in the last three, `maxPerDraw` is their own ceiling. */
export function settingsInForce({ settings, drawsLeft }: Pick<Table, 'settings' | 'drawsLeft'>): Settings {
  const { maxPerLastDraw } = settings;
  return drawsLeft === null || maxPerLastDraw === null ? settings : { ...settings, maxPerDraw: maxPerLastDraw };
}

/** What the player has placed in this draw, which the ceiling limits. */
export function newStakesOf(table: Table, player: string): number {
  return totalOf(betsOf(table, player).filter(({ blocked }) => !blocked));
}

export function betsAreOpen({ phase }: Table): boolean {
  return phase === 'betting' || phase === 'spinning';
}

export function isBetweenDraws({ phase }: Table): boolean {
  return phase === 'lobby' || phase === 'result';
}

/** Why a bet or a guess for that draw cannot be taken now, if it cannot. */
export function whyNoBet(table: Table, round: number = table.round): Refusal | undefined {
  if (!betsAreOpen(table) || round !== table.round) return refuse('bets-closed');
  return table.paused ? refuse('paused') : undefined;
}

/** There may be nobody to replace a finalist who has left, so two are enough. */
export function fewestPlayers({ settings, final }: Table): number {
  if (settings.stand) return 1;
  return final ? 2 : MIN_PLAYERS;
}

/** How many more it takes to start. */
export function playersMissing(table: Table): number {
  return Math.max(0, fewestPlayers(table) - playerCount(table));
}

/** Whether a real wheel's number has yet to be typed. */
export function awaitsNumber({ phase, settings }: Table): boolean {
  return phase === 'closed' && settings.wheel === 'real';
}

export function canVoid(table: Table): boolean {
  return betsAreOpen(table) || awaitsNumber(table);
}

export function canBet(table: Table, player: Player): boolean {
  return player.chips >= table.settings.minStake;
}

export function hasAutoAdvance(table: Table, player: Player): boolean {
  return player.autoAdvances < table.settings.autoAdvances;
}

/** Spectators guess and react, and so does a player with no chip to play and none placed. */
export function inGallery(table: Table, id: string): boolean {
  const player = playerOf(table, id);
  return player ? !canBet(table, player) && player.placings.length === 0 : spectatorOf(table, id) !== undefined;
}

/** A first choice of finalist is taken at any time. It can be changed until a number comes out. */
export function mayBack({ final, phase, history }: Table, { backs }: Spectator): boolean {
  return final !== null && phase !== 'finished' && (backs === undefined || history.length === 0);
}

/** Whether the clock or the croupier has said that no other draw follows. */
export function lastDrawIsOver(table: Table): boolean {
  return table.phase === 'result' && (table.drawsLeft === 0 || table.finishing || table.practice);
}

/** After the last draw nobody is asked: blocked stakes are halved at the end. */
export function openChoices(table: Table): Table['choices'] {
  return lastDrawIsOver(table) ? [] : table.choices;
}

/** The people whose choice after a zero is still awaited. */
export function choosersOf(table: Table): Player[] {
  const choices = openChoices(table);
  return table.players.filter(({ id, bot }) => !bot && choices.some(({ player }) => player === id));
}

/** What settled stakes won, less what they lost. A blocked stake has done neither yet. */
export function netOf(payments: readonly (Wager & Settlement)[]): number {
  return payments.reduce(
    (net, { outcome, returned, stake }) => net + (outcome === 'blocked' ? 0 : returned - stake),
    0,
  );
}

export interface Standing {
  readonly player: string;
  /** Equal scores share a rank. */
  readonly rank: number;
  /** Chips, those on the tapis included, less advances. At a stand, also less what was brought. */
  readonly score: number;
}

/** The best first. Equals share a rank, and keep their order. */
export function ranked<Row>(rows: readonly Row[], figureOf: (row: Row) => number): (Row & { rank: number })[] {
  let [rank, figure] = [0, Number.NaN];
  return [...rows]
    .sort((a, b) => figureOf(b) - figureOf(a))
    .map((row, index) => {
      if (figureOf(row) !== figure) [rank, figure] = [index + 1, figureOf(row)];
      return { ...row, rank };
    });
}

/** By player, what is on the tapis. */
export function stakedBy(bets: readonly PlacedWager[]): Map<string, number> {
  const staked = new Map<string, number>();
  for (const { player, stake } of bets) staked.set(player, (staked.get(player) ?? 0) + stake);
  return staked;
}

/** Those who are ranked. A stand's results list everybody who came. */
export function contestantsOf(table: Table): readonly Player[] {
  const { players, settings, phase } = table;
  return settings.stand && phase === 'finished' ? [...players, ...leaversOf(table)] : players;
}

export function contestantCount(table: Table): number {
  return isHall(table) ? playerCount(table) : contestantsOf(table).length;
}

export function contestantOf(table: Table, id: string): Player | undefined {
  return contestantsOf(table).find((player) => player.id === id);
}

/** Somebody who has had no stake settled is ranked last, wins nothing, and counts in no table's mean and no final. */
export function hasPlayed({ edition }: Table, { playedSince }: Player): boolean {
  return playedSince !== undefined || edition === 1;
}

export function scoreOf({ chips, advanced, brought = 0, handedBack = 0 }: Player, staked = 0): number {
  return chips + staked + handedBack - advanced - brought;
}

export function rankingOf(table: Table): Standing[] {
  const staked = stakedBy(table.bets);
  const contestants = contestantsOf(table);
  const rowOf = (each: Player): Omit<Standing, 'rank'> => ({
    player: each.id,
    score: scoreOf(each, staked.get(each.id)),
  });
  const told = table.totals?.hall?.ranks;
  if (told) {
    const rows = contestants.map((each, index) => ({ ...rowOf(each), rank: whenShown(table, told[index] ?? [0, 0]) }));
    return rows.sort((a, b) => a.rank - b.rank);
  }
  const among = (played: boolean): Standing[] =>
    ranked(contestants.filter((each) => hasPlayed(table, each) === played).map(rowOf), ({ score }) => score);
  const first = among(true);
  return [...first, ...among(false).map((row) => ({ ...row, rank: row.rank + first.length }))];
}

/** The ranking of those who can win. */
export function playedRankingOf(table: Table): Standing[] {
  const played = new Set(contestantsOf(table).flatMap((each) => (hasPlayed(table, each) ? each.id : [])));
  return rankingOf(table).filter(({ player }) => played.has(player));
}

/** The one of the two that goes with this table, which may be `beforePayment`. */
export function whenShown<Value>({ draw }: Table, [before, after]: readonly [Value, Value]): Value {
  return draw ? after : before;
}

/** How this game stands, with names. */
export function resultOf(table: Table): FinishedGame {
  const byId = new Map(contestantsOf(table).map((each) => [each.id, each]));
  const ranking = rankingOf(table).map(({ player, rank, score }): Result => {
    const { name = player, advanced = 0, members, brought, table: number } = byId.get(player) ?? {};
    const extras = {
      ...(isHall(table) && { table: number }),
      ...(members && { members }),
      ...(brought && { brought }),
    };
    return { player, name, rank, score, advanced, ...extras };
  });
  return { ranking, ...(table.final && { final: true }), ...(table.settings.stand && { bank: table.bank }) };
}

/** How many games came before this one. */
export function earlierGameCount({ games, totals }: Table): number {
  return totals?.games ?? games.length;
}

export function finishedGamesOf(table: Table): readonly FinishedGame[] {
  return table.phase === 'finished' ? [...table.games, resultOf(table)] : table.games;
}

/** Those who have guessed right, the best first. Equal points share a rank. */
export function galleryRankingOf({ gallery }: Pick<Table, 'gallery'>): (Spectator & { rank: number })[] {
  const scorers = gallery.filter(({ points }) => points > 0);
  return ranked(scorers, ({ points }) => points);
}

/** Chips handed out = players' chips + stakes on the tapis + the bank's net takings. */
export function chipsBalance(table: Table): boolean {
  let counted = totalOf(table.bets) + table.bank;
  for (const group of [table.players, table.departed]) {
    for (const { chips } of group) {
      if (chips < 0) return false;
      counted += chips;
    }
  }
  return counted === table.handedOut;
}
