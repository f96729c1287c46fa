import { expect, test } from 'vitest';
import { chipColour } from '../chips/colours.ts';
import { SWEEP_MS } from '../ritual/reveal.ts';
import { sceneOf, stacksOf, timed } from './stack-scene.ts';

const owners = new Map(['A', 'B', 'C'].map((initials, seat) => [initials, { seat, initials }]));
const SURFACE = { width: 1500, height: 470, chip: 50, flightMs: 0 };

const stake = (player, bet, more = {}) => ({ player, bet, stake: 2, blocked: false, ...more });
const stacks = (bets, options = {}) => stacksOf({ orientation: 'lying', bets, owners, signed: true, ...options });
const scene = (shown, now, surface = SURFACE) => sceneOf(shown, 'lying', surface, now);
const chipsOf = ({ sprites }) => sprites.filter(({ figure }) => figure.kind === 'chip');

test('stakes on a number make one pile, and those on an even chance stand side by side', () => {
  const shown = stacks(['17', 'rouge'].flatMap((bet) => [stake('A', bet), stake('B', bet, { stake: 1.5 })]));
  const [first, second] = [chipColour(0), chipColour(1)];
  expect(shown.map(({ bet, figure }) => [bet, figure.sign, figure.amount, figure.colours])).toEqual([
    ['17', '×2', '3½', [first, second]],
    ['rouge', 'A', '2', [first]],
    ['rouge', 'B', '1½', [second]],
  ]);
  expect(stacks([stake('A', '17')], { signed: false })[0].figure.sign).toBeUndefined();
});

test('a pile stays as long as any of it does', () => {
  const lookOf = (...looks) => stacks(looks.map((look) => stake('A', '17', { look })))[0].look;
  expect(lookOf('leaving', 'leaving')).toBe('leaving');
  expect(lookOf(undefined, 'leaving')).toBe('pending');
  expect(lookOf('raked', undefined)).toBeUndefined();
});

test('a hall shows one unsigned total on each position, smaller on a line', () => {
  const shown = stacks([stake('A', 'noir'), stake('B', 'noir'), stake('C', '1-2')], { summed: true });
  expect(shown.map(({ figure }) => [figure.sign || '', figure.amount, figure.size])).toEqual([
    ['', '2', 0.74],
    ['', '4', 1],
  ]);
});

test('a chip shares its box with the number, which is painted again over every chip', () => {
  const bets = [stake('A', '17', { look: 'won' }), stake('B', '17-20')];
  expect(scene(timed(stacks(bets), undefined, 0), 0)).toMatchObject({
    sprites: [
      { figure: { kind: 'plate' }, x: 650, y: 235 },
      { x: 700 },
      { x: 650, y: 250 },
      { figure: { kind: 'name', name: '17' }, x: 650, y: 219.5 },
    ],
    moving: false,
  });
});

test('a tapped chip shows at once, and one that flies in is set down when it lands', () => {
  const stage = { ...SURFACE, flightMs: 400 };
  const tapped = timed(stacks([stake('A', '1-2', { look: 'pending' })]), [], 0);
  expect(scene(tapped, 0)).toMatchObject({ sprites: [{ scale: 1 }], moving: false });
  const sent = timed(stacks([stake('A', '1-2')]), [], 0);
  const grown = timed(stacks([stake('A', '1-2', { stake: 3 })]), sent, 300);
  expect(scene(grown, 399, stage)).toEqual({ sprites: [], moving: true });
  expect(scene(grown, 400, stage)).toMatchObject({ sprites: [{ scale: 1.35 }], moving: true });
  expect(scene(grown, 600, stage)).toMatchObject({ sprites: [{ scale: 1 }], moving: false });
});

test('the rake takes the losing chips that it has reached, and leaves the others', () => {
  const bets = [stake('A', '1-4', { look: 'raked' }), stake('A', '31-34', { look: 'raked' }), stake('B', '32-35')];
  const shown = timed(stacks(bets), undefined, 0);
  const placesAt = (now) => chipsOf(scene(shown, now)).map(({ x }) => Math.round(x));
  expect(placesAt(0)).toEqual([200, 1200, 1200]);
  expect(placesAt(SWEEP_MS / 2)).toEqual([200, 750, 1200]);
  for (const now of [SWEEP_MS, Number.POSITIVE_INFINITY])
    expect(scene(shown, now)).toMatchObject({ sprites: [{ x: 1200 }], moving: false });
});
