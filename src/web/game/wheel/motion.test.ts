import { describe, expect, test } from 'vitest';
import { POCKETS } from '../../../rules/wheel.ts';
import { seededRandom } from '../../../table/random.ts';
import { DROP_MS, HURRIED_RUN_MS, RUN_MS } from '../../../table/ritual/timing.ts';
import { impactsOf, poseAt, stillPoseAt } from './motion.ts';
import { DIAMOND_RADIUS, DIAMONDS, POCKET_RADIUS, TRACK_RADIUS } from './shape.ts';

const LAUNCH = 60_000;
const FRAME_MS = 20;
const POCKET = 1 / POCKETS.length;
const random = seededRandom(7);
const SEEDS = Array.from({ length: 24 }, () => random(2 ** 31));

/** What the croupier meant the run to last, and how long it did. */
const CLOSES = [
  { runMs: RUN_MS, ranMs: RUN_MS },
  { runMs: HURRIED_RUN_MS, ranMs: HURRIED_RUN_MS },
  { runMs: RUN_MS, ranMs: 4_500 },
  { runMs: null, ranMs: 300 },
  { runMs: null, ranMs: 5_000 },
  { runMs: null, ranMs: 20_000 },
];

function launched(round, seed, runMs = null, launchedAt = LAUNCH) {
  return { round, seed, launchedAt, runMs, closedAt: null, restsAt: null, number: null, typed: false, liftedAt: null };
}

function closed(open, ranMs, number) {
  const closedAt = open.launchedAt + ranMs;
  return { ...open, closedAt, restsAt: closedAt + DROP_MS, number };
}

/** One throw before and after its close, and the throw before it. */
function throwOf(round, seed, { runMs, ranMs }, number) {
  const open = launched(round, seed, runMs);
  const previous = closed(launched(round - 1, seed ^ 0x5555, runMs, 10_000), 8_000, (number + seed) % 37);
  const spin = closed(open, ranMs, number);
  return { open, spin, previous, at: (time) => poseAt(spin, previous, time) };
}

/** The shortest way from one angle to another: clockwise is positive. */
const turn = (from, to) => to - from - Math.round(to - from);

const distance = (a, b) =>
  Math.max(
    Math.abs(turn(a.rotor, b.rotor)),
    Math.abs(turn(a.ball, b.ball)),
    Math.abs(a.radius - b.radius),
    Math.abs(a.opacity - b.opacity),
  );

const offPocket = ({ rotor, ball, radius, opacity }, number) =>
  Math.abs(turn(rotor + POCKETS.indexOf(number) * POCKET, ball)) + Math.abs(radius - POCKET_RADIUS) + (1 - opacity);

function frames(from, to) {
  return Array.from({ length: Math.ceil((to - from) / FRAME_MS) }, (_, frame) => from + frame * FRAME_MS);
}

/** A sixth of a pixel on the largest stage. */
const UNSEEN = 0.00005;

const halfway = (a, b) => ({
  rotor: a.rotor + turn(a.rotor, b.rotor) / 2,
  ball: a.ball + turn(a.ball, b.ball) / 2,
  radius: (a.radius + b.radius) / 2,
  opacity: (a.opacity + b.opacity) / 2,
});

/** Whether a path jumps. Looked at closely enough, a curve or a bounce is as good as straight; a jump never is. */
function jumps(at, from, to, first = at(from), last = at(to)) {
  const middle = (from + to) / 2;
  const pose = at(middle);
  if (to - from <= 2 * FRAME_MS && distance(pose, halfway(first, last)) < UNSEEN / 2) return false;
  return to - from < 0.001 || jumps(at, from, middle, first, pose) || jumps(at, middle, to, pose, last);
}

describe.each([
  ['clockwise', 2, 1],
  ['anticlockwise', 3, -1],
])('a ball thrown %s', (_name, round, way) => {
  const throwsOf = (number) => SEEDS.map((seed, index) => throwOf(round, seed, CLOSES[index % CLOSES.length], number));
  const throws = POCKETS.flatMap(throwsOf);

  /** The throws for which `isWrong` holds, so that a failure names them. */
  const failing = (isWrong) =>
    throws
      .filter(isWrong)
      .slice(0, 3)
      .map(({ spin }) => spin);

  test('ends in the drawn pocket, and stays there', () => {
    const rests = ({ spin, at }) =>
      [0, 1, 700, 25_000, 3_600_000].every((ms) => offPocket(at(spin.restsAt + ms), spin.number) < 1e-9);
    expect(failing((each) => !rests(each))).toEqual([]);
  });

  test('never jumps, from the last throw to its rest', () => {
    expect(failing(({ spin, at }) => jumps(at, LAUNCH - 100, spin.restsAt + 200))).toEqual([]);
  });

  test('runs the same path up to the close, whatever the number', () => {
    const differs = ({ open, spin, previous, at }) =>
      [...frames(LAUNCH, spin.closedAt), spin.closedAt].some(
        (time) => distance(at(time), poseAt(open, previous, time)) !== 0,
      );
    expect(failing(differs)).toEqual([]);
  });

  test('runs against the rotor until it strikes', () => {
    for (const { spin, at } of throwsOf(17)) {
      const strikeAt = impactsOf(spin)[0].at;
      const ways = frames(LAUNCH, strikeAt - FRAME_MS).map((time) => {
        const [before, after] = [at(time), at(time + FRAME_MS)];
        return `${Math.sign(turn(before.ball, after.ball))} ${Math.sign(turn(before.rotor, after.rotor))}`;
      });
      expect(new Set(ways)).toEqual(new Set([`${way} ${-way}`]));
    }
  });

  test('strikes a diamond after the close, and stays inside the bowl', () => {
    const misses = ({ spin, at }) => {
      const [strike] = impactsOf(spin);
      const { ball, radius } = at(strike.at);
      const offDiamond = Math.abs(turn(0, ball * DIAMONDS)) / DIAMONDS + Math.abs(radius - DIAMOND_RADIUS);
      const radii = frames(strike.at, spin.restsAt).map((time) => at(time).radius);
      const inside = Math.min(...radii) >= POCKET_RADIUS && Math.max(...radii) <= TRACK_RADIUS;
      return !(strike.on === 'diamond' && strike.at > spin.closedAt && offDiamond < 0.005 && inside);
    };
    expect(failing(misses)).toEqual([]);
  });

  test('fades when it is lifted, and the next throw starts from there', () => {
    for (const seed of SEEDS) {
      const open = launched(round, seed);
      const lifted = { ...open, liftedAt: LAUNCH + 3_000 };
      const next = launched(round + 1, seed + 1, null, LAUNCH + 5_000);
      const at = (time) =>
        time < next.launchedAt
          ? poseAt(time < lifted.liftedAt ? open : lifted, null, time)
          : poseAt(next, lifted, time);
      expect(jumps(at, LAUNCH - 100, LAUNCH + 7_000)).toBe(false);
      expect([2_900, 4_000, 6_000].map((ms) => at(LAUNCH + ms).opacity)).toEqual([1, 0, 1]);
    }
  });
});

test('the search for jumps finds one of a hundredth of a pocket', () => {
  const { spin, at } = throwOf(2, SEEDS[0], CLOSES[0], 17);
  for (const when of [LAUNCH + 2_003, spin.closedAt + 7, spin.restsAt - 1_011]) {
    const broken = (time) => ({ ...at(time), ball: at(time).ball + (time < when ? 0 : POCKET / 100) });
    expect(jumps(broken, LAUNCH, spin.restsAt)).toBe(true);
  }
});

test('throws differ by seed, even to the same number', () => {
  const throws = SEEDS.map((seed) => throwOf(2, seed, CLOSES[0], 17));
  const paths = throws.map(({ spin, at }) => frames(LAUNCH + 1_000, spin.restsAt).map(at));
  for (const [index, path] of paths.entries()) {
    for (const other of paths.slice(0, index)) {
      expect(Math.max(...path.map((pose, frame) => distance(pose, other[frame])))).toBeGreaterThan(POCKET);
    }
  }
  expect(new Set(throws.map(({ spin }) => impactsOf(spin).length)).size).toBeGreaterThan(1);
});

test('with reduced motion the ball is hidden until it rests, then in its pocket', () => {
  for (const number of POCKETS) {
    const { spin } = throwOf(2, SEEDS[0], CLOSES[0], number);
    expect(stillPoseAt(spin, spin.restsAt - 1)).toEqual(stillPoseAt(null, 0));
    expect(offPocket(stillPoseAt(spin, spin.restsAt), number)).toBeLessThan(1e-9);
  }
  expect(stillPoseAt(null, 0).opacity).toBe(0);
});
