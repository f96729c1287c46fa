import { expect, test } from 'vitest';
import { chipsBalance, finishedGamesOf, spectatorOf } from '../queries.ts';
import { seededRandom } from '../random.ts';
import { Game, hallOf } from '../testing/game.ts';

const idsOf = (people) => people.map(({ id }) => id);
const placesOf = ({ table }) => table.players.map(({ id, table, seat, chips }) => [id, table, seat, chips]);

/** p1 wins the first of these gains, p2 the second, and so on. */
function finished(count, gains) {
  const game = hallOf(count).croupier('open');
  for (const [index, gain] of gains.entries()) game.bet(`p${index + 1}`, 'rouge', gain);
  return game.draw(1).croupier('finish');
}

test('the best sit at one table with the starting chips, and the others watch under the same id', () => {
  const game = finished(30, [5, 9, 7, 1]).croupier({ type: 'final', seats: 3 });
  expect(game.table).toMatchObject({ phase: 'lobby', final: { lots: null }, settings: { tables: 1, draws: 5 } });
  expect(placesOf(game)).toEqual([
    ['p2', 1, 0, 100],
    ['p3', 1, 1, 100],
    ['p1', 1, 2, 100],
  ]);
  expect([game.table.gallery.length, spectatorOf(game.table, 'p30').name]).toEqual([27, 'Guest 30']);
  game.croupier('open');
  expect([game.bet('p4', 'noir', 1), game.send('p4', { type: 'guess', colour: 'noir' })]).toEqual(['forbidden', 'ok']);
  const games = finishedGamesOf(game.croupier('finish').table);
  expect(games.map(({ ranking, final }) => [ranking.length, final])).toEqual([
    [30, undefined],
    [3, true],
  ]);
});

test('those tied at the cut all go through if they fit in twelve', () => {
  const game = finished(30, [9, 8, ...Array(10).fill(2)]).croupier({ type: 'final', seats: 4 });
  expect([game.table.players.length, game.table.final.lots]).toEqual([12, null]);
});

test('otherwise lots give the last seats, and each of the tied has a chance', () => {
  const drawn = new Set();
  for (let seed = 0; seed < 60; seed += 1) {
    const game = finished(14, [9, 8, ...Array(11).fill(2)]);
    game.random = seededRandom(seed);
    const { players, final } = game.croupier({ type: 'final', seats: 4 }).table;
    expect([idsOf(players), final.lots.among]).toEqual([['p1', 'p2', ...final.lots.drawn], 11]);
    expect(new Set(idsOf(players)).size).toBe(4);
    for (const id of final.lots.drawn) drawn.add(id);
  }
  expect([drawn.size, drawn.has('p14')]).toEqual([11, false]);
});

test('a final comes after the end, and takes no newcomer, but a finalist may come back', () => {
  expect(hallOf(13).send('croupier', { type: 'final', seats: 3 })).toBe('wrong-phase');
  const game = finished(13, [3, 2, 1]).croupier({ type: 'final', seats: 3 }).must('p1', { type: 'quit' });
  const join = (name) => game.send('room', { type: 'join', name, invited: true });
  expect([join('Late'), game.send('p9', { type: 'queue', name: 'X' }), join('Guest 1')]).toEqual([
    'finalists-only',
    'finalists-only',
    'ok',
  ]);
});

test('a spectator backs a finalist, and may change until a number comes out', () => {
  const game = finished(13, [3, 2, 1]).croupier({ type: 'final', seats: 3 });
  const back = (sender, player) => game.send(sender, { type: 'back', player });
  expect([back('p1', 'p2'), back('p9', 'p8'), back('p9', 'p1'), back('p9', 'p2')]).toEqual([
    'forbidden',
    'unknown-player',
    'ok',
    'ok',
  ]);
  game.croupier('open').draw(5);
  expect([back('p9', 'p1'), back('p8', 'p1'), spectatorOf(game.table, 'p9').backs]).toEqual([
    'already-backed',
    'ok',
    'p2',
  ]);
});

test('a rematch brings everybody back to their table, less those who went home, whose ids stay theirs', () => {
  const game = finished(25, [3, 2, 1]);
  const before = placesOf(hallOf(25)).filter(([id]) => id !== 'p1' && id !== 'p25');
  game.croupier({ type: 'final', seats: 3 }).must('p25', { type: 'quit' }).must('p1', { type: 'quit' });
  game.croupier('finish', 'rematch');
  expect(placesOf(game)).toEqual(before);
  expect(game.table).toMatchObject({ final: null, gallery: [], settings: { tables: 3, draws: null, minutes: 45 } });
  expect(game.must('room', { type: 'join', name: 'Late' }).table.players.at(-1).id).toBe('p26');
});

test('a rematch can give the seats to those who wait: bots go first, then whoever has sat the longest', () => {
  const game = new Game({}, [...'ABCDEFGHIJK']).croupier({ type: 'add-bots', count: 1 });
  const waiting = ['X', 'Away', 'Y', 'Z'].map((name) => {
    const { id } = game.must('room', { type: 'watch', name }).table.gallery.at(-1);
    game.must(id, { type: 'queue', name });
    return id;
  });
  game.isPresent = (id) => id !== waiting[1];
  game.croupier('finish', { type: 'rematch', giveSeats: true });
  expect(game.table.players.map(({ name }) => name).join('')).toBe('CDEFGHIJKXYZ');
  expect([game.table.queue, game.table.games[0].ranking.length]).toEqual([[waiting[1], 'p1', 'p2'], 12]);
});

test('a name that changes during a final is kept for the rematch, and one that leaves is free', () => {
  const game = finished(14, [4, 3, 2, 1]).croupier({ type: 'final', seats: 4 });
  game.croupier({ type: 'rename', player: 'p1', name: 'Zed' }, { type: 'rename', player: 'p9', name: 'Nine' });
  game.croupier({ type: 'team', player: 'p2', members: ['A', 'B'] }, 'open').bet('p1', 'noir', 5);
  game.draw(1).croupier('finish', { type: 'final', seats: 3 }).must('p14', { type: 'quit' });
  const { id } = game.must('room', { type: 'watch', name: '' }).table.gallery.at(-1);
  const queue = (name) => game.send(id, { type: 'queue', name });
  expect(['Zed', 'Nine', 'Guest 14'].map(queue)).toEqual(['name-taken', 'name-taken', 'ok']);
  const { players } = game.croupier('finish', 'rematch').table;
  expect([0, 1, 8, 13].map((index) => players[index])).toMatchObject([
    { id: 'p1', name: 'Zed' },
    { id: 'p2', members: ['A', 'B'] },
    { id: 'p9', name: 'Nine' },
    { id, name: 'Guest 14' },
  ]);
});

test('a finalist comes back after a practice, and by their old table’s card', () => {
  const game = finished(30, [3, 2, 1]).croupier({ type: 'final', seats: 3 }).must('p3', { type: 'quit' });
  game.must('room', { type: 'forget' }).croupier('practice', 'finish');
  expect(chipsBalance(game.table)).toBe(true);
  game.must('room', { type: 'join', name: 'Guest 3', table: 3 });
  expect(placesOf(game).at(-1)).toEqual(['p3', 1, 2, 100]);
});

test('a final starts without a finalist who has gone, as long as two are left', () => {
  const game = finished(13, [3, 2, 1]).croupier({ type: 'final', seats: 3 }, { type: 'remove', player: 'p3' });
  expect(game.must('p2', { type: 'quit' }).send('croupier', { type: 'open' })).toBe('too-few-players');
  expect(game.must('room', { type: 'join', name: 'Guest 2' }).send('croupier', { type: 'open' })).toBe('ok');
});
