import { expect, test } from 'vitest';
import { runSeeds } from './campaign.ts';
import { FAULTS } from './faults.ts';
import { simulate } from './world.ts';

const EVENTS =
  'placed withdrawn halved kept advanced settled reverted voided paused restarted left guessed returned repaid'.split(
    ' ',
  );
const ANSWERS = [
  'accepted',
  'refused, bets-closed',
  'refused, nothing-owed',
  'refused, unauthorized',
  'abandoned',
  'join sent again',
];
const named = (steps) => Object.entries(steps).flatMap(([kind, each]) => each.map((step) => `${kind}: ${step}`));
const KINDS_OF_NIGHT = named({
  hall: ['move-saved', 'swap saved', 'moved as the ball lands', 'table-added', 'returned', 'leaver counted'],
  final: ['seat-asked', 'backed', 'opened'],
  stand: ['settled', 'left', 'brought', 'handed-back'],
  seat: ['back from its device', 'given, seated', 'given, removed'],
  time: ['last-moment bet accepted'],
  queue: ['seated'],
  event: ['declined', 'held'],
});
const RARER = named({
  final: [
    'lots',
    'without a bystander',
    'promoted',
    'final-called-off',
    'seat-given',
    'returned',
    'settled',
    'rematch',
  ],
  stand: ['reverted', 'recounted', 'restarted'],
  seat: ['given, gone', 'given, watching'],
  time: ['bets stayed open after a restart'],
  join: ['refused, too-late'],
  event: ['stood-up', 'act-ended'],
});

test('300 evenings of faults break no promise, and every kind of fault and of night occurs', async () => {
  const { failures, counts } = await runSeeds(1, 300);
  expect(failures, 'See one with: npm run simulate-faults -- --replay SEED').toEqual([]);
  const expected = [
    ...[...FAULTS, 'write saved in a crash'].map((fault) => `fault: ${fault}`),
    ...EVENTS.map((type) => `event: ${type}`),
    ...ANSWERS.map((answer) => `screen: ${answer}`),
    ...KINDS_OF_NIGHT,
    ...RARER,
  ];
  expect(expected.filter((kind) => !counts.has(kind))).toEqual([]);
}, 600_000);

test('100 more break none with two servers on one store', async () => {
  const { failures, counts } = await runSeeds(301, 100, { servers: 2 });
  expect(failures, 'See one with: npm run simulate-faults -- --servers 2 --replay SEED').toEqual([]);
  expect(KINDS_OF_NIGHT.filter((kind) => !counts.has(kind))).toEqual([]);
});

test('one seed gives one trace, whatever ran before it', async () => {
  async function traceOf(seed) {
    const { failure, trace } = await simulate(seed, { tracing: true });
    expect(failure).toBeFalsy();
    return trace;
  }
  const [first, other, again] = [await traceOf(7), await traceOf(8), await traceOf(7)];
  expect(first.length).toBeGreaterThan(100);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});
