// A hall's tables, and its final.

import { name, optional, player, tableNumber, whole } from '../command-fields.ts';
import { fromCroupier, fromGuest, fromRoom, outOfTurn } from '../command-rule.ts';
import { formatOf } from '../format.ts';
import { mayBack, playerOf, spectatorOf } from '../queries.ts';
import { playedRankingOf } from '../ranking.ts';
import { refuse } from '../refusal.ts';
import { checkName } from '../seating/name-owners.ts';
import { MAX_PLAYERS, MAX_TABLES, MIN_PLAYERS, RANGES } from '../settings.ts';
import { canCallOff, FINAL_DRAWS, finalistsOf, substitutesOf } from './final.ts';
import { destinationOf, moving } from './moves.ts';
import { unlessTableExists } from './places.ts';

export const HALL_COMMANDS = {
  'add-table': fromCroupier(
    {},
    ({ final, settings }) => {
      if (final) return refuse('finalists-only');
      return settings.tables < MAX_TABLES
        ? [{ type: 'table-added' }]
        : refuse('too-many-tables', { limit: MAX_TABLES });
    },
    { afterTheEnd: true },
  ),

  /** An empty name gives the table its number back. */
  'name-table': fromCroupier(
    { table: tableNumber, name },
    (table, { table: number, name: typed }) => {
      const name = unlessTableExists(table, number) ?? (typed.trim() === '' ? null : checkName(typed));
      return name === null || typeof name === 'string' ? [{ type: 'table-named', table: number, name }] : name;
    },
    { afterTheEnd: true },
  ),

  move: fromCroupier({ player, table: tableNumber }, (table, { player: id, table: number }) => {
    const player = playerOf(table, id);
    if (!player) return refuse('unknown-player');
    return unlessTableExists(table, number) ?? moving(table, [[player, number]]);
  }),

  swap: fromCroupier({ player, with: player }, (table, command) => {
    const [one, other] = [playerOf(table, command.player), playerOf(table, command.with)];
    if (!one || !other) return refuse('unknown-player');
    return moving(table, [
      [one, destinationOf(other)],
      [other, destinationOf(one)],
    ]);
  }),

  final: fromCroupier(
    { seats: whole(MIN_PLAYERS, MAX_PLAYERS), draws: optional(whole(...RANGES.draws)) },
    (table, { seats, draws = FINAL_DRAWS }, { random }) => {
      const { chips } = table.settings;
      const refusal = formatOf(table).allows.final
        ? outOfTurn(table, 'finished')
        : refuse('wrong-phase', { message: 'A stand has no final.' });
      if (refusal) return refusal;
      const ranking = playedRankingOf(table);
      if (ranking.length < MIN_PLAYERS) {
        return refuse('too-few-players', { limit: MIN_PLAYERS, message: 'Too few have played for a final.' });
      }
      const seed = random(2 ** 31);
      return [{ type: 'final-called', seats, draws, chips, seed, ...finalistsOf(ranking, seats, seed) }];
    },
    { afterTheEnd: true },
  ),

  'call-off': fromCroupier({}, (table) =>
    canCallOff(table)
      ? [{ type: 'final-called-off' }]
      : refuse('wrong-phase', { message: 'A final is called off from its lobby.' }),
  ),

  promote: fromRoom({}, (table) => {
    const substitutes = substitutesOf(table);
    return substitutes ? [{ type: 'promoted', ...substitutes }] : refuse('wrong-phase');
  }),

  back: fromGuest({ player }, (table, { player }, { sender }) => {
    const spectator = spectatorOf(table, sender);
    if (!spectator) return refuse('forbidden');
    if (!table.final) return refuse('wrong-phase', { message: 'Only a finalist can be backed.' });
    if (!playerOf(table, player)) return refuse('unknown-player');
    if (spectator.backs === player) return [];
    if (!mayBack(table, spectator)) return refuse(table.phase === 'finished' ? 'game-over' : 'already-backed');
    return [{ type: 'backed', spectator: sender, player }];
  }),
};
