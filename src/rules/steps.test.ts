import { expect, test } from 'vitest';
import { stepsOf } from './steps.ts';

const ZERO_WINS = ['won carre 1', 'won transversale 2', 'won cheval 3', 'won plein 1'];

test.each([
  ['salon', [...ZERO_WINS, 'blocked plein 36']],
  ['prison', [...ZERO_WINS, 'blocked chance-simple 6']],
  ['partage', ['halved chance-simple 6', ...ZERO_WINS]],
  ['european', ZERO_WINS],
])('after zero under %s, halves are paid in their turn and choices come last', (rules, expected) => {
  const steps = stepsOf(0, rules).map(({ outcome, kind, positions }) => `${outcome} ${kind} ${positions.length}`);
  expect(steps).toEqual(expected);
});
