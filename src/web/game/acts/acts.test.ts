import { expect, test, vi } from 'vitest';
import * as phone from '../../../locales/fr/phone.ts';
import * as screens from '../../../locales/fr/screens.ts';
import { onStage } from '../../../protocol/testing/views.ts';
import { Game } from '../../../table/testing/game.ts';
import { actName, drawNoticeOf } from '../ritual/headline.ts';
import { scoresAsTold } from '../ritual/reveal.ts';
import { actLeaders, namesOf, ownActLine } from './standing.ts';
import { SLIDE_MS, tipAt, tipsOf } from './tips.ts';

vi.mock('../../platform/language/language.ts', () => ({ wordsOf: (part) => ({ phone, screens })[part] }));

const plain = (text) => text?.replace(/\s/g, ' ');

const play = (game, ...draw) => onStage(game.play(...draw).table);

test.each([2, 3, 4, 5])('%i acts each have a name of their own, and end on the same one', (acts) => {
  const view = onStage(new Game({ acts }).table);
  const names = Array.from({ length: acts }, (_, index) => actName(view, index + 1));
  expect([new Set(names).size, names.at(-1)]).toEqual([acts, 'Le Bouquet final']);
});

test('an act is announced at its first draw, and a game of one act never', () => {
  const notices = (game) =>
    Array.from({ length: 4 }, () => {
      const notice = drawNoticeOf(onStage(game.croupier('open').table));
      game.draw(1);
      return plain(notice?.text);
    });
  expect(notices(new Game({ draws: 9, acts: 3 }))).toEqual([
    'Acte I · Le Lever de rideau',
    undefined,
    undefined,
    'Acte II · La Valse des louis',
  ]);
  expect(notices(new Game({ draws: 9 })).filter(Boolean)).toEqual([]);
});

test('the act’s lead is not told before the payout, and those far behind are told how they stand in it', () => {
  const game = new Game({ draws: 12, acts: 3 });
  for (let draw = 0; draw < 4; draw++) play(game, 7, ['p1', 'rouge', 5], ['p2', 'noir', 5], ['p3', 'noir', 5]);
  const lines = () => ['p1', 'p2', 'p3'].map((id) => ownActLine(onStage(game.table), id));
  game.croupier('open');
  expect(lines()).toEqual([undefined, phone.acts.level, phone.acts.level]);
  game.bet('p2', 'rouge', 3);
  const view = onStage(game.draw(7).table);
  expect(actLeaders(scoresAsTold(view, 0))).toBeUndefined();
  expect([namesOf(actLeaders(view)), actLeaders(view).gain]).toEqual(['Bob', 3]);
  game.croupier('open');
  expect(lines()).toEqual([undefined, phone.acts.leading, 'Dans cet acte, vous êtes à 3 de la tête.']);
});

test('each interval of a simple tapis teaches other bets, after the ranking, and a full tapis none', () => {
  const view = onStage(new Game({ acts: 5, tapis: 'simple' }).table);
  expect([1, 2, 3, 4].map((act) => tipsOf({ ...view, act }).map(({ name }) => name))).toEqual([
    ['Douzaine', 'Colonne'],
    ['Cheval'],
    ['Transversale', 'Carré'],
    ['Sixain', 'Deux colonnes'],
  ]);
  expect([0, 1, 2, 3].map((slide) => tipAt(view, slide * SLIDE_MS)?.bet)).toEqual([undefined, 'P12', 'C1', 'P12']);
  expect(tipAt(onStage(new Game({ acts: 5 }).table), SLIDE_MS)).toBeUndefined();
});
