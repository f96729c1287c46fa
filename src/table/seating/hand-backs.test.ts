import { expect, test } from 'vitest';
import { audit } from '../../analysis/audit/audit.ts';
import { Game } from '../testing/game.ts';
import { viewOf } from '../view.ts';
import { handBacksOf } from './stand.ts';

const arrive = (game, name, chips) => game.must('room', { type: 'join', name, chips, invited: true });
const leave = (game, player) => game.croupier({ type: 'remove', player });

/** `read` gives what is on screen, and `done` also ticks it off. */
function stand(chips) {
  const game = arrive(new Game({ stand: true }, []), 'Ada', chips).croupier('open');
  const read = () =>
    handBacksOf(game.table).map(
      ({ player, chips, corrects }) => `${player.name} ${chips}${corrects ? ' corrects' : ''}`,
    );
  function done() {
    const lines = read();
    for (const { player } of handBacksOf(game.table)) game.croupier({ type: 'hand-back', player: player.id });
    expect(audit('TEST', game.changes).fault).toBeNull();
    return lines;
  }
  return { game, read, done };
}

test('somebody who leaves after the close is handed the draw’s outcome, halves included, once', () => {
  const { game, read, done } = stand(37);
  game.bet('p1', '17', 5);
  leave(game.croupier('launch', 'close'), 'p1');
  expect(read()).toEqual([]);
  game.croupier({ type: 'result', number: 0 });
  expect([done(), read()]).toEqual([['Ada 34.5'], []]);
});

test('each visit is announced, even one that ends with nothing', () => {
  const { game, done } = stand(10);
  leave(game, 'p1');
  expect(done()).toEqual(['Ada 10']);
  arrive(game, 'Ada', 4).bet('p1', 'noir', 4);
  expect(done()).toEqual([]);
  leave(game.draw(1), 'p1');
  expect(done()).toEqual(['Ada 0']);
});

test('a desk that has missed a receipt does not make a second one', () => {
  const { game, read } = stand(10);
  game.bet('p1', '17', 1);
  const tick = { type: 'hand-back', player: 'p1', chips: 9, paid: 0 };
  leave(game.draw(16), 'p1').croupier(tick, { type: 'correct', number: 17 });
  expect([game.send('croupier', tick), read()]).toEqual(['nothing-owed', ['Ada 36 corrects']]);
  game.croupier({ ...tick, chips: 36, paid: 9 });
  expect(read()).toEqual([]);
});

test('a correction changes an amount that is still due, and mends one that was handed back', () => {
  const { game, read, done } = stand(10);
  game.bet('p1', '17', 1);
  leave(game.draw(16), 'p1').croupier({ type: 'correct', number: 17 });
  expect(done()).toEqual(['Ada 45']);
  game.croupier({ type: 'correct', number: 18 });
  expect(done()).toEqual(['Ada -36 corrects']);
  arrive(game, 'Ada', 5).croupier({ type: 'correct', number: 17 });
  expect([done(), read()]).toEqual([['Ada 36 corrects'], []]);
});

test('at the close everybody still seated is handed their chips, and a reopened stand still owes them', () => {
  const { game, read, done } = stand(10);
  arrive(game, 'Bob', 20).bet('p2', 'rouge', 5);
  game.croupier({ type: 'add-bots', count: 1 }, 'finish');
  expect(read()).toEqual(['Ada 10', 'Bob 20']);
  game.croupier({ type: 'hand-back', player: 'p1' }, 'rematch').must('room', { type: 'forget' });
  expect([done(), read()]).toEqual([['Bob 20'], []]);
});

test('what is owed is in the view, adds up over visits, and is handed back once', () => {
  const { game } = stand(275);
  const owed = () => viewOf(game.table, 0).owed;
  const handBack = (chips) => game.send('croupier', { type: 'hand-back', player: 'p1', chips });
  expect([owed(), handBack()]).toEqual([[], 'nothing-owed']);
  leave(arrive(leave(game, 'p1'), 'Ada', 5), 'p1');
  expect(owed()).toEqual([{ player: 'p1', chips: 280 }]);
  expect([handBack(275), owed()]).toEqual(['ok', [{ player: 'p1', chips: 5 }]]);
  expect([handBack(), handBack(), owed()]).toEqual(['ok', 'nothing-owed', []]);
});
