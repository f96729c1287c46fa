import { expect, test } from 'vitest';
import { frameWatch } from './frame-watch.ts';

function provesSlow(gaps) {
  const isSlow = frameWatch();
  let time = 0;
  return [0, ...gaps].some((gap) => {
    time += gap;
    return isSlow(time);
  });
}

test('a hidden tab or a stutter proves nothing, and a run of slow frames does', () => {
  const smooth = Array(20).fill(33);
  expect(provesSlow([...smooth, 60_000, ...smooth, 200, 90, 80, ...smooth, 120, 120])).toBe(false);
  expect(provesSlow([...smooth, ...Array(5).fill(70)])).toBe(true);
});
