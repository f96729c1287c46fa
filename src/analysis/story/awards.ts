// The night's awards. Each goes to the one player who did best at it: a tie, or too small a feat, earns nothing.

import { positionOf } from '../../rules/positions.ts';
import { POCKETS } from '../../rules/wheel.ts';
import { formatOf } from '../../table/format.ts';
import { netOf, totalOf } from '../../table/queries.ts';
import type { Payment } from '../../table/state.ts';
import { type Chronicle, type CountedDraw, scoresIn } from './chronicle.ts';

/** `size` is what players are compared on. */
export type Feat = { readonly size: number } & (
  | { readonly kind: 'gain'; readonly number: number }
  | { readonly kind: 'comeback'; readonly from: number }
  | { readonly kind: 'faithful'; readonly bet: string }
  | { readonly kind: 'leader' | 'streak' | 'near-miss' | 'bold' | 'explorer' }
);

export type Award = Feat & { readonly player: string };

const MAX_AWARDS = 4;

/** One player's night. */
interface Night {
  readonly draws: Chronicle['draws'];
  readonly scores: readonly number[];
  readonly drawsAhead: number;
  /** The starting chips. At a stand, where scores start from nothing, they only give the scale. */
  readonly chips: number;
}

function nightOf({ draws, scores, settings }: Chronicle, player: string): Night {
  // Among the players of that draw. Somebody who joined just after it has a score there too, and is left out.
  const isAhead = ({ seated }: CountedDraw, index: number): boolean => {
    const scoreOf = (id: string): number => scores[index + 1]?.get(id) ?? Number.NEGATIVE_INFINITY;
    // At a stand, whoever has left is still in the race, and being the only one to lose is no lead.
    const rivals = formatOf({ settings }).ownChips ? [...(scores[index + 1]?.keys() ?? [])] : seated;
    if (formatOf({ settings }).ownChips && scoreOf(player) <= 0) return false;
    return seated.includes(player) && rivals.every((other) => other === player || scoreOf(other) < scoreOf(player));
  };
  return {
    draws: draws.map((draw) => ({ ...draw, payments: draw.payments.filter((row) => row.player === player) })),
    scores: scoresIn(scores, player),
    drawsAhead: draws.filter(isAhead).length,
    chips: settings.chips,
  };
}

/** A stake left after a zero was counted when it was placed. */
const newStakes = ({ draws }: Night): Payment[] =>
  draws.flatMap(({ payments }) => payments.filter(({ blocked }) => !blocked));

const isPlein = ({ bet }: Payment): boolean => positionOf(bet).kind === 'plein';

function gains({ draws }: Night): Feat[] {
  return draws.map(({ number, payments }) => ({ kind: 'gain', size: netOf(payments), number }));
}

/** From a quarter down or worse, back to the starting score or better. */
function comebacks({ scores, chips }: Night): Feat[] {
  const start = scores[0] ?? 0;
  let from = start;
  return scores.flatMap((score) => {
    from = Math.min(from, score);
    return from <= start - chips / 4 && score >= start ? [{ kind: 'comeback', size: score - from, from }] : [];
  });
}

function streaks({ draws }: Night): Feat[] {
  let size = 0;
  return draws.map(({ payments }) => {
    size = netOf(payments) > 0 ? size + 1 : 0;
    return { kind: 'streak', size };
  });
}

function loyalties(night: Night): Feat[] {
  const counts = new Map<string, number>();
  for (const { bet } of newStakes(night)) counts.set(bet, (counts.get(bet) ?? 0) + 1);
  return [...counts].map(([bet, size]) => ({ kind: 'faithful', size, bet }));
}

/** Draws where the ball missed all of a player's pleins, and one of them by a single pocket. */
function nearMisses({ draws }: Night): Feat[] {
  const missed = draws.filter(({ number, payments }) => {
    const gaps = payments
      .filter(isPlein)
      .map(({ bet }) => Math.abs(POCKETS.indexOf(Number(bet)) - POCKETS.indexOf(number)));
    return Math.min(...gaps.map((gap) => Math.min(gap, POCKETS.length - gap))) === 1;
  });
  return [{ kind: 'near-miss', size: missed.length }];
}

function boldness(night: Night): Feat[] {
  const pleins = newStakes(night).filter(isPlein);
  return pleins.length < 3 ? [] : [{ kind: 'bold', size: totalOf(pleins) }];
}

interface Contest {
  readonly feats: (night: Night) => Feat[];
  readonly atLeast: number;
}

/** The best stories first. */
const CONTESTS: readonly Contest[] = [
  { feats: gains, atLeast: 1 },
  { feats: comebacks, atLeast: 1 },
  { feats: ({ drawsAhead }) => [{ kind: 'leader', size: drawsAhead }], atLeast: 3 },
  { feats: loyalties, atLeast: 4 },
  { feats: nearMisses, atLeast: 2 },
  { feats: streaks, atLeast: 3 },
  { feats: boldness, atLeast: 1 },
  { feats: (night) => [{ kind: 'explorer', size: loyalties(night).length }], atLeast: 10 },
];

function winnerOf({ feats, atLeast }: Contest, nights: ReadonlyMap<string, Night>): Award[] {
  const largestFirst = (a: Feat, b: Feat): number => b.size - a.size;
  const [best, next] = [...nights]
    .flatMap(([player, night]) => {
      const [feat] = feats(night).sort(largestFirst);
      return feat ? [{ ...feat, player }] : [];
    })
    .sort(largestFirst);
  return best && best.size >= atLeast && best.size !== next?.size ? [best] : [];
}

export function awardsOf(chronicle: Chronicle): Award[] {
  const nights = new Map(chronicle.players.map((player) => [player, nightOf(chronicle, player)]));
  const earned = CONTESTS.flatMap((contest) => winnerOf(contest, nights));
  // Nobody gets a second award while another player's first is left out.
  const heldBefore = (award: Award): number => earned.filter(({ player }) => player === award.player).indexOf(award);
  return [...earned].sort((a, b) => heldBefore(a) - heldBefore(b)).slice(0, MAX_AWARDS);
}
