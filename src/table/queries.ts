// Questions about a table. Screens ask those that take a `GameState` too.

import type { Settlement, Wager } from '../rules/settlement.ts';
import { CROUPIER } from './context.ts';
import { formatOf } from './format.ts';
import { type Refusal, refuse } from './refusal.ts';
import { MAX_PLAYERS, type Settings } from './settings.ts';
import type { Bettor, GameState, PlacedWager, Player, Spectator, Table } from './state.ts';

export function playerOf<Who extends { id: string }>(
  { players }: { readonly players: readonly Who[] },
  id: string | null,
): Who | undefined {
  return players.find((player) => player.id === id);
}

export function spectatorOf(table: Table, id: string | null): Spectator | undefined {
  return playerOf(table, id) ? undefined : table.gallery.find((spectator) => spectator.id === id);
}

export function isAtTable(table: Table, member: string): boolean {
  return member === CROUPIER || (playerOf(table, member) ?? spectatorOf(table, member)) !== undefined;
}

export function seatCount({ settings }: GameState): number {
  return settings.tables * MAX_PLAYERS;
}

/**
 * For each table in turn. A seat that somebody is about to move to is not free, nor the one that they will leave, nor
 * one that is kept for a guest.
 */
export function freeSeatsOf({ players, guests, settings, final }: Table): number[] {
  const counts = Array.from({ length: settings.tables }, () => ({ now: 0, next: 0 }));
  const held: readonly Pick<Player, 'table' | 'movesTo'>[] = final ? players : [...players, ...guests];
  for (const { table, movesTo = table } of held) {
    const [from, to] = [counts[table - 1], counts[movesTo - 1]];
    if (from) from.now += 1;
    if (to) to.next += 1;
  }
  return counts.map(({ now, next }) => MAX_PLAYERS - Math.max(now, next));
}

/** Why somebody cannot sit down now, if they cannot: a stranger, one whom the croupier has `invited`, or one who `isBack`. */
export function whyNoSeatAmong(
  freeSeats: readonly number[],
  game: GameState,
  invited = false,
  isBack = false,
): Refusal | undefined {
  const { seatedBy } = formatOf(game);
  if (game.phase === 'finished') return refuse('game-over');
  if (seatedBy === 'nobody' && !isBack) return refuse('finalists-only');
  if (!invited && (seatedBy === 'croupier' || (game.locked && !isBack))) return refuse('table-locked');
  if (!invited && !isBack && game.drawsLeft !== null) return refuse('too-late');
  return freeSeats.some(Boolean) ? undefined : refuse('table-full', { limit: seatCount(game) });
}

export function whyNoSeat(table: Table, invited = false, isBack = false): Refusal | undefined {
  return whyNoSeatAmong(freeSeatsOf(table), table, invited, isBack);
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
export function drawNumberOf({ history, draw }: GameState): number {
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
export function newStakesOf(table: Pick<Table, 'bets'>, player: string): number {
  return totalOf(betsOf(table, player).filter(({ blocked }) => !blocked));
}

export function betsAreOpen({ phase }: GameState): boolean {
  return phase === 'betting' || phase === 'spinning';
}

export function isBetweenDraws({ phase }: GameState): boolean {
  return phase === 'lobby' || phase === 'result';
}

/** Why a bet or a guess for that draw cannot be taken now, if it cannot. */
export function whyNoBet(table: GameState, round: number = table.round): Refusal | undefined {
  if (!betsAreOpen(table) || round !== table.round) return refuse('bets-closed');
  return table.paused ? refuse('paused') : undefined;
}

/** How many more it takes to start. */
export function playersMissing(table: Table): number {
  return Math.max(0, formatOf(table).fewestPlayers - table.players.length);
}

/** Whether a real wheel's number has yet to be typed. */
export function awaitsNumber({ phase, settings }: GameState): boolean {
  return phase === 'closed' && settings.wheel === 'real';
}

export function canVoid(table: GameState): boolean {
  return betsAreOpen(table) || awaitsNumber(table);
}

export function canBet(table: GameState, player: Pick<Bettor, 'chips'>): boolean {
  return player.chips >= table.settings.minStake;
}

export function hasAutoAdvance(table: GameState, player: Bettor): boolean {
  return player.autoAdvances < table.settings.autoAdvances;
}

/** A player with no chip to play and none placed. */
export function isOutOfChips(game: GameState, player: Bettor): boolean {
  return !canBet(game, player) && player.placings.length === 0;
}

/** Spectators guess and react, and so does a player who is out of chips. */
export function inGallery(table: Table, id: string): boolean {
  const player = playerOf(table, id);
  return player ? isOutOfChips(table, player) : spectatorOf(table, id) !== undefined;
}

/** A first choice of finalist is taken at any time. It can be changed until a number comes out. */
export function mayBack({ final, phase, history }: GameState, { backs }: Pick<Spectator, 'backs'>): boolean {
  return final !== null && phase !== 'finished' && (backs === undefined || history.length === 0);
}

/** Whether the clock or the croupier has said that no other draw follows. */
export function lastDrawIsOver(table: GameState): boolean {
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
