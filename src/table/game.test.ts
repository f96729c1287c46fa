import { describe, expect, test } from 'vitest';
import { rankingOf } from './ranking.ts';
import { timeLeftMs } from './ritual/timing.ts';
import { Game } from './testing/game.ts';

const inPhase = (phase) => (table) => table.phase === phase;
const automatic = (settings = {}) => new Game({ wheel: 'virtual', ...settings }).croupier('open');

describe('seats', () => {
  test('a game starts with three, bots included, and goes on with fewer', () => {
    const game = new Game({}, ['Ada', 'Bob']);
    expect(game.send('croupier', { type: 'open' })).toBe('too-few-players');
    game.croupier({ type: 'add-bots', count: 1 }, 'open', { type: 'remove', player: 'p1' });
    expect(game.draw(3).croupier('open').table).toMatchObject({ round: 2, players: { length: 2 } });
  });

  test('the 13th is refused, and a latecomer takes a freed seat with the same chips', () => {
    const game = new Game().croupier({ type: 'add-bots', count: 9 }, 'open');
    expect(game.send('room', { type: 'join', name: 'Zoé' })).toBe('table-full');
    game.croupier({ type: 'remove', player: 'p2' }).must('room', { type: 'join', name: 'Zoé' });
    expect(game.table.players.at(-1)).toMatchObject({ id: 'p13', seat: 1, chips: 100 });
  });

  test('before the close, stakes go back whole; after it, the draw is settled first', () => {
    const game = new Game().croupier('open');
    for (const player of ['p1', 'p2']) game.bet(player, 'rouge', 10);
    game.croupier({ type: 'remove', player: 'p1' }, 'launch', 'close', { type: 'remove', player: 'p2' });
    expect(game.table.players).toHaveLength(2);
    game.croupier({ type: 'result', number: 1 });
    expect([game.chips('p1'), game.chips('p2'), game.table.players.length]).toEqual([100, 110, 1]);
  });
});

test('the score is chips less advances, and equal scores share a rank', () => {
  const game = new Game().croupier('open', { type: 'advance', player: 'p3', chips: 500 });
  game.bet('p3', 'noir', 1);
  for (const player of ['p1', 'p2']) game.bet(player, 'rouge', 2);
  game.draw(1).croupier('finish');
  expect(rankingOf(game.table)).toEqual([
    { player: 'p1', rank: 1, score: 102, played: true },
    { player: 'p2', rank: 1, score: 102, played: true },
    { player: 'p3', rank: 3, score: 99, played: true },
  ]);
});

test('automatic advances stop at their number, and the player keeps the seat', () => {
  const game = new Game({ autoAdvances: 2 }).croupier('open');
  for (let draw = 0; draw < 3; draw += 1) {
    expect(game.bet('p1', 'noir', 100)).toBe('ok');
    game.draw(1).croupier('open');
  }
  expect(game.table.players[0]).toMatchObject({ chips: 0, advanced: 200 });
});

test('the steps come in order', () => {
  const game = new Game();
  for (const type of ['launch', 'close', 'void', 'result', 'correct']) {
    expect(game.send('croupier', { type, number: 1 })).toBe('wrong-phase');
  }
  expect(game.croupier('open').send('croupier', { type: 'open' })).toBe('wrong-phase');
  expect(game.croupier('finish').send('croupier', { type: 'open' })).toBe('game-over');
});

describe('the automatic croupier', () => {
  test('draws the number at the close, and shows it only when the ball rests', () => {
    const game = automatic().runUntil(inPhase('spinning'));
    game.bet('p1', '7', 1);
    expect(game.table.spin.number).toBeNull();
    game.random = () => 7;
    game.runUntil(inPhase('closed'));
    expect(game.table).toMatchObject({ spin: { number: 7 }, history: [], bets: { length: 1 } });
    expect(game.send('croupier', { type: 'void' })).toBe('wrong-phase');
    expect(game.send('croupier', { type: 'result', number: 8 })).toBe('wrong-wheel');
    expect(game.runUntil(inPhase('result')).table.history).toEqual([7]);
  });

  test.each([45, 30])('takes %i s a draw', (drawSeconds) => {
    expect(automatic({ drawSeconds }).runUntil(({ round }) => round === 3).now).toBe(2 * drawSeconds * 1000);
  });

  test('hurries once every connected player is ready, even one who has staked everything', () => {
    const closeTime = (prepare) => {
      const game = automatic().must('p1', { type: 'ready' });
      prepare(game);
      return game.runUntil(inPhase('closed')).now;
    };
    expect(closeTime((game) => game.must('p2', { type: 'ready' }))).toBe(28_500);
    const allIn = (game) => {
      game.bet('p2', 'noir', 100);
      game.connected.delete('p3');
      return game;
    };
    expect(closeTime(allIn)).toBe(28_500);
    expect(closeTime((game) => allIn(game).must('p2', { type: 'ready' }))).toBe(4_000);
  });

  test('does not wait for a player who is out of chips', () => {
    const game = automatic({ autoAdvances: 0 });
    game.bet('p2', '36', 100);
    game
      .runUntil(({ round }) => round === 2)
      .must('p1', { type: 'ready' })
      .must('p3', { type: 'ready' });
    expect(game.table.players[1].chips).toBe(0);
    const { now } = game;
    expect(game.runUntil(inPhase('closed')).now - now).toBe(4_000);
  });

  test('calls the last three, plays exactly three, and ends about on time', () => {
    const game = automatic({ minutes: 30 }).runUntil(({ drawsLeft }) => drawsLeft === 3);
    const played = game.table.history.length;
    expect(game.runUntil(inPhase('finished')).table.history).toHaveLength(played + 3);
    expect(Math.abs(game.now - 30 * 60_000)).toBeLessThanOrEqual(22_500);
  });

  test('a pause refuses bets and stops the clock, but a closed draw completes', () => {
    const game = automatic().croupier('pause');
    expect(game.bet('p1', '7', 1)).toBe('paused');
    game.now += 600_000;
    expect(game.runUntil(inPhase('closed')).table.phase).toBe('betting');
    expect(timeLeftMs(game.croupier('resume').table, game.now)).toBe(45 * 60_000);
    expect(game.runUntil(inPhase('closed')).now).toBe(628_500);
    game.croupier('pause').runUntil(({ round }) => round === 2);
    expect(game.table).toMatchObject({ phase: 'result', paused: true });
  });

  test('finishing after the close settles the draw first', () => {
    const game = automatic().runUntil(inPhase('closed')).croupier('finish');
    expect(game.table.phase).toBe('closed');
    expect(game.runUntil(inPhase('finished')).table.history).toHaveLength(1);
  });

  test('bots bet in distinct styles, within the limits', () => {
    const game = new Game({ wheel: 'virtual', minStake: 3, maxStake: 4, maxPerDraw: 7 }, []);
    game.croupier({ type: 'add-bots', count: 5 }, 'open').runUntil(inPhase('closed'));
    expect(new Set(game.table.bets.map(({ player }) => player)).size).toBe(5);
    expect(new Set(game.table.players.map(({ bot }) => bot)).size).toBe(5);
    expect(game.runUntil(inPhase('finished')).table.phase).toBe('finished');
  });
});

test('with a real wheel, a voided draw is not one of the last three, and the croupier confirms the end', () => {
  const game = new Game({ minutes: 5 }).croupier('open').draw(1);
  game.now = 280_000;
  game.croupier('open', 'void');
  for (const number of [2, 3, 4]) game.croupier('open').draw(number);
  expect(game.send('croupier', { type: 'open' })).toBe('game-over');
  game.runUntil(inPhase('finished')).croupier({ type: 'correct', number: 5 }, 'finish');
  expect(game.table).toMatchObject({ phase: 'finished', history: [1, 2, 3, 5] });
});
