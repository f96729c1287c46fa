import { expect, test } from 'vitest';
import { SCREENS } from '../../protocol/frames.ts';
import { POCKETS } from '../../rules/wheel.ts';
import { seededRandom } from '../../table/random.ts';
import { DROP_MS } from '../../table/ritual/timing.ts';
import { plainTokens, stateOf, testHouse } from '../testing/test-house.ts';
import { Session } from './session.ts';

/** Plays one draw on a wheel that can only give `number`, and keeps every byte that anybody is given. */
async function play(croupier, number) {
  const seeded = seededRandom(1);
  let drawn = 0;
  let serial = 0;
  const { house, clock, reports } = testHouse({
    tokens: { ...plainTokens, create: () => `token-${++serial}` },
    random: (below) => {
      if (below !== POCKETS.length) return seeded(below);
      drawn += 1;
      return number;
    },
  });
  const given = [];
  const keep = (answer) => {
    given.push(JSON.stringify(answer));
    return answer;
  };

  const { code, croupierToken } = keep(await house.open({ croupier }));
  const tokens = [croupierToken];
  for (const name of ['Ada', 'Bob', 'Cyd']) tokens.push(keep(await house.join(code, { name })).token);
  tokens.push(keep(await house.watch(code, { name: 'Dan' })).token);
  const channel = () => ({ send: (json) => given.push(json), close() {} });
  const connect = (token) => new Session(house, code, channel(), { token });
  const [desk, ada, bob, cyd, dan] = tokens.map(connect);
  function follow(screen, token) {
    const hello = { type: 'hello', screen, tokens: [token], watching: token === tokens[4] };
    new Session(house, code, channel(), { feed: true }).receive(JSON.stringify(hello));
  }
  const everyScreenFollows = () => SCREENS.map((screen) => tokens.map((token) => follow(screen, token)));
  everyScreenFollows();

  async function wait(ms) {
    await clock.advance(ms);
    for (const read of ['view', 'record', 'story']) keep(await house[read](code));
  }
  async function send(session, frame) {
    session.receive(JSON.stringify({ id: `c${++serial}`, round: 1, ...frame }));
    await wait(100);
  }

  await send(desk, { type: 'open' });
  await send(ada, { type: 'bet', bet: '17', stake: 5 });
  await send(dan, { type: 'guess', colour: 'noir' });
  await send(desk, { type: 'launch' });
  await send(bob, { type: 'bet', bet: 'rouge', stake: 10 });
  await send(cyd, { type: 'bet', bet: '0', stake: 1_000 });
  await send(cyd, { type: 'ping' });
  keep(await house.command(code, tokens[3], { id: 'http', type: 'bet', round: 1, bet: '0', stake: 1 }));
  const { closesAt, now } = await stateOf(house, code);
  await wait(croupier === 'auto' ? closesAt - now - 1 : 5_000);
  // A screen that arrives in the last millisecond.
  connect('');
  everyScreenFollows();
  await wait(0);
  const before = { bytes: given.splice(0).join('\n'), drawn, phase: (await house.view(code)).phase };

  await (croupier === 'auto' ? wait(1) : send(desk, { type: 'close' }));
  const drawnAtClose = drawn;
  await wait(DROP_MS + 100);
  const { history } = await house.view(code);
  await house.close();
  return { before, drawnAtClose, after: given.join('\n'), history, reports };
}

test.each(['auto', 'human'])('no byte given before the close depends on the number: %s croupier', async (croupier) => {
  const games = await Promise.all(POCKETS.map((number) => play(croupier, number)));
  const { bytes } = games[0].before;
  for (const type of ['view', 'welcome', 'status', 'changes', 'ack', 'refused', 'pong', 'launched', 'guessed']) {
    expect(bytes).toContain(`"type":"${type}"`);
  }
  expect(bytes, 'a stake in the feed').toContain('"rouge":{"p2":10}');
  for (const [index, game] of games.entries()) {
    expect(game.before).toEqual({ bytes, drawn: 0, phase: 'spinning' });
    expect(game).toMatchObject({ drawnAtClose: 1, history: [POCKETS[index]], reports: [] });
  }
  expect(new Set(games.map(({ after }) => after)).size).toBe(POCKETS.length);
});
