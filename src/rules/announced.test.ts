import { expect, test } from 'vitest';
import { ANNOUNCED_BETS, expandBet, POCKETS, settle } from './index.ts';

const netOn = (text, number) =>
  expandBet(text, 1).wagers.reduce((net, wager) => net + settle(number, wager, 'european').returned - wager.stake, 0);
const winnersOf = (text) => POCKETS.filter((number) => netOn(text, number) > 0);
const betsOf = (text) => expandBet(text, 1).wagers?.map(({ bet }) => bet);

test('voisins nets 15 on 0, 2 or 3 and 9 on its other numbers; tiers nets 12', () => {
  expect(winnersOf('voisins')).toEqual([0, 32, 15, 19, 4, 21, 2, 25, 22, 18, 29, 7, 28, 12, 35, 3, 26]);
  for (const number of winnersOf('voisins')) expect(netOn('voisins', number)).toBe([0, 2, 3].includes(number) ? 15 : 9);
  expect(winnersOf('tiers').map((number) => netOn('tiers', number))).toEqual(Array(12).fill(12));
});

test('voisins, tiers and orphelins share the wheel between them', () => {
  expect(['voisins', 'tiers', 'orphelins'].flatMap(winnersOf).sort()).toEqual([...POCKETS].sort());
  expect(winnersOf('jeu-zero')).toEqual([0, 32, 15, 12, 35, 3, 26]);
  expect(ANNOUNCED_BETS.slice(0, 4).map(({ chips }) => chips)).toEqual([9, 6, 5, 4]);
});

test('finales and neighbours are pleins, round the end of the wheel too', () => {
  expect([betsOf('finale-6'), betsOf('finale-7')]).toEqual([
    ['6', '16', '26', '36'],
    ['7', '17', '27'],
  ]);
  expect([betsOf('voisins-0'), betsOf('voisins-26')]).toEqual([
    ['3', '26', '0', '32', '15'],
    ['35', '3', '26', '0', '32'],
  ]);
});

test('every id is read, and the stake is per chip', () => {
  for (const { id, chips } of ANNOUNCED_BETS) {
    expect(
      expandBet(id, 5).wagers.reduce((sum, { stake }) => sum + stake, 0),
      id,
    ).toBe(5 * chips);
  }
  expect(ANNOUNCED_BETS).toHaveLength(51);
});

test.each([
  ['Voisins du Zéro', 'voisins'],
  ['le tiers du cylindre', 'tiers'],
  ['orphans', 'orphelins'],
  ['Jeu 0', 'jeu-zero'],
  ['FINALE 4', 'finale-4'],
  ['17 et ses voisins', 'voisins-17'],
  ['neighbours of 5', 'voisins-5'],
])('%s is %s', (text, id) =>
  expect(expandBet(text, 1).wagers).toEqual(ANNOUNCED_BETS.find((each) => each.id === id).wagers),
);

test.each(['finale-10', 'voisins 37'])('%s is refused with its range', (text) => {
  expect(expandBet(text, 1).message).toMatch(/0 to 9.*0 to 36/);
});
