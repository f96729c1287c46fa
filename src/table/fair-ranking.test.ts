import { expect, test } from 'vitest';
import { gapToLead } from './betting/lead.ts';
import { beforePayment, rankingOf, tableRankingOf } from './ranking.ts';
import { Game } from './testing/game.ts';

const ranks = (table) => rankingOf(table).map(({ player, rank, score }) => `${rank} ${player} ${score}`);

test('somebody who has had no stake settled is ranked after all who have, and is no rival', () => {
  const game = new Game().croupier('open');
  game.bet('p1', 'noir', 10);
  game.bet('p2', 'noir', 100);
  game.draw(1).must('room', { type: 'join', name: 'Late' });
  expect(ranks(game.table)).toEqual(['1 p1 90', '2 p2 0', '3 p3 100', '3 p4 100']);
  expect(ranks(beforePayment(game.table))).toEqual(['1 p1 100', '1 p2 100', '1 p3 100', '1 p4 100']);
  expect(gapToLead({ ...game.table, ranking: rankingOf(game.table) }, 'p2')).toBe(90);
});

test('a stake that is undone, voided, given back at the end or played in a practice is not settled', () => {
  const game = new Game().croupier('practice');
  game.bet('p2', 'rouge', 1);
  game.draw(1).croupier('finish', 'open').bet('p2', 'rouge', 1);
  game.croupier('void', 'open').bet('p1', 'noir', 10);
  game.bet('p2', 'rouge', 1);
  game.must('p2', { type: 'undo' }).draw(1).croupier('open').bet('p3', 'rouge', 1);
  expect(ranks(game.croupier('finish').table)).toEqual(['1 p1 90', '2 p2 100', '2 p3 100']);
  expect(ranks(game.croupier('rematch').table)).toEqual(['1 p1 100', '1 p2 100', '1 p3 100']);
});

test('at a stand, somebody who never bet does not top those who lost', () => {
  const game = new Game({ stand: true }, ['Ada', 'Bob']).croupier('open');
  game.bet('p2', 'noir', 5);
  expect(ranks(game.draw(1).croupier('finish').table)).toEqual(['1 p2 -5', '2 p1 0']);
});

test('a table counts those who have played there, also once they have left', () => {
  const game = new Game({ tables: 3 }, []);
  for (const [index, table] of [1, 1, 2, 2, 2, 3].entries())
    game.must('room', { type: 'join', name: `G${index}`, table });
  game.croupier('open');
  for (const [player, stake] of Object.entries({ p1: 20, p3: 10, p4: 10 })) game.bet(player, 'rouge', stake);
  game.bet('p2', 'noir', 100);
  const expected = [
    { table: 2, rank: 1, score: 110 },
    { table: 1, rank: 2, score: 60 },
  ];
  expect(tableRankingOf(game.draw(1).table)).toEqual(expected);
  expect(tableRankingOf(game.must('p2', { type: 'quit' }).table)).toEqual(expected);
  game.croupier({ type: 'remove', player: 'p3' }, 'open').must('room', { type: 'forget' });
  expect(tableRankingOf(game.croupier('finish').table)).toEqual(expected);
});

test('a leaver who played and broke even is not forgotten', () => {
  const game = new Game().croupier('open');
  for (const bet of ['rouge', 'noir']) game.bet('p1', bet, 5);
  game.draw(1).croupier('open').must('p1', { type: 'quit' }).must('p2', { type: 'quit' });
  expect(game.must('room', { type: 'forget' }).table.departed).toMatchObject([{ id: 'p1', chips: 100 }]);
});

test('in the last three only the croupier seats anybody new, and the queue waits', () => {
  const game = new Game({ draws: 3 }).croupier('open').must('room', { type: 'watch', name: '' });
  game.must(game.table.gallery[0].id, { type: 'queue', name: 'Eve' });
  const join = (invited) => game.send('room', { type: 'join', name: 'Late', invited });
  expect([join(false), join(true), game.table.queue.length]).toEqual(['too-late', 'ok', 1]);
  expect(game.croupier('finish', 'rematch').table.players.at(-1).name).toBe('Eve');
});
