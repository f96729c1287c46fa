import { expect, test, vi } from 'vitest';
import { remarks as english } from '../../../locales/en/stage.ts';
import * as phone from '../../../locales/fr/phone.ts';
import * as screens from '../../../locales/fr/screens.ts';
import { onStage } from '../../../protocol/testing/views.ts';
import { Game } from '../../../table/testing/game.ts';
import { remarkAt, remarkOf } from './remark.ts';
import { paidCue } from './reveal.ts';

vi.mock('../../platform/language/language.ts', () => ({ wordsOf: (part) => ({ phone, screens })[part] }));

const said = ({ table }) => remarkOf(onStage(table))?.replace(/\s/g, ' ');

const play = (game, ...draw) => said(game.play(...draw));

test.each([
  [7, [['p1', '7', 1]], '35 et la première place pour Ada !'],
  [
    7,
    [
      ['p1', '7', 1],
      ['p2', '7', 2],
    ],
    'Joli coup pour Bob et Ada !',
  ],
  [7, [['p2', 'rouge', 1]], 'Voilà Bob en tête !'],
  [7, [['p3', '28', 1]], 'À une case du 28 : tout près, Cyd !'],
  [26, [['p3', '0', 1]], 'À une case du 0 : tout près, Cyd !'],
  [7, [['p3', '8', 1]], undefined],
  [7, [], undefined],
])('on %i, with %j: %s', (number, bets, remark) => {
  expect(play(new Game(), number, ...bets)).toBe(remark);
});

test('a comeback', () => {
  const game = new Game();
  for (const number of [1, 2, 3]) play(game, number, ['p1', '20', 10], ['p2', String(number), 1]);
  expect(play(game, 20, ['p1', '20', 1])).toBe('Quelle remontée, Ada !');
});

test('a run is told from the fourth of a colour, not again for ten draws, and a zero ends it', () => {
  const game = new Game();
  const remarks = Array.from({ length: 15 }, () => play(game, 7));
  expect(remarks.flatMap((remark, index) => (remark ? `${index + 1}: ${remark}` : []))).toEqual([
    '4: 4 rouges de suite !',
    '15: 15 rouges de suite !',
  ]);
  const broken = new Game();
  expect([2, 2, 0, 2, 2, 0, 0, 0, 0].flatMap((number) => play(broken, number) ?? [])).toEqual([]);
});

test('through a long game no wording comes back within ten draws, and the table keeps few', () => {
  const game = new Game({ wheel: 'virtual', minutes: null });
  game.croupier({ type: 'add-bots', count: 9 });
  const all = new Map();
  game.croupier('open').runUntil(({ remarks, history }) => {
    for (const remark of remarks) all.set(remark.draw, remark);
    return history.length === 60;
  });
  expect(all.size).toBeGreaterThan(10);
  expect(game.table.remarks.length).toBeLessThanOrEqual(11);
  const last = new Map();
  for (const { draw, kind, wording } of all.values()) {
    expect(draw - (last.get(kind + wording) ?? -10)).toBeGreaterThan(10);
    last.set(kind + wording, draw);
  }
});

test('it waits for the payments, follows a correction, and goes with the player or the next draw', () => {
  const game = new Game();
  play(game, 7, ['p1', '7', 1], ['p2', '8', 1]);
  const paid = paidCue(onStage(game.table).draw);
  expect([remarkAt(onStage(game.table), paid - 1), remarkAt(onStage(game.table), paid)]).toEqual([
    undefined,
    remarkOf(onStage(game.table)),
  ]);
  expect(said(game.croupier({ type: 'correct', number: 8 }))).toBe('35 et la première place pour Bob !');
  expect(game.table.remarks).toHaveLength(1);
  expect(said(game.croupier({ type: 'remove', player: 'p2' }))).toBeUndefined();
  expect(play(game, 1)).toBeUndefined();
});

test('it gives way to the question after a zero', () => {
  const game = new Game();
  expect(play(game, 0, ['p1', '0', 1], ['p2', '7', 2])).toBeUndefined();
  expect(said(game.must('p2', { type: 'choose', bet: '7', choice: 'leave' }))).toBe(
    '35 et la première place pour Ada !',
  );
});

test.each([screens.remarks, english])('no two wordings are the same', (words) => {
  const texts = Object.values(words).flatMap((wordings) => wordings.map((say) => say('Ada', '35')));
  expect(new Set(texts).size).toBe(texts.length);
});
