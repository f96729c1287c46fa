import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { WebSocket } from 'ws';
import { httpBackend } from '../../src/client/http-backend.ts';
import { LiveTable } from '../../src/client/live-table.ts';
import { systemClock } from '../../src/protocol/clock.ts';

const BETS_BEFORE_KILL = 3;

/** The screens' own client, on `ws` since Node 20 has no WebSocket. `originNow` says where each dial or health check goes. */
function liveTable(originNow, code, token) {
  const dial = ({ onMessage, onClose }) => {
    const socket = new WebSocket(`${originNow().replace('http', 'ws')}/api/tables/${code}/live?feed`);
    socket.on('message', (data) => onMessage(String(data)));
    socket.on('close', onClose).on('error', () => {});
    return { send: (json) => socket.send(json), close: () => socket.terminate() };
  };
  dial.checkHealth = (onAnswer) => httpBackend(originNow()).dial(code).checkHealth(onAnswer);
  const live = new LiveTable({ screen: 'phone', dial, clock: systemClock, newId: randomUUID, onChange: () => {} });
  live.connect();
  live.identify({ tokens: [token] });
  return live;
}

/**
 * Launches the ball, has every player bet without a pause, and calls `kill` in the middle of it. It ends once each has
 * had a bet accepted that was made after the kill. Seat n bets on number n, one chip at a time.
 */
export async function betThroughKill(table, game, originOf, kill, atEnd) {
  for (const type of ['open', 'launch']) assert.equal((await table.send(game.croupierToken, { type })).status, 200);
  const screens = game.seats.map((token, seat) => liveTable(() => originOf(seat), game.code, token));
  for (const screen of screens) atEnd(() => screen.close());

  const accepted = game.seats.map(() => 0);
  let killedAt = null;
  let isDead = false;
  await Promise.all(
    game.seats.map(async (token, seat) => {
      for (let isLast = false; !isLast; ) {
        isLast = isDead;
        assert.equal(await screens[seat].send({ type: 'bet', round: 1, bet: `${seat}`, stake: 1 }, token), undefined);
        accepted[seat] += 1;
        if (killedAt !== null || Math.min(...accepted) < BETS_BEFORE_KILL) continue;
        killedAt = performance.now();
        await kill();
        isDead = true;
      }
    }),
  );
  const delayMs = Math.round(performance.now() - killedAt);

  const { bets } = await table.view();
  const staked = accepted.map((_, seat) => bets.find(({ bet }) => bet === `${seat}`)?.stake);
  return { screens, accepted, staked, delayMs };
}
