import { expect, test } from 'vitest';
import { POSITIONS } from '../../../rules/positions.ts';
import { roomTotals } from './room-totals.ts';

const LINES = POSITIONS.map(({ id }) => id).filter((id) => id.includes('-'));

function figuresOf(stakes) {
  const totals = roomTotals(new Map(stakes.map((row) => [row.bet, [row, row]])));
  return [...totals.values()].flat().flatMap(({ dot, stake }) => (dot ? [] : [stake]));
}

test('a quiet tapis shows every total', () => {
  expect(figuresOf(LINES.slice(0, 20).map((bet) => ({ bet, stake: 1 })))).toEqual(Array(20).fill(2));
});

test('a crowded tapis keeps the figures of its boxes, its winners and its twenty heaviest lines', () => {
  const onLines = LINES.slice(0, 30).map((bet, index) => ({
    bet,
    stake: index + 1,
    look: index === 1 ? 'won' : 'lost',
  }));
  const heaviest = onLines.slice(10).map(({ stake }) => 2 * stake);
  expect(figuresOf([{ bet: '17', stake: 1 }, ...onLines])).toEqual([2, 4, ...heaviest]);
});
