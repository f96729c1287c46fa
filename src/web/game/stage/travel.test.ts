import { expect, test } from 'vitest';
import { onStage } from '../../../protocol/testing/views.ts';
import { Game } from '../../../table/testing/game.ts';
import { PAY_CUE, paidCue, revealCues, TRAVEL_MS } from '../ritual/reveal.ts';
import { pushedSince, stakedSince } from './travel.ts';

const named = (trips) => trips.map(({ player, bet }) => `${player} ${bet}`);

test('a chip travels for a stake that is new or has grown, and not for one taken back', () => {
  const game = new Game().croupier('open');
  for (const player of ['p1', 'p2']) game.bet(player, '7', 1);
  const before = game.table.bets;
  for (const player of ['p1', 'p3']) game.bet(player, '7', 1);
  expect(named(stakedSince(before, game.table.bets))).toEqual(['p1 7', 'p3 7']);
  expect(stakedSince(game.table.bets, before)).toEqual([]);
});

test('each payment sets off once, and not on a screen that wakes after it', () => {
  const game = new Game().croupier('open');
  game.bet('p1', '7', 1);
  game.bet('p2', 'rouge', 1);
  game.bet('p3', 'noir', 1);
  const { draw, payments } = onStage(game.draw(7).table);
  const cues = revealCues(draw).sort((a, b) => a - b);
  expect(named(cues.flatMap((cue, index) => pushedSince(draw, payments, cues[index - 1] ?? 0, cue)))).toEqual([
    'p2 rouge',
    'p1 7',
  ]);
  expect(named(pushedSince(draw, payments, 0, PAY_CUE - TRAVEL_MS))).toEqual(['p2 rouge']);
  expect(pushedSince(draw, payments, 0, paidCue(draw))).toEqual([]);
});
