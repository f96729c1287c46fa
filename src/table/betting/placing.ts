// Placing chips, and giving them back. A phone runs this too, on the bets that it has yet to hear about.

import { findAnnounced, wagersOf } from '../../rules/announced.ts';
import { findPosition } from '../../rules/positions.ts';
import { halfOf, type Wager } from '../../rules/settlement.ts';
import type { TableEvent } from '../events.ts';
import { betsOf, newStakesOf, settingsInForce, totalOf, whyNoBet } from '../queries.ts';
import { type Decision, isRefusal, type Refusal, refuse } from '../refusal.ts';
import { highestStake } from '../settings.ts';
import type { Bettor, GameState, PlacedWager, Player, Table } from '../state.ts';

interface InRound {
  readonly round: number;
}

/** Per player and draw. Each is kept for `undo`, and is in every view. */
export const MAX_PLACINGS = 1_000;

/**
 * Counts a placing once for each of its positions, which bounds the view. The room asks, and `decide` does not: stored
 * games went further, and must still pass the audit.
 */
export function unlessTooManyStakes({ placings }: Player, [event]: readonly TableEvent[]): Refusal | undefined {
  if (event?.type !== 'placed') return undefined;
  const count = placings.reduce((sum, stakes) => sum + stakes.length, event.stakes.length);
  return count > MAX_PLACINGS ? refuse('too-many-bets', { limit: MAX_PLACINGS }) : undefined;
}

/** What the rules read to take a bet. A phone has only its own stakes. */
type Betting = GameState & Pick<Table, 'bets'>;

/** Places stakes on distinct positions, all or nothing. */
function place(table: Betting, player: Bettor, stakes: readonly Wager[]): Decision {
  const { minStake, maxStake, maxPerDraw } = settingsInForce(table);
  if (player.placings.length >= MAX_PLACINGS) return refuse('too-many-bets', { limit: MAX_PLACINGS });
  const total = totalOf(stakes);
  if (total > player.chips) return refuse('not-enough-chips', { limit: player.chips });

  const own = betsOf(table, player.id);
  const maximum = highestStake(maxStake);
  for (const { bet, stake } of stakes) {
    const onPosition = stake + totalOf(own.filter((row) => row.bet === bet));
    if (onPosition < minStake) {
      return refuse('below-minimum', { limit: minStake, message: `The minimum on a position is ${minStake}.` });
    }
    if (onPosition > maximum) {
      const message = `The maximum on a position is ${maximum}.`;
      return refuse('above-maximum', { limit: maximum, per: 'position', message });
    }
  }
  if (maxPerDraw !== null && total + newStakesOf(table, player.id) > maxPerDraw) {
    const message = `The ceiling on a player's new stakes is ${maxPerDraw} per draw.`;
    return refuse('above-maximum', { limit: maxPerDraw, per: 'draw', message });
  }
  return [{ type: 'placed', player: player.id, stakes }];
}

/** The player's new stakes go back and these take their place, or else nothing changes. */
function placeInstead(table: Betting, player: Bettor, stakes: readonly Wager[]): Decision {
  const cleared = { ...player, chips: player.chips + totalOf(player.placings.flat()), placings: [] };
  const placed = place({ ...table, bets: table.bets.filter(({ blocked }) => blocked) }, cleared, stakes);
  return isRefusal(placed) ? placed : [...withdraw(player), ...placed];
}

interface Placing extends InRound {
  readonly instead?: boolean;
}

export function placeInRound(table: Betting, player: Bettor, command: Placing, stakes: readonly Wager[]): Decision {
  return whyNoBet(table, command.round) ?? (command.instead ? placeInstead : place)(table, player, stakes);
}

/** A bet named by its id, as screens name it. Phones are spared the reading of what people type. */
export function bet(table: Betting, player: Bettor, command: Placing & Wager): Decision {
  const { bet, stake } = command;
  if (findPosition(bet)) return placeInRound(table, player, command, [{ bet, stake }]);
  const announced = findAnnounced(bet);
  return announced ? placeInRound(table, player, command, wagersOf(announced, stake)) : refuse('unknown-bet');
}

export function repeat(table: Betting, player: Bettor, { round }: InRound): Decision {
  const { previous } = player;
  return whyNoBet(table, round) ?? (previous.length > 0 ? place(table, player, previous) : refuse('nothing-to-repeat'));
}

export function ready(table: Betting, player: Bettor, command: InRound & { ready?: boolean }): Decision {
  return whyNoBet(table, command.round) ?? [{ type: 'readied', player: player.id, ready: command.ready ?? true }];
}

/** Gives back the player's last placings: all of them by default. */
export function withdraw(player: Bettor, placings: number = player.placings.length): TableEvent[] {
  if (placings === 0) return [];
  return [{ type: 'withdrawn', player: player.id, placings, stakes: player.placings.slice(-placings).flat() }];
}

export function halve({ player, bet, stake }: PlacedWager): TableEvent {
  return { type: 'halved', player, bet, stake, returned: halfOf(stake) };
}
