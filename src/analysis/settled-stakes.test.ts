import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resultOf } from '../table/results.ts';
import { Game, hallOf } from '../table/testing/game.ts';
import { anyEvening, anySettings } from '../table/testing/moves.ts';
import { settledStakesIn } from './settled-stakes.ts';
import { storyOf } from './story/testing/whole-log.ts';

const netOf = (rows) => rows.reduce((sum, { net }) => sum + net, 0);

test('each stake has one row, where its fate was decided, and practice, voided and corrected draws have none', () => {
  const game = new Game().croupier('practice');
  game.bet('p1', 'rouge', 50);
  game.draw(2).croupier('finish', 'open');
  game.bet('p1', 'rouge', 40);
  game.croupier('void');
  game.play(7, ['p1', '7', 5], ['p2', '8', 3], ['p3', 'noir', 10]).croupier({ type: 'correct', number: 0 });
  game.must('p1', { type: 'choose', bet: '7', choice: 'half' });
  game.play(8).croupier({ type: 'rename', player: 'p2', name: 'Bea' });
  const rows = settledStakesIn(game.changes);
  expect(rows.map(({ draw, number, name, bet, stake, net }) => [draw, number, name, bet, stake, net])).toEqual([
    [1, 0, 'Cyd', 'noir', 10, -10],
    [1, 0, 'Ada', '7', 5, -2.5],
    [2, 8, 'Bea', '8', 3, 105],
  ]);
});

test.each([
  ['hall', 14, { tables: 2 }, ['final-called', 'final-called-off']],
  ['stand', 4, { stand: true }, ['recounted']],
])('in a %s, the nets add up to every score of every game, and to the lesson’s', (_, guests, format, reached) => {
  const seen = new Set();
  const property = fc.property(anySettings, anyEvening, (settings, moves) => {
    const game = hallOf(guests, { ...settings, ...format });
    for (const [sender, command] of moves) game.send(sender, command);
    const rows = settledStakesIn(game.changes);
    for (const [index, { ranking, final = false }] of [...game.table.games, resultOf(game.table)].entries()) {
      for (const { player, name, score } of ranking) {
        const own = rows.filter((row) => row.game === index + 1 && row.player === player);
        expect(netOf(own)).toBe(score - (format.stand ? 0 : 100));
        expect(own.filter((row) => row.name !== name || row.final !== final)).toEqual([]);
      }
    }
    const last = rows.filter((row) => row.game === game.table.games.length + 1);
    expect(netOf(last) + game.table.bank).toBe(0);
    for (const [bet, net] of Object.entries(storyOf(game.changes).debrief.nets))
      expect(netOf(last.filter((row) => row.bet === bet))).toBe(net);
    for (const { type } of game.changes.flatMap(({ events }) => events)) seen.add(type);
  });
  fc.assert(property, { seed: 16, numRuns: 100 });
  const always = ['halved', 'reverted', 'voided', 'renamed', 'returned', 'restarted'];
  expect([...seen]).toEqual(expect.arrayContaining([...always, ...reached]));
});
