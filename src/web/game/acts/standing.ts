// How this act stands, in words. Each takes a view whose scores are as told.

import { type GameView, rankedSeats } from '../../../protocol/views/game-view.ts';
import { betsAreOpen } from '../../../table/queries.ts';
import { actRanking } from '../../../table/ritual/acts.ts';
import { BIG_WIN } from '../../../table/ritual/remarks.ts';
import type { ActResult } from '../../../table/state.ts';
import { actWords, formatChips, listedBriefly } from '../../platform/language/words.ts';

/** More would not be read from the back of a room. */
const WINNERS_NAMED = 4;

export function namesOf({ winners }: Pick<ActResult, 'winners'>): string {
  const names = winners.map(({ name }) => name);
  return names.length === 0 ? actWords().nobody : listedBriefly(names, WINNERS_NAMED);
}

/** Those who would win the act if it ended now, unless everybody is level. */
export function actLeaders(view: GameView): ActResult | undefined {
  const seats = rankedSeats(view);
  const ranking = actRanking(view, seats);
  if (ranking.every(({ gain }) => gain === 0)) return undefined;
  const winners = seats.filter(({ id }) => ranking.some(({ player, rank }) => player === id && rank === 1));
  return { winners, gain: ranking[0]?.gain ?? 0 };
}

/** For a player whom it would take a big win to put in the evening's lead: the act is within reach. */
export function ownActLine(view: GameView, me: string): string | undefined {
  if (view.act === 1 || !betsAreOpen(view)) return undefined;
  const seats = rankedSeats(view);
  const own = seats.find(({ id }) => id === me);
  if (!own?.played || (seats[0]?.score ?? 0) - own.score < BIG_WIN * view.settings.chips) return undefined;
  if (view.history.length === view.actFrom) return actWords().level;
  const ranking = actRanking(view, seats);
  const gap = (ranking[0]?.gain ?? 0) - (ranking.find(({ player }) => player === me)?.gain ?? 0);
  return gap === 0 ? actWords().leading : actWords().behind(formatChips(gap));
}
