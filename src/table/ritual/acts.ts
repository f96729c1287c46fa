// An evening in acts. Chips carry on, and the best gain of each act wins it.

import { formatOf } from '../format.ts';
import { betsOf, leaversOf, playerOf, totalOf } from '../queries.ts';
import { ranked, rankingOf, type Standing, scoreOf } from '../ranking.ts';
import type { Settings } from '../settings.ts';
import type { ActResult, GameState, Player, Table } from '../state.ts';
import { INTERVAL_MS, LAST_DRAWS, paceMs, playTime, RESULT_MS } from './timing.ts';

/** A final is one act. */
export function actCount(game: GameState): number {
  return formatOf(game).name === 'final' ? 1 : game.settings.acts;
}

/** Acts share out a known length, and the last holds the last three draws. */
export function fitsActs({ acts, draws, minutes }: Settings): boolean {
  return acts === 1 || (draws === null ? minutes !== null : draws >= acts - 1 + LAST_DRAWS);
}

/** Whether this act has had a draw, and another act is to follow it. */
export function mayEndAct(table: Table): boolean {
  const { act, actIsOver, actFrom, history, practice, finishing, drawsLeft } = table;
  return (
    act < actCount(table) && !actIsOver && history.length > actFrom && !practice && !finishing && drawsLeft === null
  );
}

/** Whether the draw just settled is the last of its act: it has had its share, or the others need what is left. */
export function endsAct(table: Table, now: number): boolean {
  if (!mayEndAct(table)) return false;
  const { act, history, settings, startedAt, endsAt } = table;
  const needed = settings.acts - act - 1 + LAST_DRAWS;
  if (settings.draws !== null) {
    return history.length >= Math.min(Math.floor((act * settings.draws) / settings.acts), settings.draws - needed);
  }
  if (startedAt === null || endsAt === null) return false;
  const nextAt = playTime(table, now) + RESULT_MS;
  const pace = paceMs(table, nextAt);
  const dueAt = startedAt + (act * (endsAt - startedAt)) / settings.acts;
  return nextAt + pace / 2 >= dueAt || endsAt - nextAt - INTERVAL_MS <= (needed + 0.5) * pace;
}

export interface ActStanding {
  readonly player: string;
  readonly rank: number;
  readonly gain: number;
}

/** Those who can win the act, the best gain first. A screen may know only some of the players. */
export function actRanking(
  { settings }: GameState,
  rows: readonly (Standing & Pick<Player, 'actBase'>)[],
): ActStanding[] {
  const gains = rows.flatMap(({ player, score, played, actBase = settings.chips }) =>
    played ? { player, gain: score - actBase } : [],
  );
  return ranked(gains, ({ gain }) => gain);
}

export function afterAct(table: Table): Table {
  return { ...table, actIsOver: true, players: table.players.map((each) => ({ ...each, endedAct: table.act })) };
}

/** Whoever comes or goes in the interval changes no winner. A correction or a zero's choice still can. */
function atEndOfAct(table: Table): Table {
  const players = [...table.players, ...leaversOf(table)].filter(({ endedAct }) => endedAct === table.act);
  return { ...table, players };
}

function resultOfAct(table: Table): ActResult {
  const rows = rankingOf(table).map((row) => ({ ...row, actBase: playerOf(table, row.player)?.actBase }));
  const best = actRanking(table, rows).filter(({ rank }) => rank === 1);
  const winners = best.map(({ player }) => ({ player, name: playerOf(table, player)?.name ?? '' }));
  return { winners, gain: best[0]?.gain ?? 0 };
}

/** Those that are over. The end of the game ends an act that has had a draw. */
export function actsOf(table: Table): readonly ActResult[] {
  const isCut = table.phase === 'finished' && actCount(table) > 1 && table.history.length > table.actFrom;
  if (!table.actIsOver && !isCut) return table.earlierActs;
  return [...table.earlierActs, resultOfAct(table.actIsOver ? atEndOfAct(table) : table)];
}

/** For when a draw opens. */
export function inNextAct(table: Table): Table {
  if (!table.actIsOver) return table;
  const level = (player: Player): Player => ({
    ...player,
    actBase: scoreOf(player, totalOf(betsOf(table, player.id))),
  });
  return {
    ...table,
    act: table.act + 1,
    actIsOver: false,
    earlierActs: actsOf(table),
    actFrom: table.history.length,
    players: table.players.map(level),
    departed: table.departed.map(level),
  };
}
