// What is said and heard, and when: pure functions of the table, in table time.
import type { DrawView, GameView, Stakes } from '../../../protocol/views/game-view.ts';
import { callParts, RITUAL } from '../../../rules/call.ts';
import { betsAreOpen, totalOf } from '../../../table/queries.ts';
import { LAST_DRAWS } from '../../../table/ritual/timing.ts';
import { hasPodium } from '../finale/ceremony.ts';
import { CALL_CUES, kindCues, RAKE_CUE } from '../ritual/reveal.ts';
import { timeOfCue } from '../ritual/shots.ts';
import { type Impact, impactsOf, poseAt } from '../wheel/motion.ts';
import { REMARK_CUE, REMARK_SLOT_MS, RITUAL_SLOT_MS, slotOf } from './phrases.ts';

/** A game, with the stakes that the screen shows. */
export type Heard = GameView & Partial<Pick<Stakes, 'bets'>>;

export type Effect = Impact['on'] | 'chip' | 'rake' | 'payment' | 'zero' | 'podium';

interface Timed {
  readonly at: number;
  /** From then on it is stale, and is dropped. */
  readonly until: number;
}

export interface Speech extends Timed {
  readonly say: string;
  /** It carries on from the phrase before, instead of cutting it short. */
  readonly follows: boolean;
  /** Set for an aside, which has no clip. The ritual is French. */
  readonly language?: string;
}

/** What the croupier says of the winners or in the interval, as the screen words it. */
export type Aside = Required<Speech>;

/** Calls whoever's turn it is. */
export type Summons = Pick<Aside, 'say' | 'language'>;

interface Noise extends Timed {
  readonly effect: Effect;
  /** From 0 to 1. */
  readonly force: number;
}

export type Cue = Speech | Noise;

export interface Roll {
  /** Turns a second. */
  readonly speed: number;
  /** Where the ball is, from −1 on the left to 1 on the right. */
  readonly side: number;
}

/** Any later, a noise is plainly out of step with the picture. */
const NOISE_GRACE_MS = 200;
const WARNINGS: Partial<Record<number, string>> = { [LAST_DRAWS]: RITUAL.lastThree, 1: RITUAL.lastBall };

function noise(at: number, effect: Effect, force = 1): Noise {
  return { at, until: at + NOISE_GRACE_MS, effect, force };
}

function ritual(at: number, say: string, follows = false): Speech {
  return { at, until: at + RITUAL_SLOT_MS, say, follows };
}

function opening({ openedAt, paused, pausedMs, drawsLeft }: GameView): Cue[] {
  if (paused) return [];
  const at = openedAt + pausedMs;
  const warning = WARNINGS[drawsLeft ?? 0];
  return warning ? [ritual(at, warning), ritual(at + RITUAL_SLOT_MS, RITUAL.open, true)] : [ritual(at, RITUAL.open)];
}

function closing({ spin, settings }: GameView): Cue[] {
  if (!spin || spin.closedAt === null) return [];
  const impacts = settings.wheel === 'virtual' ? impactsOf(spin) : [];
  return [ritual(spin.closedAt, RITUAL.close), ...impacts.map(({ at, on, force }) => noise(at, on, force))];
}

function telling(view: GameView, draw: DrawView): Cue[] {
  const { number, settledAt, raked, zeroRemark: remark } = draw;
  const call = callParts(number).map((say, part): Speech => {
    const at = settledAt + (CALL_CUES[part] ?? 0);
    return { at, until: at + slotOf(part), say, follows: part > 0 };
  });
  const remarkAt = settledAt + REMARK_CUE;
  return [
    ...call,
    ...(number === 0 ? [noise(settledAt + slotOf(0), 'zero')] : []),
    ...(remark ? [{ at: remarkAt, until: remarkAt + REMARK_SLOT_MS, say: remark, follows: true }] : []),
    ...(raked ? [noise(timeOfCue(view, RAKE_CUE), 'rake')] : []),
    ...kindCues(draw).map((cue) => noise(timeOfCue(view, cue), 'payment')),
  ];
}

/** The cues of the phase that the table is in. The voice says only what the banner shows. */
export function cuesOf(view: GameView): Cue[] {
  const { phase, draw } = view;
  if (betsAreOpen(view)) return opening(view);
  if (phase === 'closed') return closing(view);
  return phase === 'result' && draw ? telling(view, draw) : [];
}

/** The table keeps no time for a stake or for the end, so they are heard as the screen shows them. */
export function cuesOfChange(before: Heard, after: Heard, now: number): Cue[] {
  if (after.phase === 'finished') return before.phase === 'finished' || !hasPodium(after) ? [] : [noise(now, 'podium')];
  return betsAreOpen(after) && totalOf(after.bets ?? []) > totalOf(before.bets ?? []) ? [noise(now, 'chip')] : [];
}

/** A little of everything, but no number, which a room might take for a result. */
export function soundCheck(now: number): Cue[] {
  const bounces = (['diamond', 'fret', 'fret', 'pocket'] as const).map((on, hop) => noise(now + 1_800 + 220 * hop, on));
  return [ritual(now, RITUAL.open), ...bounces, noise(now + 2_900, 'rake'), noise(now + 3_900, 'payment')];
}

/** The ball on its track, from the launch until it strikes a diamond or is picked up. */
export function rollAt({ spin, previousSpin, settings, phase, paused }: GameView, time: number): Roll | null {
  const runs = phase === 'closed' || (phase === 'spinning' && !paused);
  if (!spin || !runs || settings.wheel === 'real') return null;
  if (time < spin.launchedAt || time >= (impactsOf(spin)[0]?.at ?? Number.POSITIVE_INFINITY)) return null;
  const stepMs = 10;
  const { ball } = poseAt(spin, previousSpin, time);
  const turns = poseAt(spin, previousSpin, time + stepMs).ball - ball;
  return { speed: (Math.abs(turns - Math.round(turns)) * 1000) / stepMs, side: Math.sin(2 * Math.PI * ball) };
}
