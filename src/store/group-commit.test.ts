import { expect, test } from 'vitest';
import { FakeClock, settle } from '../room/testing/fake-clock.ts';
import { GroupCommit } from './group-commit.ts';

const TABLES = Array.from({ length: 100 }, (_, index) => `table ${index}`);

function commitsOnFakeClock() {
  const clock = new FakeClock();
  const groups = [];
  const commits = new GroupCommit((group) => {
    groups.push(group.map(({ code }) => code));
    return group.map(() => 'saved');
  }, clock);
  const appendAll = (codes) => Promise.all(codes.map((code) => commits.append(code, [])));
  return { clock, groups, appendAll };
}

async function afterABusySecond() {
  const parts = commitsOnFakeClock();
  await parts.appendAll(['first']);
  await parts.appendAll(TABLES);
  await parts.clock.advance(1_000);
  return parts;
}

test('a lone party never waits for the clock, however fast it bets', async () => {
  const { clock, groups, appendAll } = commitsOnFakeClock();
  for (let second = 0; second < 3; second += 1) {
    for (let bet = 0; bet < 50; bet += 1) await appendAll(['lone']);
    await clock.advance(1_000);
  }
  expect(groups).toHaveLength(150);
});

test('on a busy server, bets that come one by one share a flush', async () => {
  const { clock, groups, appendAll } = await afterABusySecond();
  await appendAll(['a']);
  for (const code of ['b', 'c', 'd']) {
    void appendAll([code]);
    await settle();
    await clock.advance(5);
  }
  await clock.advance(25);
  expect(groups.slice(2)).toEqual([['a'], ['b', 'c', 'd']]);
});

test('once the others have gone, a party no longer waits', async () => {
  const { clock, groups, appendAll } = await afterABusySecond();
  await clock.advance(5_000);
  for (const code of ['a', 'a']) await appendAll([code]);
  expect(groups.slice(2)).toEqual([['a'], ['a']]);
});
