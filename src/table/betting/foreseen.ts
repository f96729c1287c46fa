// The events that a phone plays ahead of the table's answer. They stand apart, so that it loads no others.
import type { EventOf } from '../events.ts';
import { totalOf } from '../queries.ts';
import type { PlacedWager, Table } from '../state.ts';
import { updatePlayer, withUpdated } from '../updates.ts';

/** Adds each wager to the one with the same player, position and `blocked`. One that reaches zero is removed. */
export function addStakes(bets: readonly PlacedWager[], added: readonly PlacedWager[]): readonly PlacedWager[] {
  const next = bets.slice();
  for (const { player, bet, stake, blocked } of added) {
    const index = next.findIndex((row) => row.player === player && row.bet === bet && row.blocked === blocked);
    const row = { player, bet, stake: stake + (next[index]?.stake ?? 0), blocked };
    if (index < 0) next.push(row);
    else if (row.stake === 0) next.splice(index, 1);
    else next[index] = row;
  }
  return next;
}

export function placed(table: Table, { player, stakes }: EventOf<'placed'>): Table {
  const bets = addStakes(
    table.bets,
    stakes.map(({ bet, stake }) => ({ player, bet, stake, blocked: false })),
  );
  const players = withUpdated(table.players, player, ({ chips, placings }) => ({
    chips: chips - totalOf(stakes),
    placings: placings.concat([stakes]),
  }));
  return { ...table, bets, players };
}

export function withdrawn(table: Table, event: EventOf<'withdrawn'>): Table {
  const { player, stakes } = event;
  const bets = addStakes(
    table.bets,
    stakes.map(({ bet, stake }) => ({ player, bet, stake: -stake, blocked: false })),
  );
  return updatePlayer({ ...table, bets }, player, ({ chips, placings }) => ({
    chips: chips + totalOf(stakes),
    placings: placings.slice(0, -event.placings),
  }));
}

export function readied(table: Table, { player, ready }: EventOf<'readied'>): Table {
  return updatePlayer(table, player, () => ({ ready }));
}
