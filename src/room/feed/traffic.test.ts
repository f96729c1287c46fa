import { expect, test } from 'vitest';
import { POSITIONS } from '../../rules/positions.ts';
import { DROP_MS } from '../../table/ritual/timing.ts';
import { testHouse } from '../testing/test-house.ts';
import { Session } from './session.ts';

/** A screen that counts what it is sent, with the WebSocket's own headers. */
function followFeed(house, code, hello) {
  const screen = { bytes: 0, send: (frame) => session.receive(JSON.stringify(frame)) };
  function count(json) {
    screen.bytes += Buffer.byteLength(json) + (json.length < 126 ? 2 : 4);
  }
  const session = new Session(house, code, { send: count, close() {} }, { feed: true });
  screen.send({ type: 'hello', screen: 'phone', ...hello });
  return screen;
}

/** Full tables of players, each of whose bets reaches the table by itself. */
async function party(spectators, settings = {}) {
  const { house, clock, numbers } = testHouse();
  const { code, croupierToken } = await house.open({ croupier: 'human', ...settings });
  async function admit(count, as) {
    const screens = [];
    for (let index = 0; index < count; index += 1) {
      const { token } = await house[as](code, { name: `${as} Marie-Ève ${index}` });
      screens.push(followFeed(house, code, { tokens: [token], watching: as === 'watch' }));
    }
    return screens;
  }
  const players = 12 * (settings.tables ?? 1);
  const [phones, gallery] = [await admit(players, 'join'), await admit(spectators, 'watch')];
  let [round, ids] = [0, 0];
  // As long as a page's.
  const id = () => String(++ids).padStart(16, '0');
  const step = (type) => house.command(code, croupierToken, { id: id(), type });

  /** Returns the most bytes that a phone, and a spectator, is sent. */
  async function draw(number) {
    await clock.advance(200);
    for (const screen of [...phones, ...gallery]) screen.bytes = 0;
    round += 1;
    await step('open');
    for (let bet = 0; bet < 5 * players; bet += 1) {
      const position = POSITIONS[(bet * 37 + round) % POSITIONS.length].id;
      phones[bet % players].send({ id: id(), type: 'bet', round, bet: position, stake: 2 });
      for (const screen of gallery.filter((_, index) => index % 60 === bet))
        screen.send({ id: id(), type: 'guess', round, colour: bet % 2 ? 'rouge' : 'noir' });
      await clock.advance(2_400 / players);
    }
    numbers.push(number);
    for (const type of ['launch', 'close']) await step(type).then(() => clock.advance(200));
    await clock.advance(DROP_MS + 200);
    const { draw: settled, spin } = await house.view(code);
    expect([spin.number, settled.payments.filter(({ blocked }) => !blocked).length]).toEqual([number, 5 * players]);
    return [phones, gallery].map((screens) => Math.max(...screens.map(({ bytes }) => bytes)));
  }
  return draw;
}

test('a phone is sent at most 4 kB in a draw, also in the last three and at a zero', async () => {
  const draw = await party(0, { draws: 7 });
  const bytes = [];
  for (const number of [17, 0, 5, 32, 8, 0, 21]) bytes.push((await draw(number))[0]);
  expect(Math.max(...bytes)).toBeLessThanOrEqual(4_000);
});

test('in a hall of 240, a phone is sent at most 8 kB in a draw', async () => {
  const draw = await party(0, { tables: 20, draws: 4 });
  const bytes = [];
  for (const number of [17, 0, 5]) bytes.push((await draw(number))[0]);
  expect(Math.max(...bytes)).toBeLessThanOrEqual(8_000);
});

test('what a spectator is sent does not grow with the gallery', async () => {
  const [few, many] = [await party(20), await party(200)];
  for (const number of [17, 5]) {
    const [[, amongFew], [, amongMany]] = [await few(number), await many(number)];
    expect(amongMany).toBeLessThan(amongFew * 1.1);
  }
});

test('a stage’s first update, and the view, do not grow with the games that a hall has played', async () => {
  const { house, clock } = testHouse();
  const { code, croupierToken } = await house.open({ tables: 20, bots: 240, wheel: 'real' });
  async function sizes(games) {
    for (let game = 0; game < games; game += 1) {
      for (const type of ['finish', 'rematch'])
        await house.command(code, croupierToken, { id: `${games} ${game} ${type}`, type });
    }
    const stage = followFeed(house, code, { tokens: [], screen: 'stage' });
    await clock.advance(200);
    return [stage.bytes, JSON.stringify(await house.view(code)).length];
  }
  const [few, many] = [await sizes(1), await sizes(50)];
  for (const [index, bytes] of many.entries()) expect(bytes).toBeLessThan(few[index] + 100);
  expect([(await house.game(code, 51)).ranking.length, (await house.game(code, 52)).code]).toEqual([240, 'not-found']);
});
