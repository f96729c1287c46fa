// The game as both peers play it.
import { POSITIONS, settle } from '../../dist/rules/index.js';

const BETS = new Set(POSITIONS.map(({ id }) => id));

/** The phase to which each of the croupier's steps leads. */
export const PHASE_AFTER = { open: 'betting', launch: 'spinning', close: 'closed', result: 'result' };

/**
 * @param {{ phase: string, round: number }} table
 * @param {{ chips: number } | undefined} player
 * @param {import('../game.ts').Bet} placing
 * @returns {string | undefined}
 */
export function refusalOf(table, player, { round, bet, stake }) {
  if (!player) return 'forbidden';
  if (table.phase !== 'betting' || round !== table.round) return 'bets-closed';
  if (!BETS.has(bet) || !Number.isInteger(stake) || stake < 1) return 'invalid';
  return stake > player.chips ? 'not-enough-chips' : undefined;
}

/**
 * Pays the winners and clears the tapis, whose keys are `seat:bet`.
 * @param {Map<string, number>} stakes @param {{ chips: number }[]} players @param {number} number
 * @returns {void}
 */
export function settleAndClear(stakes, players, number) {
  stakes.forEach((stake, key) => {
    const [seat, bet] = key.split(':');
    players[Number(seat)].chips += settle(number, { bet, stake }, 'european').returned;
  });
  stakes.clear();
}
