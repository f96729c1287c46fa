// Who has most to gain from the ball that is running. Only the stakes are read, never the number.
import type { GameView, Seat, Stakes } from '../../../protocol/views/game-view.ts';
import { positionOf } from '../../../rules/positions.ts';
import { type RuleSetName, settle } from '../../../rules/settlement.ts';
import { POCKETS } from '../../../rules/wheel.ts';
import { betsOf, netOf, totalOf } from '../../../table/queries.ts';
import type { PlacedWager } from '../../../table/state.ts';
import { chipColour, colourSeatOf } from '../chips/colours.ts';
import type { Mark } from './picture.ts';

export interface PossibleWin {
  readonly player: Seat;
  readonly colour: string;
  /** The most that the draw can bring them, all their stakes counted. */
  readonly gain: number;
  /** Those that bring it. */
  readonly numbers: readonly number[];
  /** The bet that those numbers make up, if they make one that the player has placed. */
  readonly bet: string | undefined;
}

const MOST_LISTED = 5;

/** By number. A stake does the same on every number that it covers, and on every other but zero. */
function netsOf(bets: readonly PlacedWager[], rules: RuleSetName): number[] {
  const lost = -totalOf(bets);
  const nets = POCKETS.map(() => lost);
  for (const row of bets) {
    const netOn = (number: number): number => netOf([{ ...row, ...settle(number, row, rules) }]);
    const covered = positionOf(row.bet).numbers;
    const won = netOn(covered.at(-1) ?? 0);
    for (const number of covered) nets[number] = (nets[number] ?? 0) + row.stake + won;
    if (covered[0] !== 0) nets[0] = (nets[0] ?? 0) + row.stake + netOn(0);
  }
  return nets;
}

export function possibleWinsOf(view: GameView & Pick<Stakes, 'bets'>): PossibleWin[] {
  return view.players
    .map((player) => {
      const bets = betsOf(view, player.id);
      const nets = netsOf(bets, view.settings.rules);
      return { player, bets, nets, gain: Math.max(...nets) };
    })
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, MOST_LISTED)
    .map(({ player, bets, nets, gain }) => {
      const numbers = nets.flatMap((net, number) => (net === gain ? number : []));
      const isThose = (covered: readonly number[]): boolean =>
        covered.length === numbers.length && covered.every((number) => nets[number] === gain);
      const bet = bets.find((row) => isThose(positionOf(row.bet).numbers))?.bet;
      return { player, colour: chipColour(colourSeatOf(view, player)), gain, numbers, bet };
    });
}

/** A dozen's marks would be all over the wheel. */
const MOST_MARKS = 6;

/** A pocket takes the colour of whoever has most to gain from it. */
export function marksOf(wins: readonly PossibleWin[]): Mark[] {
  const marks = wins
    .filter(({ numbers }) => numbers.length <= MOST_MARKS)
    .flatMap(({ numbers, colour }) => numbers.map((number) => ({ number, colour })));
  return marks.filter((mark) => marks.find(({ number }) => number === mark.number) === mark);
}
