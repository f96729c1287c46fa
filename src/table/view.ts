// What the API shows of a table. docs/programmer/api.md promises each field, so each is copied by name.

import type { Change } from './events.ts';
import { rankingOf, tableRankingOf } from './ranking.ts';
import { actsOf } from './ritual/acts.ts';
import { timeLeftMs } from './ritual/timing.ts';
import { asksOf } from './seating/returns.ts';
import { handBacksOf } from './seating/stand.ts';
import type { Payment, Player, Table } from './state.ts';

function playerView({ id, name, chips, advanced, table, seat, bot, ready, members, brought, movesTo }: Player) {
  return { id, name, chips, advanced, table, seat, bot, ready, members, brought, movesTo };
}

function paymentView({ player, bet, stake, blocked, outcome, returned }: Payment) {
  return { player, bet, stake, blocked, outcome, returned };
}

/** `now` is table time. */
export function viewOf(table: Table, now: number) {
  return {
    code: table.code,
    version: table.version,
    settings: table.settings,
    phase: table.phase,
    round: table.round,
    restarts: table.restarts,
    paused: table.paused,
    locked: table.locked,
    players: table.players.map(playerView),
    departed: table.departed.map(playerView),
    bets: table.bets.map(({ player, bet, stake, blocked }) => ({ player, bet, stake, blocked })),
    guests: table.guests.map(({ name, table: number }) => ({ name, table: number })),
    gallery: table.gallery.map(({ id, name, guess, points, backs }) => ({ id, name, guess, points, backs })),
    queue: table.queue,
    asks: asksOf(table).map(({ id, spectator, player, name }) => ({ id, spectator, player, name })),
    owed: handBacksOf(table).flatMap(({ player, chips }) => (chips === 0 ? [] : [{ player: player.id, chips }])),
    choices: table.choices.map(({ player, bet }) => ({ player, bet })),
    history: table.history,
    spin: table.spin && { number: table.spin.number },
    draw: table.draw && { payments: table.draw.payments.map(paymentView) },
    ranking: rankingOf(table).map(({ player, rank, score }) => ({ player, rank, score })),
    tableRanking: tableRankingOf(table).map(({ table, rank, score }) => ({ table, rank, score })),
    acts: actsOf(table).map(({ winners, gain }) => ({ winners: winners.map(({ player }) => player), gain })),
    tableNames: table.tableNames,
    final: table.final && { lots: table.final.lots },
    timeLeftMs: timeLeftMs(table, now),
    drawsLeft: table.drawsLeft,
    handedOut: table.handedOut,
    bank: table.bank,
  };
}

export type View = ReturnType<typeof viewOf>;

/** What the public may see of a stored entry: never its token hashes or command ids. */
export function publicChange({ version, time, events }: Change): Change {
  return { version, time, events };
}
