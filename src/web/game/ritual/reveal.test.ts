import { expect, test } from 'vitest';
import { onStage } from '../../../protocol/testing/views.ts';
import { rankedSeats } from '../../../protocol/views/game-view.ts';
import { RESULT_MS } from '../../../table/ritual/timing.ts';
import { Game } from '../../../table/testing/game.ts';
import {
  bigWinnersAt,
  FADE_CUE,
  isPaid,
  PAY_CUE,
  paidCue,
  paymentCues,
  QUESTION_CUE,
  RAKE_CUE,
  scoresAsTold,
  shownBets,
  unpaid,
} from './reveal.ts';
import { REPLAY, timeOfCue } from './shots.ts';

const paymentsTo = ({ payments }, id) => payments.filter(({ player }) => player === id);

const WINNERS = ['rouge', 'C2-C3', 'C2', '1-2-3-4-5-6', '1-2-4-5', '4-5-6', '4-5', '5'];

function drawn() {
  const game = new Game().croupier('open');
  for (const bet of [...WINNERS].reverse()) game.bet('p1', bet, 2);
  game.bet('p2', 'noir', 2);
  return game.draw(5);
}

test('losers are raked first, then winners paid from the even chances to the plein, before the next draw', () => {
  const table = onStage(drawn().table);
  const loser = (elapsed) => shownBets(table, table, elapsed).find(({ bet }) => bet === 'noir')?.look;
  expect([FADE_CUE, RAKE_CUE, PAY_CUE].map(loser)).toEqual(['lost', 'raked', undefined]);
  expect(shownBets(table, table, 0).map(({ stake, look }) => [stake, look])).toEqual(Array(9).fill([2, undefined]));
  const shining = shownBets(table, table, FADE_CUE - 1).filter(({ look }) => look === 'won');
  expect(shining.map(({ bet }) => bet)).toEqual(WINNERS);
  const cues = [...paymentCues(table.draw, table.payments)].sort((a, b) => a[1] - b[1]);
  expect(cues.map(([{ bet }]) => bet)).toEqual(WINNERS);
  expect(new Set(cues.map(([, at]) => at)).size).toBe(WINNERS.length);
  // Even after a replay, there is time for the croupier's remark.
  expect(paidCue(table.draw) + REPLAY.extraMs + 2_000).toBeLessThan(RESULT_MS);
  expect([
    table.players[0].chips - unpaid(table, paymentsTo(table, 'p1'), 0),
    unpaid(table, paymentsTo(table, 'p1'), paidCue(table.draw)),
  ]).toEqual([84, 0]);
});

test('the ranking changes, and a big win is marked, only once the payments have been seen', () => {
  const table = onStage(drawn().table);
  const told = (elapsed) => [
    rankedSeats(scoresAsTold(table, elapsed)).map(({ player, rank }) => `${rank} ${player}`),
    bigWinnersAt(table, elapsed),
  ];
  expect(told(paidCue(table.draw) - 1)).toEqual([['1 p1', '1 p2', '1 p3'], []]);
  expect(told(paidCue(table.draw))).toEqual([['1 p1', '2 p2', '3 p3'], ['p1']]);
});

function settled(number) {
  const game = new Game().croupier('open');
  game.bet('p1', '7', 10);
  game.bet('p2', 'rouge', 10);
  game.bet('p3', '0', 10);
  return game.draw(number).table;
}

test('nobody learns a result before the first payment, nor before their own', () => {
  const table = onStage(settled(7));
  const paidAt = (elapsed) => ['p1', 'p2', 'p3'].filter((player) => isPaid(table, paymentsTo(table, player), elapsed));
  expect([paidAt(PAY_CUE - 1), paidAt(PAY_CUE)]).toEqual([[], ['p2', 'p3']]);
  for (let elapsed = 0; elapsed <= paidCue(table.draw); elapsed += 50) {
    expect(isPaid(table, paymentsTo(table, 'p1'), elapsed)).toBe(unpaid(table, paymentsTo(table, 'p1'), elapsed) === 0);
  }
});

test('the ranking stays as it was until everybody is paid', () => {
  const table = onStage(settled(7));
  const scores = (elapsed) => rankedSeats(scoresAsTold(table, elapsed)).map(({ score }) => score);
  expect(scores(paidCue(table.draw) - 1)).toEqual([100, 100, 100]);
  expect(scores(paidCue(table.draw))).toEqual([450, 110, 90]);
});

test('a zero’s question leaves 18 seconds to answer, also after a replay', () => {
  const real = settled(0);
  const table = onStage({ ...real, settings: { ...real.settings, wheel: 'virtual', croupier: 'auto' } });
  expect(table.resultEndsAt - timeOfCue(table, QUESTION_CUE)).toBeGreaterThanOrEqual(18_000);
});
