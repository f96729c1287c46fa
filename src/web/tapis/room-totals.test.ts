import { expect, test } from 'vitest';
import { POSITIONS } from '../../rules/positions.ts';
import { roomTotals } from './room-totals.ts';

const LINES = POSITIONS.map(({ id }) => id).filter((id) => id.includes('-'));

function figuresOf(stakes) {
  const totals = roomTotals(new Map(stakes.map((row) => [row.bet, [row, row]])));
  return [...totals.values()].flat().flatMap(({ dot, stake }) => (dot ? [] : [stake]));
}

test('a quiet cloth shows every total', () => {
  expect(figuresOf(LINES.slice(0, 10).map((bet) => ({ bet, stake: 1 })))).toEqual(Array(10).fill(2));
});

test('a crowded cloth keeps the figures of its boxes, its winners and its ten heaviest lines', () => {
  const onLines = LINES.slice(0, 30).map((bet, index) => ({
    bet,
    stake: index + 1,
    look: index === 1 ? 'won' : 'lost',
  }));
  expect(figuresOf([{ bet: '17', stake: 1 }, ...onLines])).toEqual([2, 4, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60]);
});
