import { expect, test, vi } from 'vitest';
import * as phone from '../../../locales/fr/phone.ts';
import * as screens from '../../../locales/fr/screens.ts';
import { onStage } from '../../../protocol/testing/views.ts';
import { RESULT_MS } from '../../../table/ritual/timing.ts';
import { Game, hallOf } from '../../../table/testing/game.ts';
import { paidCue } from './reveal.ts';
import { turnAt, winnersTurns } from './winners.ts';

vi.mock('../../platform/language/language.ts', () => ({ wordsOf: (part) => ({ phone, screens })[part] }));

const plain = (text) => text?.replace(/\s/g, ' ');

const play = (game, ...draw) => onStage(game.play(...draw).table);

const said = (view) => winnersTurns(view).map(({ say }) => plain(say));
const onRed = (...stakes) => stakes.map((stake, seat) => [`p${seat + 1}`, 'rouge', stake]);

test('the best come first, equal gains together, and nobody who lost more than they won', () => {
  const view = play(hallOf(4), 7, ...onRed(5, 2, 5, 1), ['p4', '20', 2]);
  expect(said(view)).toEqual(['Guest 1 et Guest 3 gagne 5 !', 'Guest 2 gagne 2 !']);
});

test('a remark takes the place of the words that it repeats, and follows those that it does not', () => {
  expect(said(play(new Game(), 7, ['p1', '7', 2], ['p2', 'rouge', 1]))).toEqual([
    '70 et la première place pour Ada !',
    'Bob gagne 1 !',
  ]);
  expect(said(play(new Game(), 7, ...onRed(3)))).toEqual(['Ada gagne 3 ! Voilà Ada en tête !']);
});

test('a remark about no winner has a turn of its own, just after the best', () => {
  expect(said(play(hallOf(4), 7, ...onRed(2, 2, 1), ['p4', '28', 1]))).toEqual([
    'Guest 1 et Guest 2 gagne 2 !',
    'À une case du 28 : tout près, Guest 4 !',
    'Guest 3 gagne 1 !',
  ]);
});

test('a person’s table names them all, round and round; an automatic one as many as fit', () => {
  const view = play(hallOf(8), 7, ...onRed(9, 9, 7, 6, 5, 4, 3, 2));
  const turns = winnersTurns(view);
  const gainsAt = (shown, times) => times.map((now) => turnAt(shown, winnersTurns(shown), now)?.gain);
  expect(turns.map(({ gain }) => gain)).toEqual([9, 7, 6, 5, 4, 3, 2]);
  const paid = paidCue(view.draw);
  expect(gainsAt(view, [paid - 1, paid, turns[6].at, turns[6].until])).toEqual([undefined, 9, 2, 9]);

  const timed = { ...view, resultEndsAt: RESULT_MS };
  expect(winnersTurns(timed)).toEqual(turns.filter(({ until }) => until <= RESULT_MS));
  expect(gainsAt(timed, [paid, RESULT_MS - 1, 60_000])).toEqual([9, 7, 7]);
});

test('nobody is named while a zero’s question is open, or if nobody won', () => {
  expect(said(play(new Game(), 0, ['p1', '0', 1], ['p2', '7', 2]))).toEqual([]);
  expect(said(play(new Game(), 8, ...onRed(1, 1, 1)))).toEqual([]);
});
