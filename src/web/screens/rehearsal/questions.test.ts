import fc from 'fast-check';
import { expect, test } from 'vitest';
import { positionOf } from '../../../rules/positions.ts';
import { RULE_SET_NAMES, settle } from '../../../rules/settlement.ts';
import { answered, isLearnt, NO_PROGRESS, nextCard } from './progress.ts';
import { DRILLS, questionOf, readAmount } from './questions.ts';

const cards = fc.record({ seed: fc.nat(), level: fc.nat(15) });

test.each(DRILLS)('every question of %s agrees with settlement, and can be asked again', (drill) => {
  const property = fc.property(cards, fc.constantFrom(...RULE_SET_NAMES), (card, rules) => {
    const question = questionOf(drill, card, rules);
    const { ask, number, stakes } = question;
    expect(questionOf(drill, card, rules)).toEqual(question);
    expect(new Set(stakes.map(({ bet }) => bet)).size).toBe(stakes.length);
    for (const { bet, stake, blocked, outcome, due } of stakes) {
      const settled = settle(number, { bet, stake, blocked }, rules);
      const { returned } = settled;
      expect(outcome).toBe(settled.outcome);
      expect(due).toBe({ won: returned - stake, lost: returned, halved: returned, blocked: stake / 2 }[outcome]);
    }
    const outcomes = [...new Set(stakes.map(({ outcome }) => outcome))].sort().join();
    const expected = {
      call: /^$/,
      ritual: /^lost,won$/,
      rake: /lost,won$/,
      fate: /^\w+$/,
      gain: /^won$/,
      half: /^(blocked|halved)$/,
    };
    expect(outcomes).toMatch(expected[ask]);
  });
  fc.assert(property, { numRuns: 400 });
});

test('payments go from one stake on an even chance, through halves, to several', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const at = (level) => questionOf('pay', { seed, level }, 'salon').stakes;
      expect(at(0).map(({ bet }) => positionOf(bet).kind)).toEqual(['chance-simple']);
      expect(at(2)[0].due % 1).toBe(0.5);
      expect(at(7).length).toBeGreaterThanOrEqual(3);
    }),
  );
});

test.each([
  [7.5, ['7,5', '7.5', '7½', ' 7 ½ ', '7 1/2', '7,50', '+7,5 jetons', '7.5 Chips']],
  [0.5, ['½', ',5', '1/2']],
  [1050, ['1 050', '1\u00a0050']],
  [null, ['', 'sept', '-7', '7,5,5', '1e2', '7.5½']],
])('an answer reads as %s', (amount, spellings) => {
  expect(spellings.map(readAmount)).toEqual(spellings.map(() => amount));
});

test('a mistake comes back after two other questions, and the drill is learnt only once it is mended', () => {
  let progress = NO_PROGRESS;
  const asked = [false, true, true, true].map((right, seed) => {
    const card = nextCard(progress, seed);
    progress = answered(progress, card, right);
    return [card.seed, card.level, isLearnt('ritual', progress)].join(' ');
  });
  expect(asked).toEqual(['0 0 false', '1 0 false', '2 1 false', '0 0 true']);
});
