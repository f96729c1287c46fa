import { expect, test } from 'vitest';
import { FakeClock } from '../room/testing/fake-clock.ts';
import { Connection } from './connection.ts';

const noPause = async () => {};

/** A dial takes three round trips and a health check two. What leaves during a fault never arrives. */
function overNetwork(roundTripMs, fault = null) {
  const clock = new FakeClock();
  const network = { fault, dials: 0, healthChecks: 0 };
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
    return arrive(2, onAnswer);
  };
  const connection = new Connection(dial, clock, noPause, noPause);
  connection.redial();
  return { network, connection, pass: (ms) => clock.advance(ms, noPause) };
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
  const { network, connection, pass } = overNetwork(ms);
  await pass(18_000);
  expect(connection.isUp).toBe(true);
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
