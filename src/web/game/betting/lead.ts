// What a player is told about the lead, in the last three draws.

import type { RackWithBets } from '../../../client/predict.ts';
import { type GameView, rankedSeats } from '../../../protocol/views/game-view.ts';
import { positionOf } from '../../../rules/positions.ts';
import type { Wager } from '../../../rules/settlement.ts';
import { gapAfter, gapToLead, type Race } from '../../../table/betting/lead.ts';
import { bet } from '../../../table/betting/placing.ts';
import { formatOf } from '../../../table/format.ts';
import { betsAreOpen } from '../../../table/queries.ts';
import { isRefusal } from '../../../table/refusal.ts';
import type { PlacedWager } from '../../../table/state.ts';
import { formatChips, playerWords } from '../../platform/language/words.ts';
import { formatWords } from '../ritual/format-words.ts';

function raceIn(view: GameView, bets: readonly PlacedWager[]): Race | undefined {
  const { settings, drawsLeft } = view;
  const isOn = drawsLeft !== null && betsAreOpen(view) && view.playerCount > 1;
  return isOn ? { settings, drawsLeft, bets, ranking: rankedSeats(view) } : undefined;
}

/** `bets` are the stakes that the screen knows of. */
export function gapLine(view: GameView, bets: readonly PlacedWager[], me: string): string | undefined {
  const race = raceIn(view, bets);
  if (!race) return undefined;
  const words = playerWords().lead;
  const gap = gapToLead(race, me);
  return gap === 0 ? words.level : (gap > 0 ? words.behind : words.ahead)(formatChips(Math.abs(gap)));
}

export interface Prospect {
  readonly text: string;
  readonly leads: boolean;
}

/** Where a bet would put the player if it won. One that the table would refuse promises nothing. */
export function prospectOf(
  view: GameView,
  bets: readonly PlacedWager[],
  rack: RackWithBets,
  { instead, ...wager }: Wager & { readonly instead?: boolean },
): Prospect | undefined {
  const staying = rack.bets.filter(({ blocked }) => blocked || !instead);
  const race = raceIn(view, [...bets.filter(({ player }) => player !== rack.id), ...staying]);
  if (!race || isRefusal(bet({ ...view, bets: rack.bets }, rack, { ...wager, instead, round: view.round })))
    return undefined;
  const words = playerWords().lead;
  const gaps = positionOf(wager.bet).numbers.map((number) => gapAfter(race, rack.id, wager, number));
  const nearest = Math.min(...gaps);
  if (nearest > 0) return { text: formatWords(view).shortOfLead(formatChips(nearest)), leads: false };
  // In a hall, a phone does not know what the others have staked, so it promises less.
  return { text: formatOf(view).hasTables || Math.max(...gaps) > 0 ? words.mayLead : words.leads, leads: true };
}
