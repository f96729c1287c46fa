import { describe, expect, test } from 'vitest';
import { audit } from '../../analysis/audit/audit.ts';
import { storyOf } from '../../analysis/story/testing/whole-log.ts';
import { playerOf } from '../queries.ts';
import { rankingOf } from '../ranking.ts';
import { finishedGamesOf } from '../results.ts';
import { Game } from '../testing/game.ts';

const scoreOf = (game, id) => rankingOf(game.table).find(({ player }) => player === id).score;
const auditOf = (game) => audit('TEST', JSON.parse(JSON.stringify(game.changes)));

/** Ada has lost her chips and an advance of 50, all but 10, and has left. */
function ruined(settings = {}) {
  const game = new Game(settings).croupier('open', { type: 'advance', player: 'p1', chips: 50 });
  game.bet('p1', 'rouge', 140);
  return game.draw(2).must('p1', { type: 'quit' });
}

describe('whoever the croupier seats under the name of somebody who left', () => {
  test.each(['Ada', ' ADA '])('is that player again, and the room is told: %j', (name) => {
    const game = ruined().croupier('open').draw(5).must('room', { type: 'join', name, invited: true });
    expect(playerOf(game.table, 'p1')).toMatchObject({ chips: 10, advanced: 50, seat: 0 });
    expect(game.table).toMatchObject({
      departed: [],
      news: [{ type: 'advanced' }, { type: 'returned', player: 'p1' }],
    });
    expect(storyOf(game.croupier('open').draw(6).changes).lines[0].scores).toEqual([100, -40, -40, -40]);
    expect(auditOf(game).fault).toBeNull();
  });

  test('as in a stored game that took them out of the queue, where a correction still reaches them', () => {
    const game = ruined().must('room', { type: 'watch', name: '' });
    const { id } = game.table.gallery[0];
    game.apply([
      { type: 'queued', spectator: id, name: 'ada' },
      { type: 'returned', player: 'p1', name: 'ada', seat: 0, as: id },
    ]);
    expect(scoreOf(game, id)).toBe(-40);
    game.croupier({ type: 'correct', number: 1 });
    expect(scoreOf(game, id)).toBe(240);
    expect(storyOf(game.changes).lines[0]).toEqual({ player: id, scores: [100, 240] });
    expect(auditOf(game).fault).toBeNull();
  });

  test('unless the croupier gives a fresh start, which the audit lists', () => {
    const game = ruined();
    expect(game.send('room', { type: 'join', name: 'Ada', fresh: true })).toBe('forbidden');
    game.must('room', { type: 'join', name: 'Ada', fresh: true, invited: true });
    expect(scoreOf(game, 'p4')).toBe(100);
    expect(auditOf(game).interventions.at(-1)).toMatchObject({ type: 'fresh-start', name: 'Ada' });
    game.must('p4', { type: 'quit' }).must('room', { type: 'join', name: 'Ada', invited: true });
    expect(scoreOf(game, 'p4')).toBe(100);
  });

  test('but not in the next game', () => {
    const game = ruined().croupier('finish', 'rematch').must('room', { type: 'join', name: 'Ada' });
    expect(playerOf(game.table, 'p4')).toMatchObject({ chips: 100, advanced: 0 });
  });

  test('and a game stored before this rule stays as it was played', () => {
    const ada = { type: 'joined', name: 'Ada', seat: 0, chips: 100, bot: null };
    const [direct, queued] = [ruined(), ruined().must('room', { type: 'watch', name: '' })];
    const spectator = queued.table.gallery[0].id;
    direct.apply([{ ...ada, player: 'p4' }]);
    queued.apply([
      { type: 'queued', spectator, name: 'Ada' },
      { ...ada, player: spectator },
    ]);
    for (const game of [direct, queued]) {
      expect(auditOf(game)).toMatchObject({ fault: null, ranking: [{ score: 100 }, { score: 100 }, { score: 100 }] });
    }
  });
});

test('an advance is taken back, as far as a correction cannot need the chips', () => {
  const game = new Game().croupier('open', { type: 'advance', player: 'p1', chips: 1_000 });
  const takeBack = (chips) => game.send('croupier', { type: 'take-back', player: 'p1', chips });
  expect([takeBack(1_001), takeBack(900)]).toEqual(['above-advance', 'ok']);
  expect(playerOf(game.table, 'p1')).toMatchObject({ chips: 200, advanced: 100 });
  game.bet('p1', 'rouge', 170);
  game.draw(1);
  expect([takeBack(31), takeBack(30)]).toEqual(['above-advance', 'ok']);
  game.croupier({ type: 'correct', number: 2 });
  expect(playerOf(game.table, 'p1')).toMatchObject({ chips: 0, advanced: 70 });
  expect(auditOf(game).interventions.map(({ type }) => type)).toEqual([
    'advance',
    'take-back',
    'take-back',
    'correction',
  ]);
});

test('a rematch keeps the game before it, also in the audit, and a new name goes there too', () => {
  const game = new Game().croupier('practice', 'finish', 'open');
  game.bet('p2', '7', 1);
  game.draw(7).croupier('finish', 'rematch', { type: 'rename', player: 'p2', name: 'Bo' }, 'open', 'finish');
  const winners = finishedGamesOf(game.table).map(({ ranking }) => ranking[0]);
  expect(winners).toMatchObject([
    { player: 'p2', name: 'Bo', rank: 1, score: 135 },
    { name: 'Ada', score: 100 },
  ]);
  expect(auditOf(game).games).toEqual(finishedGamesOf(game.table));
});

test('a spectator and a leaver can be renamed, but nobody takes a leaver’s name', () => {
  const game = ruined().must('room', { type: 'watch', name: 'Rude' });
  const rename = (player, name) => game.send('croupier', { type: 'rename', player, name });
  const { id } = game.table.gallery[0];
  expect([rename('p2', 'Ada'), rename(id, 'Kind'), rename('p1', 'Ida')]).toEqual(['name-taken', 'ok', 'ok']);
  expect([game.table.gallery[0].name, game.table.departed[0].name, auditOf(game).fault]).toEqual(['Kind', 'Ida', null]);
});

test.each([
  ...['Croupier', 'LE CROUPIER.', 'la croupière', 'Сrоuрiеr'],
  ...['Bоb', 'bоb', 'ВОВ', 'Βοb', 'Bօb', '𝐁𝐨𝐛', 'BOb', 'Bo.b'],
  ...['BiII', 'Jean Noël', 'Jean-Noël…'],
])('%s is nobody’s to take, at the table or in the gallery', (name) => {
  const game = new Game({}, ['Bob', 'Bill', 'Jean-Noël']);
  const answers = ['join', 'watch'].map((type) => game.send('room', { type, name }));
  expect([
    ...answers,
    game.send('croupier', { type: 'rename', player: name.startsWith('J') ? 'p1' : 'p3', name }),
  ]).toEqual(Array(3).fill('name-taken'));
});

test('names that only share letters or signs are different people', () => {
  const names = [
    'ELIA',
    'ELLA',
    'Борис',
    'Boris',
    'René',
    'Renée',
    'Léa',
    'Lea',
    '-1',
    '+1',
    '@1',
    '1.5',
    '15',
    '?',
    '!',
    'Bob 🎲',
    'Bob',
    'محمد',
    'أحمد',
  ];
  expect(new Game({ tables: 2 }, names).table.players).toHaveLength(names.length);
});

test('after a void, the audit numbers draws as the screens do', () => {
  const game = new Game()
    .croupier('open', 'void', 'open')
    .draw(3)
    .croupier({ type: 'correct', number: 4 }, 'open', 'void');
  expect(auditOf(game).interventions.map(({ round }) => round)).toEqual([1, 1, 2]);
});

test('a void or a number meant for one draw is refused in the next', () => {
  const game = new Game().croupier('open').draw(12).croupier('open');
  expect(game.send('croupier', { type: 'void', inRound: 1 })).toBe('wrong-phase');
  expect(game.draw(20).send('croupier', { type: 'correct', number: 13, inRound: 1 })).toBe('wrong-phase');
  expect(game.send('croupier', { type: 'correct', number: 13, inRound: 2 })).toBe('ok');
});
