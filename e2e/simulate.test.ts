import { expect, test } from 'vitest';
import { presetWith } from '../src/table/settings.ts';
import { roulette } from './support/cli.ts';

const simulate = (flags, env = {}) => roulette(['simulate', ...flags.split(' ')], env);

test('prints the answer, a table and a histogram, in both languages', () => {
  const { status, stdout, stderr } = simulate('--nights 50', { NO_COLOR: '1' });
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(
    /60 draws[\s\S]*Out before the end: \d\.\d of 12[\s\S]*Can still win at the last ball: \d+\.\d of 12[\s\S]*martingale +2 [\s\S]*0–5 .*█{40}/,
  );
  expect(stdout).not.toContain('\x1b');
  expect(simulate('--nights 50', { LC_ALL: 'fr_FR.UTF-8' }).stdout).toMatch(
    /Éliminés avant la fin\u00a0: \d,\d sur 12/,
  );
});

test('a seed repeats its nights, and flags override the preset', () => {
  const run = (seed) =>
    JSON.parse(simulate(`--json --preset --chips 30 --nights 40 --styles flat,all-in --seed ${seed}`).stdout);
  const first = run(7);
  expect(first.settings).toEqual({ ...presetWith({}), chips: 30 });
  expect(first.styles).toMatchObject([
    { style: 'flat', players: 6 },
    { style: 'all-in', players: 6 },
  ]);
  expect(run(7)).toEqual(first);
  expect(run(8).all).not.toEqual(first.all);
});

test('a number of draws replaces the clock, and the preset’s last ceiling follows its usual one', () => {
  const { settings, draws } = JSON.parse(simulate('--json --nights 1 --preset --draws 12 --max-per-draw 100').stdout);
  expect([draws, settings.minutes, settings.maxPerLastDraw]).toEqual([12, null, 500]);
});

test('a long run shows progress on standard error only', () => {
  const { stdout, stderr } = simulate('--json --nights 3000 --styles all-in');
  expect(stderr).toMatch(/^300 of 3000 nights\n[\s\S]*\n3000 of 3000 nights\n$/);
  expect(JSON.parse(stdout).nights).toBe(3000);
});

test.each([
  ['--minutes 4', /--minutes.*from 5 to 240/],
  ['--styles flat,wild', /--styles.*Choose among flat/],
  ['--preset --min-stake 50', /--max-per-draw is below the minimum stake \(50\)/],
  ['--players 3 --styles flat,spread,reckless,all-in', /4 styles for 3 players/],
])('refuses %s', (flags, cause) => {
  expect(simulate(flags)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
});
