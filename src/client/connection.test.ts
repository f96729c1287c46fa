import { expect, test } from 'vitest';
import { FakeClock } from '../room/testing/fake-clock.ts';
import { Connection } from './connection.ts';

const noPause = async () => {};

/** A dial takes three round trips and a health check two. A fault loses both, unless it `spares` the checks. */
function overNetwork(roundTripMs, fault = null, spares = false, isMetered = false) {
  const clock = new FakeClock();
  const network = { fault, spares, dials: 0, healthChecks: 0 };
  const arrive = (trips, callback) => (network.fault ? () => {} : clock.after(trips * roundTripMs, callback));
  function dial({ onMessage, onClose }) {
    network.dials += 1;
    const pong = () => onMessage('{"type":"pong"}');
    return {
      send: () => arrive(1, pong),
      close: network.fault === 'refused' ? clock.after(1, onClose) : arrive(3, pong),
    };
  }
  dial.checkHealth = (onAnswer) => {
    network.healthChecks += 1;
    return network.spares ? clock.after(2 * roundTripMs, onAnswer) : arrive(2, onAnswer);
  };
  if (isMetered) Object.assign(dial, { isMetered, checkHealth: undefined });
  const told = [];
  const connection = new Connection(dial, clock, noPause, () => told.push(connection.obstacle));
  connection.redial();
  return { network, connection, told, pass: (ms) => clock.advance(ms, noPause) };
}

test.each(['refused', 'silent'])('after a %s minute it is up within a second, with few dials', async (fault) => {
  for (let outageMs = 60_000; outageMs < 70_000; outageMs += 130) {
    const { network, connection, pass } = overNetwork(40);
    await pass(1_000);
    network.fault = fault;
    await pass(outageMs);
    expect(connection.isUp).toBe(false);
    network.fault = null;
    await pass(1_000);
    expect(connection.isUp).toBe(true);
    expect(network.dials).toBeLessThanOrEqual(12);
  }
});

test.each([300, 900, 1_500, 3_000])('it gets through a round trip of %i ms, then stops polling', async (ms) => {
  const { network, connection, told, pass } = overNetwork(ms);
  await pass(18_000);
  expect(connection.isUp).toBe(true);
  expect(told).not.toContain('blocked');
  const before = { ...network };
  await pass(60_000);
  expect(network).toEqual(before);
});

test('once closed, it neither dials nor polls', async () => {
  const { network, connection, pass } = overNetwork(40, 'refused');
  await pass(5_000);
  connection.close();
  const before = { ...network };
  await pass(60_000);
  expect(network).toEqual(before);
});

test.each(['refused', 'silent'])('sockets that are %s while the server answers count as blocked', async (fault) => {
  const { network, connection, pass } = overNetwork(40, fault, true);
  await pass(6_000);
  expect(connection.obstacle).toBe('blocked');
  network.spares = false;
  await pass(5_000);
  expect(connection.obstacle).toBe('unreachable');
  network.fault = null;
  await pass(1_000);
  expect([connection.isUp, connection.obstacle]).toEqual([true, undefined]);
});

test.each(['refused', 'silent'])('a server that is %s and comes back is never taken for a block', async (fault) => {
  const { network, told, pass } = overNetwork(40, fault);
  await pass(30_000);
  network.fault = null;
  await pass(30_000);
  expect(told).toEqual(['unreachable', undefined]);
});

test('once sockets are let through, it connects by itself', async () => {
  const { network, connection, pass } = overNetwork(40, 'silent', true);
  await pass(60_000);
  network.fault = null;
  await pass(11_000);
  expect([connection.isUp, connection.obstacle]).toEqual([true, undefined]);
});

test.each(['refused', 'silent'])(
  'where requests are metered, a %s day costs few, and a tap dials at once',
  async (fault) => {
    const { network, connection, pass } = overNetwork(40, fault, false, true);
    await pass(60_000);
    expect([network.dials <= 7, connection.obstacle]).toEqual([true, 'unreachable']);
    await pass(86_400_000);
    expect([network.dials < 160, network.healthChecks]).toEqual([true, 0]);
    network.fault = null;
    connection.hurry();
    await pass(200);
    expect(connection.isUp).toBe(true);
  },
);

test('a server that turns the socket away is asked less and less often', async () => {
  const clock = new FakeClock();
  let dials = 0;
  function dial({ onMessage, onClose }) {
    dials += 1;
    clock.after(40, () => onMessage('{"type":"refused"}'));
    return { send() {}, close: clock.after(50, onClose) };
  }
  new Connection(Object.assign(dial, { isMetered: true }), clock, noPause, noPause).redial();
  await clock.advance(3_600_000, noPause);
  expect(dials).toBeLessThan(20);
});
