// Where the rotor and the ball are: one pure function of table time, so every screen agrees, whenever it joins.
// Angles are in turns, clockwise from the top. Radii are fractions of the wheel's.
import { POCKETS } from '../../../rules/wheel.ts';
import { seededRandom } from '../../../table/random.ts';
import { DROP_MS } from '../../../table/ritual/timing.ts';
import type { GameState, Spin } from '../../../table/state.ts';
import { DIAMOND_RADIUS, DIAMONDS, FRET_HEIGHT, POCKET_RADIUS, TRACK_RADIUS } from './shape.ts';

export interface Pose {
  readonly rotor: number;
  readonly ball: number;
  readonly radius: number;
  /** How high the ball is above what it rolls on. */
  readonly jump: number;
  /** 0 while the ball is in the croupier's hand. */
  readonly opacity: number;
}

export interface Impact {
  /** Table time. */
  readonly at: number;
  readonly on: 'diamond' | 'fret' | 'pocket';
  /** From 0 to 1. */
  readonly force: number;
}

const POCKET = 1 / POCKETS.length;
/** Turns a second. The rotor never quite stops. */
const ROTOR_CREEP = 0.025;
const FALLING_SPEED = 0.36;
/** Seconds. */
const LAUNCH_S = 1;
const FALL_S = 0.8;
const LIFTING_S = 0.6;
const FIRST_STRIKE_S = 1.7;
const LAST_STRIKE_S = 3.5;
/** The ball rides in its pocket for a breath before the result is shown. */
export const RIDE_S = 0.35;
/** A hop's height, for each second of it squared. */
const GRAVITY = 0.42;

const modulo1 = (turns: number): number => turns - Math.floor(turns);
export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export function smooth(share: number): number {
  const clamped = Math.max(0, Math.min(1, share));
  return clamped * clamped * (3 - 2 * clamped);
}

/** The distance covered while a speed fades from `from` to `to`. */
function coast(from: number, to: number, fadeS: number, seconds: number): number {
  return to * seconds + (from - to) * fadeS * (1 - Math.exp(-seconds / fadeS));
}

export function pocketAngle(number: number): number {
  return POCKETS.indexOf(number) * POCKET;
}

/** All that does not depend on the number, in seconds since the launch. */
interface Run {
  /** Of the ball: 1 is clockwise. The rotor turns the other way. */
  readonly way: 1 | -1;
  rotor(seconds: number): number;
  track(seconds: number): number;
}

function runOf({ round, seed, launchedAt, runMs, closedAt }: Spin): Run {
  const random = seededRandom(seed);
  const between = (low: number, high: number): number => mix(low, high, random(10_000) / 10_000);
  const way = round % 2 === 0 ? 1 : -1;
  const [rotorStart, ballStart, push, thrown] = [between(0, 1), between(0, 1), between(0.22, 0.3), between(1.4, 1.8)];
  // An automatic croupier's ball slows into the call. A person's keeps its pace, and slows from it.
  const [cruise, fadeS] = runMs === null ? [0.8, 4] : [0.42, Math.max(1, runMs / 2_200)];
  const closeS = closedAt === null ? Number.POSITIVE_INFINITY : (closedAt - launchedAt) / 1000;
  const speedAtClose = mix(cruise, thrown, Math.exp(-closeS / fadeS));
  return {
    way,
    rotor: (seconds) => rotorStart - way * coast(push, ROTOR_CREEP, 20, seconds),
    track(seconds) {
      const open = coast(thrown, cruise, fadeS, Math.min(seconds, closeS));
      return ballStart + way * (open + coast(speedAtClose, FALLING_SPEED, 0.9, Math.max(0, seconds - closeS)));
    },
  };
}

/** A point where the ball touches down. `angle` is on the rotor. */
interface Bounce {
  readonly seconds: number;
  readonly angle: number;
  readonly radius: number;
  /** Of what it strikes. */
  readonly height: number;
  /** How far outward it flies on its way to the next one. */
  readonly lift: number;
}

/** The ball needs no steering: of the diamonds that it passes, it strikes the one a natural skip from its pocket. */
function strikeOf(run: Run, closeS: number, pocket: number, wanted: number): { seconds: number; skip: number } {
  const diamondAt = (seconds: number): number => Math.floor(run.track(seconds) * DIAMONDS);
  const stepS = 0.005;
  let best = { seconds: closeS + FIRST_STRIKE_S, skip: Number.POSITIVE_INFINITY };
  let passed = diamondAt(best.seconds - stepS);
  for (let seconds = best.seconds; seconds < closeS + LAST_STRIKE_S; seconds += stepS) {
    const diamond = diamondAt(seconds);
    if (diamond === passed) continue;
    passed = diamond;
    const shortest = 5 * POCKET;
    const skip = shortest + modulo1(run.way * (pocket + run.rotor(seconds) - run.track(seconds)) - shortest);
    if (Math.abs(skip - wanted) < Math.abs(best.skip - wanted)) best = { seconds, skip };
  }
  return best;
}

function bouncesOf(spin: Spin, run: Run, closedAt: number, number: number): Bounce[] {
  const random = seededRandom(~spin.seed);
  const closeS = (closedAt - spin.launchedAt) / 1000;
  const strike = strikeOf(run, closeS, pocketAngle(number), 0.28 + random(20) / 100);
  const start = run.track(strike.seconds) - run.rotor(strike.seconds);
  const skipS = closeS + DROP_MS / 1000 - RIDE_S - strike.seconds;
  const hops = 6 + random(3);
  // Now and then it goes one fret too far, and falls back.
  const lastFret = random(3) === 0 ? -0.5 : 0.5;

  return Array.from({ length: hops + 1 }, (_, hop) => {
    const left = 1 - hop / hops;
    const fret = hop === hops - 1 ? lastFret : Math.floor((strike.skip / POCKET) * left ** 2.4) + 0.5;
    const toGo = hop === 0 ? strike.skip : hop === hops ? 0 : fret * POCKET;
    return {
      seconds: strike.seconds + skipS * (1 - left ** 1.25),
      angle: start + run.way * (strike.skip - toGo),
      radius: hop === 0 ? DIAMOND_RADIUS : POCKET_RADIUS + (hop === hops ? 0 : 0.015),
      height: hop === 0 || hop === hops ? 0 : FRET_HEIGHT,
      lift: hop === 0 ? 0.05 : left * (0.1 + random(9) / 100),
    };
  });
}

interface Flight {
  readonly run: Run;
  /** Empty until the number is known, and for a real wheel. */
  readonly bounces: readonly Bounce[];
}

const flights = new WeakMap<Spin, Flight>();

function flightOf(spin: Spin): Flight {
  let flight = flights.get(spin);
  if (!flight) {
    const run = runOf(spin);
    const { closedAt, number, typed } = spin;
    flight = {
      run,
      bounces: closedAt === null || number === null || typed ? [] : bouncesOf(spin, run, closedAt, number),
    };
    flights.set(spin, flight);
  }
  return flight;
}

/** `to`, reached from `from` by going forward only. */
function blend(from: number, to: number, way: number, share: number): number {
  return to - way * modulo1(way * (to - from)) * (1 - smooth(share));
}

function ballOf({ run, bounces }: Flight, seconds: number): Omit<Pose, 'rotor' | 'opacity'> {
  const passed = bounces.filter((bounce) => bounce.seconds <= seconds).length;
  const [from, to] = [bounces[passed - 1], bounces[passed]];
  if (!from) {
    const fallen = to ? Math.max(0, 1 - (to.seconds - seconds) / FALL_S) : 0;
    return { ball: run.track(seconds), radius: mix(TRACK_RADIUS, DIAMOND_RADIUS, fallen ** 2), jump: 0 };
  }
  if (!to) return { ball: run.rotor(seconds) + from.angle, radius: from.radius, jump: 0 };
  const hopS = to.seconds - from.seconds;
  const share = (seconds - from.seconds) / hopS;
  const arc = 4 * share * (1 - share);
  return {
    ball: run.rotor(seconds) + mix(from.angle, to.angle, share),
    radius: mix(from.radius, to.radius, share) + from.lift * arc,
    jump: mix(from.height, to.height, share) + GRAVITY * hopS ** 2 * arc,
  };
}

/** One throw, as if none had come before. */
function lonePose(spin: Spin | null, time: number): Pose {
  if (!spin) return { rotor: (ROTOR_CREEP * time) / 1000, ball: 0, radius: TRACK_RADIUS, jump: 0, opacity: 0 };
  const flight = flightOf(spin);
  const seconds = (time - spin.launchedAt) / 1000;
  const opacity = spin.liftedAt === null ? 1 : 1 - smooth((time - spin.liftedAt) / 1000 / LIFTING_S);
  return { rotor: flight.run.rotor(seconds), ...ballOf(flight, seconds), opacity };
}

export function poseAt(spin: Spin | null, previous: Spin | null, time: number): Pose {
  if (!spin || time < spin.launchedAt) return lonePose(previous, time);
  const pose = lonePose(spin, time);
  const share = (time - spin.launchedAt) / 1000 / LAUNCH_S;
  if (share >= 1) return pose;

  // The croupier's push carries rotor and ball from where the last throw left them.
  const { way } = flightOf(spin).run;
  const before = lonePose(previous, spin.launchedAt);
  const start = lonePose(spin, spin.launchedAt);
  return {
    rotor: pose.rotor - start.rotor + blend(before.rotor, start.rotor, -way, share),
    ball: pose.ball - start.ball + blend(before.ball, start.ball, way, share),
    radius: mix(before.radius, pose.radius, smooth(2 * share)),
    jump: 0,
    opacity: mix(before.opacity, pose.opacity, smooth(3 * share)),
  };
}

/** For reduced motion: nothing turns, and the ball is in its pocket from the instant that it rests. */
export function stillPoseAt(spin: Spin | null, time: number): Pose {
  const number = spin && time >= (spin.restsAt ?? Number.POSITIVE_INFINITY) ? spin.number : null;
  return { rotor: 0, ball: pocketAngle(number ?? 0), radius: POCKET_RADIUS, jump: 0, opacity: number === null ? 0 : 1 };
}

export type WheelState = Pick<GameState, 'spin' | 'previousSpin' | 'settings'>;

/** The pose that a screen shows. A real wheel's ball is in the room. */
export function shownPoseAt({ spin, previousSpin, settings }: WheelState, time: number, still: boolean): Pose {
  const pose = still ? stillPoseAt(spin, time) : poseAt(spin, previousSpin, time);
  return settings.wheel === 'real' ? { ...pose, opacity: 0 } : pose;
}

/** What the ball hits, and when. */
export function impactsOf(spin: Spin): Impact[] {
  const { bounces } = flightOf(spin);
  return bounces.map(({ seconds }, index) => ({
    at: spin.launchedAt + seconds * 1000,
    on: index === 0 ? 'diamond' : index === bounces.length - 1 ? 'pocket' : 'fret',
    force: 1 - (0.7 * index) / bounces.length,
  }));
}
