import fc from 'fast-check';
import { expect, test } from 'vitest';
import { POSITIONS } from '../rules/positions.ts';
import { settle } from '../rules/settlement.ts';
import { POCKETS } from '../rules/wheel.ts';
import { AUDIENCES, settingsFor, suits } from './audiences.ts';
import { nextStep } from './automation/next-step.ts';
import { fitsActs } from './ritual/acts.ts';
import { completeSettings, presetWith } from './settings.ts';
import { Game } from './testing/game.ts';

const ALL = Object.keys(AUDIENCES);

test('friends and family get the preset that the simulation plays', () => {
  expect(settingsFor('friends', {})).toEqual(presetWith({}));
});

test.each(ALL)('%s get what they are promised, in three acts', (audience) => {
  const settings = settingsFor(audience, {});
  expect([suits(settings, audience), settings.acts]).toEqual([true, 3]);
});

test('in a class, every bet loses one chip in 37', () => {
  const { rules } = settingsFor('class', {});
  const returnedBy = (bet) =>
    POCKETS.reduce((sum, number) => sum + settle(number, { bet, stake: 1 }, rules).returned, 0);
  expect(new Set(POSITIONS.map(({ id }) => returnedBy(id)))).toEqual(new Set([36]));
});

test('for seniors, nothing happens by itself while they bet, or choose after a zero', () => {
  const game = new Game({ ...settingsFor('seniors', {}) }).croupier('open');
  const waits = () => !nextStep(game.table, game.now, () => true);
  game.random = () => 0;
  game.bet('p1', '17', 2);
  expect([waits(), game.table.endsAt]).toEqual([true, null]);
  game.croupier('launch', 'close').runUntil(({ phase }) => phase === 'result');
  expect([game.table.choices.length, waits()]).toEqual([1, true]);
});

test.each([
  [{ minutes: 29 }, 1],
  [{ minutes: 30 }, 3],
  [{ minutes: null, draws: 19 }, 1],
  [{ minutes: null, draws: 20 }, 3],
  [{ minutes: 20, acts: 2 }, 2],
  [{ minutes: null, acts: 2 }, 1],
  [{ stand: true, acts: 2 }, 1],
])('with %j there are %i acts', (byHand, acts) => expect(settingsFor('friends', byHand).acts).toBe(acts));

test('no length makes the proposed acts impossible', () => {
  const [minutes, draws] = [240, 30].map((max) => fc.option(fc.integer({ min: 3, max })));
  const byHand = fc.record({ minutes, draws, stand: fc.boolean() }, { requiredKeys: [] });
  fc.assert(
    fc.property(fc.constantFrom(...ALL), byHand, (audience, set) =>
      fitsActs(completeSettings(settingsFor(audience, set))),
    ),
  );
});

test('a setting made by hand is kept, and may break the promise', () => {
  const settings = settingsFor('seniors', { tapis: 'full', chips: 50 });
  expect(settings).toMatchObject({ tapis: 'full', chips: 50, largeType: true });
  expect([suits(settings, 'seniors'), suits(settingsFor('seniors', { chips: 50 }), 'seniors')]).toEqual([false, true]);
});
