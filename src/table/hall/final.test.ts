import { expect, test } from 'vitest';
import { audit } from '../../analysis/audit/audit.ts';
import { storyOf } from '../../analysis/story/testing/whole-log.ts';
import { chipsBalance, spectatorOf } from '../queries.ts';
import { seededRandom } from '../random.ts';
import { finishedGamesOf } from '../results.ts';
import { Game, hallOf } from '../testing/game.ts';
import { viewOf } from '../view.ts';

const idsOf = (people) => people.map(({ id }) => id);
const placesOf = ({ table }) => table.players.map(({ id, table, seat, chips }) => [id, table, seat, chips]);

/** p1 wins the first of these gains, p2 the second, and so on. The others do not bet. */
function finished(count, gains) {
  const game = hallOf(count).croupier('open');
  for (const [index, gain] of gains.entries()) game.bet(`p${index + 1}`, gain > 0 ? 'rouge' : 'noir', Math.abs(gain));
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

test('a rematch brings everybody back to their table, less those who were removed, whose ids stay theirs', () => {
  const game = finished(25, [3, 2, 1]);
  const before = placesOf(hallOf(25)).filter(([id]) => id !== 'p1' && id !== 'p25');
  game.croupier({ type: 'final', seats: 3 }, { type: 'remove', player: 'p25' }, { type: 'remove', player: 'p1' });
  game.must('p24', { type: 'quit' }).must('p2', { type: 'quit' }).croupier('finish', 'rematch');
  expect([idsOf(game.table.departed), chipsBalance(game.table)]).toEqual([['p1'], true]);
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

test('a name that changes during a final is kept for the rematch, and one that is removed is free', () => {
  const game = finished(14, [4, 3, 2, 1]).croupier({ type: 'final', seats: 4 });
  game.croupier({ type: 'rename', player: 'p1', name: 'Zed' }, { type: 'rename', player: 'p9', name: 'Nine' });
  game.croupier({ type: 'team', player: 'p2', members: ['A', 'B'] }, 'open');
  for (const player of ['p1', 'p2', 'p3']) game.bet(player, 'noir', 5);
  game.draw(1).croupier('finish', { type: 'final', seats: 3 }, { type: 'remove', player: 'p14' });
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
  game.must('room', { type: 'join', name: 'Guest 3', table: 3, former: 'p3' });
  expect(placesOf(game).at(-1)).toEqual(['p3', 1, 2, 100]);
});

test('with nobody to replace a finalist, a final starts as long as two are left', () => {
  const game = finished(13, [3, 2, 1]).croupier({ type: 'final', seats: 3 }, { type: 'remove', player: 'p3' });
  expect(game.must('p2', { type: 'quit' }).send('croupier', { type: 'open' })).toBe('too-few-players');
  expect(game.must('room', { type: 'join', name: '', former: 'p2' }).send('croupier', { type: 'open' })).toBe('ok');
});

const settled = (game) => game.runUntil(() => false);
const faultOf = (game) => audit('TEST', JSON.parse(JSON.stringify(game.changes))).fault;

test('only those who have played are finalists, and it takes three', () => {
  expect(idsOf(finished(13, [-1, -2, -3, -4]).croupier({ type: 'final', seats: 6 }).table.players)).toEqual([
    'p1',
    'p2',
    'p3',
    'p4',
  ]);
  expect(finished(13, [2, 1]).send('croupier', { type: 'final', seats: 3 })).toBe('too-few-players');
});

test('until the first draw, a finalist who leaves is replaced by the next who is still in the room', () => {
  const game = finished(13, [7, 6, 5, 4, 3, 2, 1]).croupier({ type: 'final', seats: 3 }).must('p4', { type: 'quit' });
  settled(game.must('p1', { type: 'quit' }));
  expect(placesOf(game).at(-1)).toEqual(['p5', 1, 0, 100]);
  settled(game.croupier('practice', { type: 'remove', player: 'p5' }, 'finish'));
  expect([idsOf(game.table.players), spectatorOf(game.table, 'p6')]).toEqual([['p2', 'p3', 'p6'], undefined]);
  settled(game.croupier('open').must('p2', { type: 'quit' }));
  expect([idsOf(game.table.players), chipsBalance(game.table), faultOf(game)]).toEqual([['p3', 'p6'], true, null]);
});

test('those who are tied for a finalist’s seat all get one if they fit, and otherwise draw lots', () => {
  const replaced = (tied) =>
    settled(
      finished(20, [9, 8, 7, ...Array(tied).fill(1)])
        .croupier({ type: 'final', seats: 3 })
        .must('p1', { type: 'quit' }),
    );
  expect(replaced(10).table.players).toHaveLength(12);
  const game = replaced(11);
  expect(game.table).toMatchObject({
    players: { length: 3 },
    final: { lots: { among: 11, drawn: [game.table.players[2].id] } },
  });
  expect(faultOf(game)).toBeNull();
});

test('a final that is called off gives the game back as it ended, with what the room has changed since', () => {
  const game = finished(14, [4, 3, 2, 1]);
  const results = () => {
    const { players, ranking, tableRanking, settings, phase, bank, final } = viewOf(game.table, 0);
    const story = { ...storyOf(game.changes), version: 0 };
    return { players, ranking, tableRanking, settings, phase, bank, final, story, games: finishedGamesOf(game.table) };
  };
  const before = results();
  settled(game.croupier({ type: 'final', seats: 3 }, 'practice', 'finish').must('p1', { type: 'quit' }));
  expect(game.croupier('call-off').table.gallery).toEqual([]);
  expect(results()).toEqual(before);

  game.croupier({ type: 'final', seats: 4 }, { type: 'rename', player: 'p9', name: 'Nine' });
  game.must('room', { type: 'watch', name: 'Fan' }).croupier('call-off');
  expect([game.table.players[8].name, game.table.gallery[0].name]).toEqual(['Nine', 'Fan']);
  game.croupier({ type: 'final', seats: 3 }, 'open');
  expect([game.send('croupier', { type: 'call-off' }), faultOf(game)]).toEqual(['wrong-phase', null]);
});

test('calling a final off gives a removed player their name back, and not to two people', () => {
  const game = finished(14, [4, 3, 2, 1]);
  const { name } = game.table.players[8];
  game.croupier({ type: 'final', seats: 3 }, { type: 'remove', player: 'p9' }).must('room', { type: 'watch', name });
  game.must(game.table.gallery.at(-1).id, { type: 'queue', name }).croupier('call-off', 'rematch');
  expect(game.table.players.filter((player) => player.name === name).map(({ id }) => id)).toEqual(['p9']);
});
