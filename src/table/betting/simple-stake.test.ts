import fc from 'fast-check';
import { expect, test } from 'vitest';
import { betsOf, playerOf } from '../queries.ts';
import { belowMinStake, completeSettings, presetWith } from '../settings.ts';
import { Game } from '../testing/game.ts';
import { simpleStake } from './simple-stake.ts';

const opened = (settings = {}) => new Game(settings).croupier('open');
const stakeIn = ({ table }) => simpleStake(table, playerOf(table, 'p1'));
const tap = (game, bet) => game.send('p1', { type: 'bet', bet, stake: stakeIn(game), instead: true });
const stakesIn = ({ table }) => betsOf(table, 'p1').map(({ bet, stake }) => `${stake}@${bet}`);

test.each([
  [{ ...presetWith({}), wheel: 'real' }, 2],
  [{ minStake: 5 }, 10],
  [{ chips: 1000 }, 20],
  [{ chips: 1000, maxPerDraw: 15 }, 14],
  [{ minStake: 5, maxStake: 7 }, 6],
  [{ minStake: 2, chips: 3 }, 2],
  [{ chips: 3 }, 2],
  // Nothing even can be staked.
  [{ chips: 1 }, 1],
  [{ minStake: 5, maxPerDraw: 5 }, 5],
])('with %j the stake is %i', (settings, stake) => expect(stakeIn(opened(settings))).toBe(stake));

test('the table always takes the stake, twice running, and it is odd only if it would take no even one', () => {
  const limit = fc.option(fc.integer({ min: 1, max: 12 }));
  const [chips, minStake] = [300, 7].map((max) => fc.integer({ min: 1, max }));
  fc.assert(
    fc.property(fc.record({ chips, minStake, maxStake: limit, maxPerDraw: limit }), (settings) => {
      fc.pre(!belowMinStake(completeSettings(settings)));
      const game = opened(settings);
      const stake = stakeIn(game);
      if (stake % 2 === 1)
        expect([game.bet('p1', '5', stake - 1 || 2), game.bet('p1', '5', stake + 1)]).not.toContain('ok');
      expect([tap(game, '17'), tap(game, 'rouge')]).toEqual(['ok', 'ok']);
      expect(stakesIn(game)).toEqual([`${stake}@rouge`]);
    }),
  );
});

test('a bet made instead of the others moves in one change, with the last chips too, and does not pile up', () => {
  const game = opened({ chips: 2, maxPerDraw: 2 });
  for (const bet of ['17', 'rouge', 'rouge']) tap(game, bet);
  expect([stakesIn(game), game.chips('p1')]).toEqual([['2@rouge'], 0]);
  expect(game.changes.at(-1).events.map(({ type }) => type)).toEqual(['withdrawn', 'placed']);
});

test('a move that is refused leaves the bet where it was', () => {
  const game = opened();
  tap(game, '17');
  expect(game.send('p1', { type: 'bet', bet: '5', stake: 101, instead: true })).toBe('not-enough-chips');
  game.croupier('launch', 'close');
  expect([tap(game, '5'), stakesIn(game)]).toEqual(['bets-closed', ['2@17']]);
});

test('a blocked stake stays, and counts toward the maximum on its number', () => {
  const game = opened({ maxStake: 3 });
  tap(game, '17');
  game.draw(0).croupier('open');
  expect(['5', 'noir', '17'].map((bet) => tap(game, bet))).toEqual(['ok', 'ok', 'above-maximum']);
  expect(stakesIn(game)).toEqual(['2@17', '2@noir']);
});
