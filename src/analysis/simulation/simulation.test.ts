import { expect, test } from 'vitest';
import { edgeOf } from '../../rules/odds.ts';
import { RULE_SET_NAMES } from '../../rules/settlement.ts';
import { canBet } from '../../table/queries.ts';
import { seededRandom } from '../../table/random.ts';
import { DEFAULT_SETTINGS, presetWith } from '../../table/settings.ts';
import { Game } from '../../table/testing/game.ts';
import { EdgeMeter } from './edge.ts';
import { SimulatedPlayer } from './player.ts';
import { actEndsOf, bestGain, drawsOf, simulate } from './simulation.ts';
import { STYLES, strategyOf } from './styles.ts';

function forecast(settings, strategies, nights, players = strategies.length) {
  return simulate({ settings: { ...DEFAULT_SETTINGS, ...settings }, strategies, nights, players, seed: 1 });
}

const always = (bets, choice = 'leave') => ({
  name: 'fixed',
  choice,
  stakes: ({ chips }) => (chips < bets.length ? [] : bets.map((bet) => ({ bet, stake: 1 }))),
});

const LIMITS = [{ maxPerDraw: 10 }, { minStake: 2, maxStake: 3, maxPerDraw: 9 }, {}];

test.each(RULE_SET_NAMES)('under %s, simulated players have the chips of the real table after every draw', (rules) => {
  const seen = new Set();
  for (const [seed, limits] of LIMITS.entries()) {
    const game = new Game({ rules, chips: 25, minutes: null, autoAdvances: 2, ...limits }, STYLES).croupier('open');
    const [forReal, forLean, wheel] = [seed, seed, 99 + seed].map(seededRandom);
    const lean = STYLES.map((style, seat) => new SimulatedPlayer(game.table, seat, strategyOf(style)));
    const books = (players) => players.map(({ chips, advanced }) => [chips, advanced]);

    for (let draw = 0; draw < 60; draw++) {
      if (draw > 0) game.croupier('open');
      const stakes = lean.map((player) => player.bet(draw, game.table.settings, forLean));
      for (const player of game.table.players) {
        const able = canBet(game.table, player);
        expect(lean[player.seat].outSince === null).toBe(able);
        if (!able) seen.add('out');
        const wished = able ? lean[player.seat].strategy.stakes(player, game.table.settings, forReal) : [];
        for (const { bet, stake } of wished) seen.add(game.bet(player.id, bet, stake));
      }
      // Many zeros, some in a row and one at the end, so that stakes are blocked, blocked again and cashed out.
      const number = draw % 7 < 2 || draw === 59 ? 0 : wheel(37);
      game.draw(number);
      for (const { player, bet } of game.table.choices) {
        const { seat } = game.table.players.find(({ id }) => id === player);
        game.must(player, { type: 'choose', bet, choice: lean[seat].strategy.choice });
      }
      for (const player of lean) player.collect(number, stakes[player.seat]);
      expect(books(lean)).toEqual(books(game.table.players));
    }
    game.croupier('finish');
    for (const player of lean) player.cashOut();
    expect(books(lean)).toEqual(books(game.table.players));
    if (lean.some(({ advanced }) => advanced > 0)) seen.add('advance');
  }
  const besideBlocked = rules === 'salon' || rules === 'prison' ? ['above-maximum'] : [];
  expect([...seen].sort()).toEqual([...besideBlocked, 'advance', 'ok', 'out']);
});

test.each([
  [45, 45],
  [5, 180],
  [7, 120],
  [10, 25],
])('%i minutes at %i s make as many draws as under the automatic croupier', (minutes, drawSeconds) => {
  const game = new Game({ wheel: 'virtual', minutes, drawSeconds }).croupier('open');
  game.runUntil(({ phase }) => phase === 'finished');
  expect(drawsOf(game.table.settings)).toBe(game.table.history.length);
});

test.each([{ minutes: 45 }, { minutes: 5 }, { minutes: 7, drawSeconds: 120 }, { draws: 10 }])(
  'three acts end after the same draws as under the automatic croupier, with %j',
  (length) => {
    const game = new Game({ wheel: 'virtual', acts: 3, ...length }).croupier('open');
    const ends = [];
    game.runUntil(({ phase, act, history }) => {
      ends[act - 1] = history.length;
      return phase === 'finished';
    });
    expect(actEndsOf(game.table.settings)).toEqual(ends);
  },
);

test('a player who wins several acts counts once, and each of those who share one counts', () => {
  // The whole wheel loses a chip in every draw, so those who sit still win everything.
  const [loser, still] = [always(['0', ...PLEINS]), always([])];
  const winners = (...strategies) => forecast({ rules: 'european', draws: 9, acts: 3 }, strategies, 5).winners;
  expect([winners(loser, loser, still), winners(loser, still, still)]).toEqual([1, 2]);
  const opposed = [always(['rouge']), always(['noir'])];
  const [inOne, inThree] = [1, 3].map((acts) => forecast({ draws: 9, acts }, opposed, 200).winners);
  expect(inOne).toBeLessThan(1.2);
  expect(inThree).toBeGreaterThan(1.6);
});

const PLEINS = Array.from({ length: 36 }, (_, index) => String(index + 1));
// Most of the wheel, so that chance cancels out quickly, but not all of it, which would leave nothing to chance.
const MOST_PLEINS = PLEINS.slice(3);

test.each([
  ['salon', 'leave', MOST_PLEINS, 0],
  ['salon', 'half', MOST_PLEINS, 1 / 74],
  ['european', 'half', MOST_PLEINS, 1 / 37],
  ['salon', 'half', ['rouge', 'noir'], 1 / 37],
  ['partage', 'half', ['rouge', 'noir'], 1 / 74],
  ['prison', 'leave', ['rouge', 'noir'], 1 / 74],
  ['salon', 'half', ['C1', 'C2-C3'], 1 / 37],
])('the edge under %s with %s is within its interval of the exact one (%#)', (rules, choice, bets, exact) => {
  const { edge } = forecast({ rules, chips: 100_000, minutes: 240 }, [always(bets, choice)], 100).all;
  const [kept, staked] = edgeOf(bets[0], rules, choice);
  expect(kept / staked).toBeCloseTo(exact, 10);
  expect(edge.exact).toBeCloseTo(exact, 10);
  expect(Math.abs(edge.measured - exact)).toBeLessThan(edge.margin);
  // Narrow enough to tell 0, 1/74 and 1/37 apart.
  expect(edge.margin).toBeLessThan(1 / 148);
});

test('the interval is that of a mean when every night stakes the same', () => {
  const meter = new EdgeMeter();
  for (let night = 0; night < 100; night++) meter.addNight(10, night % 2 === 0 ? 3 : -1);
  expect(meter.read(false)).toEqual({ measured: 0.1, margin: expect.closeTo((1.96 * 0.2) / Math.sqrt(99), 10) });
});

test('there is no interval for a few nights, or for stakes that run away', () => {
  expect(forecast({}, [strategyOf('flat')], 5).all.edge.margin).toBeNull();
  const { all, styles } = forecast({}, ['flat', 'all-in'].map(strategyOf), 50);
  expect([all, ...styles].map(({ edge }) => edge.margin)).toEqual([null, expect.any(Number), null]);
});

test('a player is out from the first draw missed, and not for losing the last one', () => {
  // Covering the whole wheel loses exactly one chip a draw: 40 chips pay for 4 draws.
  const wholeWheel = always(['0', ...PLEINS]);
  const plan = { rules: 'european', chips: 40, minStake: 37, drawSeconds: 60 };
  const over = (minutes, autoAdvances) => forecast({ ...plan, minutes, autoAdvances }, [wholeWheel], 2).all;
  expect(over(5, 0)).toMatchObject({ out: 1, medianMinuteOut: 4, outByDraw: [0, 0, 0, 0, 2] });
  // The advance comes on top of the 36 chips left, and pays for 40 more draws.
  expect(over(44, 1)).toMatchObject({ out: 0, medianMinuteOut: null, advances: 1 });
  expect(over(45, 1)).toMatchObject({ out: 1, medianMinuteOut: 44 });
});

test.each([
  [45, 45],
  [45, 25],
  [60, 45],
])('the preset keeps nine in ten of every style for %i minutes at %i s a draw', (minutes, drawSeconds) => {
  const { styles } = forecast({ ...presetWith({}), minutes, drawSeconds }, STYLES.map(strategyOf), 300);
  expect(Math.max(...styles.map(({ out }) => out))).toBeLessThan(0.1);
});

test('an hour at the fastest pace keeps nine in ten of the table, and about as many of those who go all in', () => {
  const { all, styles } = forecast({ ...presetWith({}), minutes: 60, drawSeconds: 25 }, STYLES.map(strategyOf), 300);
  expect(all.out).toBeLessThan(0.1);
  for (const { style, out } of styles) expect(out, style).toBeLessThan(style === 'all-in' ? 0.15 : 0.1);
});

test.each([
  [30, 45],
  [45, 45],
  [60, 25],
])('with the preset, 85%% can still win at the last ball of %i minutes at %i s a draw', (minutes, drawSeconds) => {
  const canWin = (settings) =>
    forecast({ ...settings, minutes, drawSeconds }, STYLES.map(strategyOf), 200, 12).all.canWin;
  expect(canWin(presetWith({}))).toBeGreaterThan(0.85);
  expect(canWin({ ...presetWith({}), maxPerLastDraw: null })).toBeLessThan(0.85);
});

test('the best gain fills the plein, then the chevaux, within the chips and the ceiling', () => {
  const gain = (chips, limits) => bestGain(chips, { ...DEFAULT_SETTINGS, ...limits });
  expect([gain(100, { maxPerDraw: 10 }), gain(3.5, { maxPerDraw: 10 }), gain(0.5, {})]).toEqual([350, 105, 0]);
  expect(gain(100, { maxStake: 4, maxPerDraw: 10 })).toBe(4 * 35 + 6 * 17);
});

test('a player can win who is no further from the lead than the last ceiling can bring', () => {
  // Covering the whole wheel with 40 a number loses 40 a draw: 120 before the fourth ball.
  const stakes = ['0', ...PLEINS].map((bet) => ({ bet, stake: 40 }));
  const strategies = [always([]), { name: 'loser', choice: 'half', stakes: () => stakes }];
  const canWin = (maxPerLastDraw) =>
    forecast({ rules: 'european', chips: 2_000, draws: 4, maxPerLastDraw }, strategies, 1).all.canWin;
  expect([canWin(3), canWin(4)]).toEqual([0.5, 1]);
});
