import { expect, test } from 'vitest';
import { onStage } from '../../../protocol/testing/views.ts';
import { Game } from '../../../table/testing/game.ts';
import { ceremonyAt, cueOfRank } from './ceremony.ts';

const ranksShown = (table, now) => [1, 2, 3, 4].filter((rank) => ceremonyAt(onStage(table), now) >= cueOfRank(rank));

test('the podium fills from third to first, by the table’s time alone', () => {
  const game = new Game().croupier('open');
  game.bet('p1', '7', 1);
  game.draw(7);
  game.now = 60_000;
  const { table } = game.croupier('finish');
  const shown = [0, 1_000, 3_000, 5_000, 3_600_000].map((ms) => ranksShown(table, game.now + ms));
  expect(shown).toEqual([[], [3], [2, 3], [1, 2, 3], [1, 2, 3, 4]]);
  expect(ranksShown(game.croupier('rematch').table, 3_600_000)).toEqual([]);
});

test('a game with no draw, or no bet, keeps nobody waiting', () => {
  expect(ranksShown(new Game().croupier('open').draw(7).croupier('finish').table, 0)).toEqual([1, 2, 3, 4]);
  expect(ranksShown(new Game().croupier('finish').table, 0)).toEqual([1, 2, 3, 4]);
});
