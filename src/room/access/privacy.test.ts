import { expect, test } from 'vitest';
import { Session } from '../feed/session.ts';
import { IDLE_MS } from '../running/room.ts';
import { FakeClock } from '../testing/fake-clock.ts';
import { seatThree, testHouse } from '../testing/test-house.ts';
import { PRIVATE_AFTER_MS } from './privacy.ts';

const STRANGER = { address: '192.0.2.1', tokens: [], isOwner: false };

/** Two servers on one store, which hear each other's updates. */
function twoServers() {
  const clock = new FakeClock();
  const followers = new Map();
  const peersOf = (name) => ({
    follow(_code, follower) {
      followers.set(name, follower);
      return () => followers.delete(name);
    },
    tell(_code, update) {
      for (const [other, follower] of followers) if (other !== name) follower.onUpdate(name, update);
    },
  });
  const { house: here, store } = testHouse({ clock, peers: peersOf('here') });
  return { clock, here, there: testHouse({ clock, store, peers: peersOf('there') }).house };
}

test('a private table opens when its croupier connects to another server', async () => {
  const { clock, here, there } = twoServers();
  const { code, seats, croupierToken } = await seatThree(here);
  await clock.advance(2 * IDLE_MS);
  clock.dateOffset += PRIVATE_AFTER_MS;
  const connect = (token) => new Session(here, code, { send() {}, close() {} }, { token, address: '192.0.2.2' });
  async function strangerHears() {
    const answer = there.admit(code, STRANGER);
    await clock.advance(1_100);
    return (await answer)?.code;
  }

  connect(seats[0]);
  expect(await strangerHears()).toBe('unknown-table');
  const stage = connect(croupierToken);
  await clock.advance(100);
  expect(await strangerHears()).toBeUndefined();
  stage.end();
  await clock.advance(100);
  expect(await strangerHears()).toBe('unknown-table');
});

test('a table in the same page is never private', async () => {
  const { house, clock } = testHouse();
  const { code } = await seatThree(house);
  clock.dateOffset += PRIVATE_AFTER_MS;
  expect((await house.admit(code, STRANGER)).code).toBe('unknown-table');
  expect(await new Session(house, code, { send() {}, close() {} }).started).toBeUndefined();
});
