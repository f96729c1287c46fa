import { expect, test } from 'vitest';
import { nextStep } from '../automation/next-step.ts';
import { CHOICE_MS, timeLeftMs } from '../ritual/timing.ts';
import { Game } from '../testing/game.ts';

const MINUTE = 60_000;
const configure = (fields) => ({ type: 'configure', ...fields });
const addTime = (minutes) => ({ type: 'add-time', minutes });
const names = (group) => group.map(({ name }) => name);

test('a new name is checked like any other, and may be the old one in another case', () => {
  const game = new Game();
  const rename = (player, name) => game.send('croupier', { type: 'rename', player, name });
  expect([rename('p1', 'bob'), rename('p1', ' '), rename('p9', 'Zoé')]).toEqual([
    'name-taken',
    'bad-name',
    'unknown-player',
  ]);
  expect(game.send('p1', { type: 'rename', player: 'p1', name: 'Zoé' })).toBe('forbidden');
  game.croupier('open');
  game.bet('p2', '17', 100);
  game.draw(1).croupier('open').must('p2', { type: 'guess', colour: 'noir' }).croupier('finish');
  expect([rename('p1', 'ADA'), rename('p2', ' Zoé ')]).toEqual(['ok', 'ok']);
  expect([names(game.table.players), names(game.table.gallery)]).toEqual([['ADA', 'Zoé', 'Cyd'], ['Zoé']]);
});

test('time added in the lobby outlives a practice, and not a rematch', () => {
  const game = new Game({ minutes: 10 }).croupier(addTime(5), 'practice', 'finish');
  game.now += 30 * MINUTE;
  expect(timeLeftMs(game.croupier('open').table, game.now)).toBe(15 * MINUTE);
  expect(timeLeftMs(game.croupier('finish', 'rematch').table, game.now)).toBe(10 * MINUTE);
  expect(new Game({ minutes: null }).send('croupier', addTime(5))).toBe('no-clock');
});

test('added time leaves the last three only if it is enough, and counts from now after an overrun', () => {
  const game = new Game({ minutes: 5 });
  for (let draw = 0; draw < 4; draw += 1) {
    game.croupier('open').now += 2 * MINUTE;
    game.draw(1);
  }
  expect(game.croupier(addTime(1)).table.drawsLeft).toBe(0);
  expect(timeLeftMs(game.table, game.now)).toBe(MINUTE);
  expect(game.croupier(addTime(10), 'open').table).toMatchObject({ phase: 'betting', drawsLeft: null });
});

test('a lock refuses newcomers, holds the queue and outlives a rematch', () => {
  const game = new Game().must('room', { type: 'watch', name: 'Eve' });
  game.croupier(configure({ locked: true }), configure({ reactions: false }));
  expect(game.send('room', { type: 'join', name: 'Dan' })).toBe('table-locked');
  game.must(game.table.gallery[0].id, { type: 'queue', name: 'Eve' });
  game.must('room', { type: 'join', name: 'Fay', invited: true }).croupier('open', 'finish', 'rematch');
  expect(names(game.table.players)).toEqual(['Ada', 'Bob', 'Cyd', 'Fay']);
  expect(names(game.croupier(configure({ locked: false })).table.players).at(-1)).toBe('Eve');
});

test('a removed spectator leaves the gallery and the queue', () => {
  const game = new Game().must('room', { type: 'watch', name: 'Rude' }).croupier(configure({ locked: true }));
  const { id } = game.table.gallery[0];
  game.must(id, { type: 'queue', name: 'Rude' }).croupier('open', 'finish', { type: 'remove', player: id });
  expect(game.table).toMatchObject({ gallery: [], queue: [], departed: [] });
  expect(game.send('croupier', { type: 'remove', player: 'p1' })).toBe('game-over');
});

test('a locked gallery takes no new name, by the door or by the queue, but anybody may watch without one', () => {
  const game = new Game().croupier(configure({ locked: true }));
  expect(['Rude', ''].map((name) => game.send('room', { type: 'watch', name }))).toEqual(['table-locked', 'ok']);
  expect(game.send(game.table.gallery[0].id, { type: 'queue', name: 'Rude' })).toBe('table-locked');
});

test.each([[['open']], [['open', 'launch']]])('going automatic after %j gives the full betting time', (steps) => {
  const game = new Game({ wheel: 'virtual', croupier: 'human' }).croupier(...steps);
  game.now = 10 * MINUTE;
  game.croupier(configure({ croupier: 'auto' })).now += 1000;
  game.croupier(configure({ croupier: 'auto' })).runUntil(({ phase }) => phase === 'closed');
  expect(game.now).toBe(10 * MINUTE + 28_500);
});

test('going automatic after a zero gives the full time to choose', () => {
  const game = new Game({ wheel: 'virtual', croupier: 'human' }).croupier('open');
  game.bet('p1', '17', 2);
  game.random = () => 0;
  game.croupier('launch', 'close').runUntil(({ phase }) => phase === 'result').now = 10 * MINUTE;
  game.croupier(configure({ croupier: 'auto' })).runUntil(({ phase }) => phase === 'betting');
  expect(game.now).toBe(10 * MINUTE + CHOICE_MS);
});

test.each(['betting', 'spinning', 'closed', 'result'])('a person who takes over in %s is not timed', (phase) => {
  const game = new Game({ wheel: 'virtual' }).croupier('open').runUntil((table) => table.phase === phase);
  game.croupier(configure({ croupier: 'human' })).runUntil((table) => table.phase !== 'closed');
  expect(nextStep(game.table, game.now, () => true)).toBeUndefined();
});

test('a real wheel cannot go automatic', () => {
  expect(new Game().send('croupier', configure({ croupier: 'auto' }))).toBe('wrong-wheel');
});
