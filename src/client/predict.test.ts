import { expect, test } from 'vitest';
import { Session } from '../room/feed/session.ts';
import { seatThree, testHouse } from '../room/testing/test-house.ts';
import { seededRandom } from '../table/random.ts';
import { LiveTable } from './live-table.ts';
import { betsOn, pendingGuess, predictRack } from './predict.ts';

/** A phone with bets open. What it is told to do is held back until `deliver`. */
async function slowPhone({ settings = {}, watches = false } = {}) {
  const { house, clock } = testHouse();
  const table = await seatThree(house, { wheel: 'real', ...settings });
  const token = watches ? (await house.watch(table.code, { name: 'Zoé' })).token : table.seats[0];
  const held = [];
  function dial({ onMessage }) {
    const session = new Session(house, table.code, { send: onMessage, close() {} }, { feed: true });
    return { send: (json) => held.push(() => session.receive(json)), close() {} };
  }
  let ids = 0;
  const live = new LiveTable({ screen: 'phone', dial, clock, newId: () => `id${++ids}`, onChange() {} });
  live.identify({ tokens: [token] });
  live.connect();
  await table.croupier('open');
  async function deliver() {
    do {
      for (const send of held.splice(0)) send();
      await clock.advance(500);
    } while (held.length > 0 || live.pending.length > 0);
  }
  await deliver();
  const give = (...commands) => {
    for (const command of commands) void live.send({ round: live.view.round, ...command }, token);
  };
  const saved = () => ({ ...live.own.p1.rack, bets: betsOn(live.own.p1.rack) });
  return { ...table, live, give, deliver, saved, predicted: () => predictRack(live, live.view, saved()) };
}

const bet = (position, stake = 5) => ({ type: 'bet', bet: position, stake });
const stakesOn = ({ bets }) => Object.fromEntries(bets.map(({ bet, stake }) => [bet, stake]));

const adaIn = ({ chips, ready, placings, bets, choices }) => ({
  chips,
  ready,
  placings,
  stakes: stakesOn({ bets }),
  choices,
});

test('Undo takes back the bet before it, and Clear makes room under the ceiling', async () => {
  const { give, deliver, predicted } = await slowPhone({ settings: { maxPerDraw: 10 } });
  give(bet('5'), bet('17'));
  await deliver();
  give({ type: 'undo' }, bet('20'));
  expect([stakesOn(predicted()), stakesOn(predicted().saved)]).toEqual([
    { 5: 5, 20: 5 },
    { 5: 5, 17: 5 },
  ]);
  give({ type: 'clear' }, bet('noir', 10));
  expect(stakesOn(predicted())).toEqual({ noir: 10 });
});

test('a bet that moves is foreseen, and is in one place before and after the table takes it', async () => {
  const { give, deliver, predicted, saved } = await slowPhone({ settings: { maxPerDraw: 5 } });
  give(bet('5'));
  await deliver();
  give({ ...bet('17'), instead: true }, { ...bet('noir'), instead: true });
  expect([stakesOn(saved()), stakesOn(predicted()), predicted().chips]).toEqual([{ 5: 5 }, { noir: 5 }, 95]);
  await deliver();
  expect(stakesOn(saved())).toEqual({ noir: 5 });
});

test('only what differs from the saved table is unconfirmed', async () => {
  const { give, deliver, predicted } = await slowPhone();
  const unconfirmed = () => ['chips', 'ready'].filter((key) => predicted()[key] !== predicted().saved[key]);
  give({ type: 'ready' });
  expect(unconfirmed()).toEqual(['ready']);
  give({ type: 'ready', ready: false }, bet('17'));
  expect(unconfirmed()).toEqual(['chips']);
  await deliver();
  expect(unconfirmed()).toEqual([]);
});

test('choices after a zero are foreseen, each once', async () => {
  const { give, deliver, predicted, croupier, saved } = await slowPhone();
  give(bet('5'), bet('17'));
  await deliver();
  await croupier('launch', 'close', { type: 'result', number: 0 });
  await deliver();
  const choose = (position, choice) => ({ type: 'choose', bet: position, choice });
  give(choose('5', 'half'), choose('17', 'leave'), choose('17', 'half'));
  const foreseen = adaIn(predicted());
  expect(foreseen).toMatchObject({ chips: 92.5, stakes: { 17: 5 }, choices: [] });
  await deliver();
  expect(adaIn(saved())).toEqual(foreseen);
});

test('a spectator’s last guess is foreseen', async () => {
  const { give, live } = await slowPhone({ watches: true });
  give({ type: 'guess', colour: 'rouge' }, { type: 'guess', colour: 'noir' });
  const [{ id, gallery }] = Object.values(live.own);
  expect([pendingGuess(live, live.view, id), gallery.guess]).toEqual(['noir', null]);
});

test('a bet of the game before is not drawn in the rematch', async () => {
  const { give, live, saved } = await slowPhone();
  give(bet('17'));
  expect(predictRack(live, { ...live.view, restarts: 1 }, saved()).bets).toEqual([]);
});

test('any run of taps is foreseen as the table then takes it', async () => {
  const taps = [
    bet('17'),
    bet('noir', 2),
    bet('0-1', 10),
    ...['undo', 'clear', 'repeat', 'ready'].map((type) => ({ type })),
  ];
  const random = seededRandom(1);
  const { give, deliver, predicted, croupier, saved } = await slowPhone({ settings: { maxPerDraw: 20, chips: 500 } });
  for (let run = 1; run <= 40; run += 1) {
    give(...Array.from({ length: 5 }, () => taps[random(taps.length)]));
    const foreseen = adaIn(predicted());
    await deliver();
    expect(adaIn(saved())).toEqual(foreseen);
    if (run % 5 === 0) await croupier('launch', 'close', { type: 'result', number: 3 }, 'open');
    await deliver();
  }
});
