import { expect, test } from 'vitest';
import { runSeeds } from './campaign.ts';
import { FAULTS } from './faults.ts';
import { simulate } from './world.ts';

const EVENTS =
  'placed withdrawn halved kept advanced settled reverted voided paused restarted left guessed returned repaid'.split(
    ' ',
  );
const ANSWERS = ['accepted', 'refused, bets-closed', 'abandoned', 'join sent again'];
const KINDS_OF_NIGHT = Object.entries({
  hall: ['moved', 'table-added', 'settled', 'returned', 'final-called'],
  final: ['lots', 'backed', 'settled', 'returned', 'finished', 'rematch'],
  stand: ['settled', 'left', 'brought', 'reverted', 'restarted'],
  queue: ['seated'],
  event: ['stood-up'],
}).flatMap(([kind, steps]) => steps.map((step) => `${kind}: ${step}`));

test('300 evenings of faults break no promise, and every kind of fault and of night occurs', async () => {
  const { failures, counts } = await runSeeds(1, 300);
  expect(failures, 'See one with: npm run simulate-faults -- --replay SEED').toEqual([]);
  const expected = [
    ...[...FAULTS, 'write saved in a crash'].map((fault) => `fault: ${fault}`),
    ...EVENTS.map((type) => `event: ${type}`),
    ...ANSWERS.map((answer) => `screen: ${answer}`),
    ...KINDS_OF_NIGHT,
    'stand: recounted',
  ];
  expect(expected.filter((kind) => !counts.has(kind))).toEqual([]);
});

test('100 more break none with two servers on one store', async () => {
  const { failures, counts } = await runSeeds(301, 100, { servers: 2 });
  expect(failures, 'See one with: npm run simulate-faults -- --servers 2 --replay SEED').toEqual([]);
  expect(KINDS_OF_NIGHT.filter((kind) => !counts.has(kind))).toEqual([]);
});

test('one seed gives one trace, whatever ran before it', async () => {
  const traceOf = async (seed) => (await simulate(seed, { tracing: true })).trace;
  const [first, other, again] = [await traceOf(7), await traceOf(8), await traceOf(7)];
  expect(first.length).toBeGreaterThan(100);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});
