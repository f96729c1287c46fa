// The game as the peers play it. As in our feed, a player's `chips` include their stakes and change only at a result,
// and stakes stay until the next draw opens, so that a screen can work out their payments from the number.
import { POSITIONS, settle } from '../../dist/rules/index.js';

/**
 * @typedef {{ chips: number, staked: number, stakes: Map<string, number> }} Player
 * @typedef {{ phase: string, round: number, number?: number, players: Player[] }} Table
 */

const BETS = new Set(POSITIONS.map(({ id }) => id));
const PHASE_AFTER = { open: 'betting', launch: 'spinning', close: 'closed', result: 'result' };

/**
 * @param {Table} table @param {Player | undefined} player @param {import('../game.ts').Bet} placing
 * @returns {string | undefined} Why the bet is refused, if it is.
 */
export function place(table, player, { round, bet, stake }) {
  if (!player) return 'forbidden';
  if (table.phase !== 'betting' || round !== table.round) return 'bets-closed';
  if (!BETS.has(bet) || !Number.isInteger(stake) || stake < 1) return 'invalid';
  if (player.staked + stake > player.chips) return 'not-enough-chips';
  player.staked += stake;
  player.stakes.set(bet, (player.stakes.get(bet) ?? 0) + stake);
  return undefined;
}

/** @param {Table} table @param {import('../game.ts').Step} step @returns {void} */
export function takeStep(table, { type, number }) {
  table.phase = PHASE_AFTER[type];
  if (type === 'open') {
    table.round += 1;
    for (const player of table.players) player.stakes.clear();
  }
  if (type !== 'result') return;
  table.number = number;
  for (const player of table.players) {
    let returned = 0;
    for (const [bet, stake] of player.stakes) returned += settle(number, { bet, stake }, 'european').returned;
    player.chips += returned - player.staked;
    player.staked = 0;
  }
}
