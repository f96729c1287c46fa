// A hall's tables, and its final.
import { name, optional, player, tableNumber, whole } from '../command-fields.ts';
import { fromCroupier, fromGuest } from '../command-rule.ts';
import { isBetweenDraws, mayBack, playerOf, spectatorOf } from '../queries.ts';
import { refuse } from '../refusal.ts';
import { outOfTurn } from '../ritual/out-of-turn.ts';
import { checkName } from '../seating/seats.ts';
import { MAX_PLAYERS, MAX_TABLES, MIN_PLAYERS, RANGES } from '../settings.ts';
import { FINAL_DRAWS, finalistsOf } from './final.ts';
import { freePlace, unlessTableExists, unlessTableHasRoom } from './places.ts';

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
    if (player.table === number) return [];
    if (!isBetweenDraws(table)) return refuse('wrong-phase', { message: 'A player is moved between draws.' });
    const refusal = unlessTableHasRoom(table, number);
    return refusal ?? [{ type: 'moved', player: id, ...freePlace(table, { table: number, seat: player.seat }) }];
  }),

  final: fromCroupier(
    { seats: whole(MIN_PLAYERS, MAX_PLAYERS), draws: optional(whole(...RANGES.draws)) },
    (table, { seats, draws = FINAL_DRAWS }, { random }) => {
      const { stand, chips } = table.settings;
      const refusal = stand
        ? refuse('wrong-phase', { message: 'A stand has no final.' })
        : outOfTurn(table, 'finished');
      if (refusal) return refusal;
      if (table.players.length < MIN_PLAYERS) return refuse('too-few-players', { limit: MIN_PLAYERS });
      const seed = random(2 ** 31);
      return [{ type: 'final-called', seats, draws, chips, seed, ...finalistsOf(table, seats, seed) }];
    },
    { afterTheEnd: true },
  ),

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
