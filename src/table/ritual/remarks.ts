// What the croupier finds to say about a draw. It follows from the events, so nothing more is stored.

import { POCKETS, traitsOf } from '../../rules/wheel.ts';
import { formatOf } from '../format.ts';
import { rankingOf, type Standing } from '../ranking.ts';
import type { Remark, Table } from '../state.ts';

/** As a share of the starting chips: one chip on a winning plein is enough at the usual table. */
export const BIG_WIN = 0.3;
/** A comeback leads from this share of the starting chips, or less, back to all of them. */
const FAR_BEHIND = 0.7;
const LONG_RUN = 4;
const QUIET_DRAWS = 10;
/** How many ways there are to say each kind. */
const WORDINGS = 2;

type Occasion = Pick<Remark, 'kind' | 'players' | 'figure'>;

export function soleLeaderOf([first, second]: readonly Standing[]): string | undefined {
  // Somebody who is ahead only because the others have yet to play leads nothing.
  return first && second?.rank === 2 && first.score > second.score ? first.player : undefined;
}

function runOf(history: readonly number[]): number {
  const colourAgo = (draws: number): string | undefined => traitsOf(history.at(-1 - draws) ?? 0)?.colour;
  let run = 0;
  while (colourAgo(run) && colourAgo(run) === colourAgo(0)) run += 1;
  return run;
}

function areNeighbours(a: number, b: number): boolean {
  return [1, POCKETS.length - 1].includes(Math.abs(POCKETS.indexOf(a) - POCKETS.indexOf(b)));
}

/** The most remarkable first. */
function* occasionsOf(before: Table, after: Table): Generator<Occasion> {
  const { draw, history, settings } = after;
  const [was, is] = [rankingOf(before), rankingOf(after)];
  const scoresBefore = new Map(was.map(({ player, score }) => [player, score]));
  const moves = is
    .map(({ player, score }) => ({
      player,
      score,
      net: score - (scoresBefore.get(player) ?? 0),
    }))
    .sort((a, b) => b.net - a.net);
  const winners = moves.filter(({ net }) => net >= BIG_WIN * settings.chips);
  const leader = soleLeaderOf(is) === soleLeaderOf(was) ? undefined : soleLeaderOf(is);
  const [winner] = winners;

  if (winners.length > 1) yield { kind: 'shared-win', players: winners.map(({ player }) => player), figure: 0 };
  else if (winner) {
    const win = { players: [winner.player], figure: winner.net };
    if (winner.player === leader) yield { kind: 'win-and-lead', ...win };
    // At a stand, scores start from nothing.
    const worth = winner.score + (formatOf(after).ownChips ? settings.chips : 0);
    if (worth >= settings.chips && worth - winner.net <= FAR_BEHIND * settings.chips)
      yield { kind: 'comeback', ...win };
    yield { kind: 'big-win', ...win };
  }
  if (leader) yield { kind: 'new-leader', players: [leader], figure: 0 };
  if (runOf(history) >= LONG_RUN) yield { kind: 'run', players: [], figure: runOf(history) };
  for (const { player, bet, outcome } of draw?.payments ?? []) {
    const missed = outcome === 'lost' && /^\d+$/.test(bet) && areNeighbours(Number(bet), draw?.number ?? 0);
    if (missed && moves.some((move) => move.player === player && move.net < 0))
      yield { kind: 'near-miss', players: [player], figure: Number(bet) };
  }
}

/**
 * The remarks that are still recent once a draw is settled, with its own. A corrected draw's is replaced.
 * Within ten draws, no wording comes twice, and nobody gets the same kind twice.
 */
export function remarksAfter(before: Table, after: Table): readonly Remark[] {
  const draw = after.history.length;
  const recent = before.remarks.filter((remark) => remark.draw < draw && remark.draw >= draw - QUIET_DRAWS);
  for (const { kind, players, figure } of occasionsOf(before, after)) {
    const alike = recent.filter((remark) => remark.kind === kind);
    if (alike.length < WORDINGS && alike.every((remark) => remark.players[0] !== players[0]))
      return [...recent, { kind, players, figure, draw, wording: alike[0]?.wording === 0 ? 1 : 0 }];
  }
  return recent;
}
