import { expect, test } from 'vitest';
import { RESULT_MS } from '../../../table/ritual/timing.ts';
import { Game } from '../../../table/testing/game.ts';
import { bigWinnersAt, rankingAt } from '../stage/highlights.ts';
import { FADE_CUE, PAY_CUE, paidCue, paymentCues, RAKE_CUE, shownBets, unpaid } from './reveal.ts';
import { REPLAY } from './shots.ts';

const WINNERS = ['rouge', 'C2-C3', 'C2', '1-2-3-4-5-6', '1-2-4-5', '4-5-6', '4-5', '5'];

function drawn() {
  const game = new Game().croupier('open');
  for (const bet of [...WINNERS].reverse()) game.bet('p1', bet, 2);
  game.bet('p2', 'noir', 2);
  return game.draw(5);
}

test('losers are raked first, then winners paid from the even chances to the plein, before the next draw', () => {
  const { table } = drawn();
  const loser = (elapsed) => shownBets(table, elapsed).find(({ bet }) => bet === 'noir')?.look;
  expect([FADE_CUE, RAKE_CUE, PAY_CUE].map(loser)).toEqual(['lost', 'raked', undefined]);
  expect(shownBets(table, 0).map(({ stake, look }) => [stake, look])).toEqual(Array(9).fill([2, undefined]));
  const shining = shownBets(table, FADE_CUE - 1).filter(({ look }) => look === 'won');
  expect(shining.map(({ bet }) => bet)).toEqual(WINNERS);
  const cues = [...paymentCues(table.draw)].sort((a, b) => a[1] - b[1]);
  expect(cues.map(([{ bet }]) => bet)).toEqual(WINNERS);
  expect(new Set(cues.map(([, at]) => at)).size).toBe(WINNERS.length);
  // Even after a replay, there is time for the croupier's remark.
  expect(paidCue(table.draw) + REPLAY.extraMs + 2_000).toBeLessThan(RESULT_MS);
  expect([table.players[0].chips - unpaid(table, 'p1', 0), unpaid(table, 'p1', paidCue(table.draw))]).toEqual([84, 0]);
});

test('the ranking changes, and a big win is marked, only once the payments have been seen', () => {
  const { table } = drawn();
  const told = (elapsed) => [
    rankingAt(table, elapsed).map(({ player, rank }) => `${rank} ${player}`),
    bigWinnersAt(table, elapsed),
  ];
  expect(told(paidCue(table.draw) - 1)).toEqual([['1 p1', '1 p2', '1 p3'], []]);
  expect(told(paidCue(table.draw))).toEqual([['1 p1', '2 p2', '3 p3'], ['p1']]);
});
