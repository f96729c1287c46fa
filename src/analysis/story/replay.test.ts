import { describe, expect, test } from 'vitest';
import { MAX_STAKE } from '../../rules/amounts.ts';
import { POSITIONS } from '../../rules/positions.ts';
import { RULE_SET_NAMES } from '../../rules/settlement.ts';
import { pick, seededRandom } from '../../table/random.ts';
import { completeSettings } from '../../table/settings.ts';
import { Game } from '../../table/testing/game.ts';
import { debriefOf } from './debrief.ts';
import { averageGain, longRunVerdict, nightsLike, runningShares, sampleOf } from './nights.ts';
import { NIGHTS, replayer } from './replay.ts';
import { storyOf } from './testing/whole-log.ts';

const MIXED = [
  { 7: 3, rouge: 5, 'C1-C2': 1 },
  { 7: 1, 0: 2, pair: 7, '0-1-2': 1 },
  { 8: 5, rouge: 3, P12: 4 },
];

/** A real game, in which two players each place these stakes and leave what is blocked. */
function played(rules, draws, numbers = draws.map(() => 5)) {
  const game = new Game({ rules, chips: 1000 });
  for (const [index, stakes] of draws.entries()) {
    game.croupier('open');
    for (const [bet, stake] of Object.entries(stakes)) {
      for (const player of ['p1', 'p2']) game.must(player, { type: 'bet', bet, stake });
    }
    game.draw(numbers[index]);
  }
  return storyOf(game.croupier('finish').changes).debrief;
}
const nightsOf = (debrief, count = NIGHTS, random = undefined) =>
  Array.from({ length: count }, replayer(debrief, random));
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** Every way that three draws can fall, once each. */
function everyNight(debrief) {
  let calls = 0;
  return nightsOf(debrief, 37 ** 3, () => Math.floor(Math.floor(calls / 3) / 37 ** (calls++ % 3)) % 37);
}

test('the story carries new stakes by position and draw, and not the blocked ones again', () => {
  const { stakes } = played('salon', [{ 7: 3, noir: 1 }, { 7: 1 }, {}], [0, 0, 5]);
  expect(stakes).toEqual({ 7: [6, 2, 0], noir: [2, 0, 0] });
});

describe.each(RULE_SET_NAMES)('under %s', (rules) => {
  test('a replayed night gives the bank what the real table does, through any run of zeros', () => {
    const debrief = played(rules, MIXED);
    const some = [0, 7, 8];
    for (const numbers of some.flatMap((a) => some.flatMap((b) => some.map((c) => [a, b, c])))) {
      const { kept } = played(rules, MIXED, numbers).takings;
      expect(replayer(debrief, () => numbers.shift())()).toBe(kept);
    }
  });

  test('the announced average is the mean of every possible night', () => {
    const debrief = played(rules, MIXED);
    expect(mean(everyNight(debrief))).toBeCloseTo(averageGain(debrief), 9);
  });

  test('the seeded nights are always the same, and agree with that average', () => {
    const debrief = played(rules, Array(30).fill({ rouge: 10, noir: 8, 17: 1 }));
    const gains = nightsOf(debrief);
    expect(nightsOf(debrief)).toEqual(gains);
    const error = debrief.takings.spread / Math.sqrt(NIGHTS);
    expect(Math.abs(mean(gains) - averageGain(debrief))).toBeLessThan(3 * error);
    expect(3 * error).toBeLessThan(averageGain(debrief) / 3);
  });
});

test('salon pleins give the bank nothing but half of a stake that the last draw blocks', () => {
  const debrief = played('salon', [{}, {}, { 7: 37 }]);
  expect([debrief.takings.expected, averageGain(debrief), mean(everyNight(debrief))]).toEqual([0, 1, 1]);
});

test('with no bet, every night is a tie', () => {
  expect(nightsLike(0, nightsOf(played('salon', [{}])))).toBe(NIGHTS);
});

test('a room may stake more on a position than one player can', () => {
  expect(replayer({ rules: 'salon', draws: 1, stakes: { 7: [3 * MAX_STAKE] } }, () => 7)()).toBe(-105 * MAX_STAKE);
});

test('the lesson of 240 players, with five bets on each of 60 draws, takes under 40 kB', () => {
  const random = seededRandom(1);
  const payment = () => ({
    bet: pick(POSITIONS, random).id,
    stake: 1 + random(10),
    blocked: false,
    outcome: 'lost',
    returned: 0,
  });
  const draws = Array.from({ length: 60 }, () => ({
    number: 5,
    halvings: [],
    payments: Array.from({ length: 1200 }, payment),
  }));
  const debrief = debriefOf({ settings: completeSettings({}), bank: 0, draws });
  expect(JSON.stringify(debrief).length).toBeLessThan(40_000);
  expect(mean(nightsOf(debrief)) / averageGain(debrief)).toBeCloseTo(1, 1);
});

test('tonight is compared with the nights that its own winner won', () => {
  const gains = [-9, -4, -1, 0, 0, 4, 5, 6];
  expect([-10, -4, 0, 4, 6].map((tonight) => nightsLike(tonight, gains))).toEqual([0, 2, 2, 3, 1]);
});

test('the bank’s share starts from tonight', () => {
  expect(runningShares({ staked: 50, kept: -20 }, [20, 15])).toEqual([-40, 0, 10]);
});

test('a sample’s mean is within its margin of theory about 19 times in 20', () => {
  const debrief = played('european', MIXED);
  const samples = Array.from({ length: 400 }, (_, seed) => sampleOf(nightsOf(debrief, 1000, seededRandom(seed))));
  const within = samples.filter(({ mean, margin }) => Math.abs(mean - averageGain(debrief)) <= margin);
  expect(Math.abs(within.length / samples.length - 0.95)).toBeLessThan(0.03);
});

test('the long run is said to favour the bank only if it has an edge, and the nights show it', () => {
  const verdicts = (expected) => [-1, 0, 1].map((total) => longRunVerdict({ expected }, total));
  expect(verdicts(2)).toEqual(['unsettled', 'unsettled', 'edge']);
  expect(verdicts(0)).toEqual(['no-edge', 'no-edge', 'no-edge']);
});
