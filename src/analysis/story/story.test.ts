import { describe, expect, test } from 'vitest';
import { rankingOf } from '../../table/ranking.ts';
import { Game } from '../../table/testing/game.ts';
import { scoresIn } from './chronicle.ts';
import { chronicleOf, storyOf } from './testing/whole-log.ts';

const linesOf = (game) => Object.fromEntries(storyOf(game.changes).lines.map(({ player, scores }) => [player, scores]));
const awardsIn = (game) => storyOf(game.changes).awards;
const award = (game, kind) => awardsIn(game).find((each) => each.kind === kind);

describe('the lines', () => {
  test('have a score at the start and after each draw, and an advance does not raise it', () => {
    const game = new Game().play(7, ['p1', '7', 2], ['p2', 'noir', 100]);
    game.croupier({ type: 'advance', player: 'p2', chips: 50 });
    game.play(8, ['p1', 'rouge', 10], ['p2', 'rouge', 20]);
    expect(storyOf(game.changes).draws).toEqual([0, 1, 2]);
    expect(linesOf(game)).toEqual({ p1: [100, 170, 160], p2: [100, 0, -20], p3: [100, 100, 100] });
  });

  test('count a corrected draw once with its right number, and a voided one not at all', () => {
    const game = new Game().play(7, ['p1', '7', 2], ['p2', '8', 1]);
    game.croupier({ type: 'correct', number: 9 }, { type: 'correct', number: 8 }, 'open');
    game.bet('p3', 'rouge', 50);
    game.croupier('void');
    expect(linesOf(game)).toEqual({ p1: [100, 98], p2: [100, 135], p3: [100, 100] });
    expect(awardsIn(game)).toEqual([{ kind: 'gain', player: 'p2', size: 35, number: 8 }]);
  });

  test('start late for a latecomer, and leave out whoever left', () => {
    const game = new Game().play(7, ['p1', '7', 2]);
    game.must('room', { type: 'join', name: 'Dan' }).must('p1', { type: 'quit' });
    game.play(8, ['p4', 'noir', 5]);
    expect(linesOf(game)).toEqual({ p2: [100, 100, 100], p3: [100, 100, 100], p4: [100, 105] });
    expect(award(game, 'gain').player).toBe('p4');
  });

  test('charge half a blocked stake to its zero, whether taken or cashed out at the end', () => {
    const game = new Game().play(0, ['p1', '7', 5]);
    game.must('p1', { type: 'choose', bet: '7', choice: 'half' });
    game.play(0, ['p2', '8', 10]).croupier('finish');
    expect(linesOf(game)).toMatchObject({ p1: [100, 97.5, 97.5], p2: [100, 100, 95] });
  });

  test('start afresh when the table is back in its lobby', () => {
    const [before, after] = [new Game().play(7, ['p1', '7', 2]), new Game().play(8, ['p2', 'noir', 5])];
    const { version } = after.table;
    expect(storyOf([...before.changes, ...after.changes])).toEqual({ ...storyOf(after.changes), version });
  });

  test('are thinned in a long game, but keep their starts, their extremes and the final ranking', () => {
    const game = new Game({ wheel: 'virtual', minutes: null, autoAdvances: 10 }, []);
    game.croupier({ type: 'add-bots', count: 3 }, 'open').runUntil(({ history }) => history.length === 101);
    game.croupier({ type: 'add-bots', count: 1 }).runUntil(({ history }) => history.length === 500);
    const { draws, lines } = storyOf(game.croupier('finish').changes);
    expect(draws.length).toBeLessThan(240);
    expect([draws[0], draws.at(-1), draws.at(-linesOf(game).p4.length)]).toEqual([0, 500, 101]);
    expect(lines.map(({ player, scores }) => ({ player, score: scores.at(-1) }))).toEqual(
      rankingOf(game.table).map(({ player, score }) => ({ player, score })),
    );
    for (const { player, scores } of lines) {
      const all = scoresIn(chronicleOf(game.changes).scores, player);
      expect([Math.min(...scores), Math.max(...scores)]).toEqual([Math.min(...all), Math.max(...all)]);
    }
  });
});

describe('the awards', () => {
  test('are not given for nothing, nor on a tie', () => {
    expect(awardsIn(new Game())).toEqual([]);
    expect(awardsIn(new Game().play(7, ['p1', 'noir', 5]))).toEqual([]);
    expect(awardsIn(new Game().play(7, ['p1', 'rouge', 5], ['p2', 'impair', 5]))).toEqual([]);
  });

  test('count a gain net of the same draw’s losses', () => {
    const game = new Game().play(7, ['p1', '7', 1], ['p1', 'noir', 30], ['p2', 'rouge', 10]);
    expect(award(game, 'gain')).toEqual({ kind: 'gain', player: 'p2', size: 10, number: 7 });
  });

  test('call it a comeback only from well down, and back to the starting chips', () => {
    const game = new Game().play(7, ['p1', 'noir', 60], ['p2', 'noir', 10]);
    game.play(7, ['p1', 'rouge', 40], ['p2', '7', 10]);
    expect(award(game, 'comeback')).toBeUndefined();
    game.play(7, ['p1', 'rouge', 30]);
    expect(award(game, 'comeback')).toEqual({ kind: 'comeback', player: 'p1', size: 70, from: 40 });
  });

  test('count only the draws spent alone in the lead, and only wins in a row', () => {
    const game = new Game().play(7, ['p1', 'rouge', 9], ['p2', 'rouge', 9]);
    game.play(7, ['p2', 'noir', 8]);
    for (const bet of ['rouge', 'impair', 'manque']) game.play(7, ['p2', bet, 1]);
    expect(awardsIn(game)).toEqual([
      { kind: 'leader', player: 'p1', size: 4 },
      { kind: 'streak', player: 'p2', size: 3 },
    ]);
  });

  test('find near misses on the wheel, on both sides of the zero', () => {
    const game = new Game();
    for (const number of [26, 32, 1]) game.play(number, ['p1', '0', 1], ['p2', '26', 2], ['p2', '3', 1]);
    expect(award(game, 'near-miss')).toEqual({ kind: 'near-miss', player: 'p1', size: 2 });
    expect(award(game, 'bold')).toEqual({ kind: 'bold', player: 'p2', size: 9 });
  });

  test('go round the table before anybody gets a second', () => {
    const game = new Game();
    for (const row of [10, 13, 16, 19]) {
      game.play(7, ['p1', '7', 5], ...[0, 1, 2].map((column) => ['p3', String(row + column), 1]));
    }
    expect(awardsIn(game)).toEqual([
      { kind: 'gain', player: 'p1', size: 175, number: 7 },
      { kind: 'explorer', player: 'p3', size: 12 },
      { kind: 'leader', player: 'p1', size: 4 },
      { kind: 'faithful', player: 'p1', size: 4, bet: '7' },
    ]);
  });
});

test('a latecomer neither leads nor takes the lead away in the draw before they came', () => {
  const game = new Game();
  const lose = (...players) => game.play(1, ...players.map((player) => [player, 'noir', player === 'p1' ? 1 : 5]));
  for (let draw = 0; draw < 3; draw += 1) lose('p1', 'p2', 'p3');
  game.must('room', { type: 'join', name: 'Dan' });
  for (let draw = 0; draw < 2; draw += 1) lose('p1', 'p2', 'p3');
  expect(award(game, 'leader')).toEqual({ kind: 'leader', player: 'p1', size: 3 });
});

test('a finished game’s debrief is kept until a later game has had a draw and is over', () => {
  const game = new Game().play(7, ['p1', '7', 2]);
  const earlier = () => storyOf(game.changes).earlierDebrief?.numbers;
  game.croupier('finish');
  expect(earlier()).toBeUndefined();
  game.croupier('rematch', 'open', 'finish');
  expect(earlier()).toEqual([7]);
  game.croupier('rematch');
  game.play(8, ['p1', 'rouge', 2]);
  expect(earlier()).toEqual([7]);
  game.croupier('finish');
  expect(earlier()).toBeUndefined();
  game.croupier('rematch');
  expect(earlier()).toEqual([8]);
});
