import { STYLES } from '../../../analysis/simulation/styles.ts';
import type { simulate as french } from '../../fr/cli/simulate.ts';

export const simulate: typeof french = {
  summary: 'simulate nights: how many players are out, and how many can still win',
  nights: 'how many nights',
  players: 'how many players',
  styles: `styles, separated by commas and dealt in turn (all by default): ${STYLES.join(', ')}`,
  seed: 'the seed: the same one gives the same nights',
  preset: 'start from the home page’s settings, not from a table with no ceiling and no advance',
  chips: 'the starting chips',
  minutes: 'the length of the game',
  draws: 'a fixed number of draws, in place of the length',
  drawSeconds: 'the length of a draw, in seconds',
  minStake: 'the minimum stake',
  maxStake: 'the maximum stake on a position',
  maxPerDraw: 'the ceiling on a player’s stakes in one draw',
  maxPerLastDraw: 'the ceiling in each of the last three draws',
  autoAdvances: 'automatic advances per player',
  unknownStyle: `Choose among ${STYLES.join(', ')}.`,
  tooManyStyles: (styles, players) => `${styles} styles for ${players} players: name fewer styles or raise --players.`,
  belowMinimum: (flag, minimum) => `${flag} is below the minimum stake (${minimum}): nobody could bet.`,
  progress: (played, nights) => `${played} of ${nights} nights`,
};
