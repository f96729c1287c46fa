// The wheel's picture at any instant. Until the ball rests, the camera knows the time since the close and nothing else.

import type { GameView } from '../../../protocol/views/game-view.ts';
import { DROP_MS } from '../../../table/ritual/timing.ts';
import { POCKET_MS, replayAt, shotAt } from '../ritual/shots.ts';
import { mix, pocketAngle, RIDE_S, shownPoseAt, smooth } from './motion.ts';
import type { Framing, Picture } from './picture.ts';

/** The whole screen, with or without room for the wins; or a round window in a screen that has more to show. */
export type Frame = 'screen' | 'beside-wins' | 'round';

export interface Viewer {
  readonly frame: Frame;
  /** Reduced motion: the camera cuts, and never travels. */
  readonly still: boolean;
}

/** What the replay shows of the final bounces. */
const REPLAYED_MS = 1_150;

function onWheel(frame: Frame, closeness: number): Framing {
  const centred = { up: 0, focus: 0 };
  if (frame === 'round') {
    const half = mix(1, 0.92, closeness);
    return { ...centred, tilt: 0.2, across: half, down: half, shift: [0, 0] };
  }
  const beside = frame === 'beside-wins';
  return {
    ...centred,
    tilt: mix(0.72, 0.5, closeness),
    across: mix(1.1, 0.9, closeness) * (beside ? 1.36 : 1),
    down: mix(0.98, 0.8, closeness),
    shift: [beside ? -0.135 : 0, mix(0.05, 0.035, closeness)],
  };
}

/** It rides the rotor, so the number stays upright, and is too steep for the turret to come in the way. */
function onPocket(frame: Frame, up: number, closeness: number): Framing {
  const half = mix(0.27, 0.235, closeness);
  return { up, focus: 0.56, tilt: 0.52, across: half, down: half, shift: [0, frame === 'round' ? 0 : 0.07] };
}

/** The framing in which a shot's wheel is at its largest. The pocket's is that of a camera that stands still. */
export function closestFraming(frame: Frame, shot: 'wheel' | 'pocket'): Framing {
  return shot === 'pocket' ? onPocket(frame, 0, 0.4) : onWheel(frame === 'round' ? frame : 'screen', 1);
}

export function pictureAt(view: GameView, now: number, { frame, still }: Viewer): Picture {
  const { spin, draw } = view;
  const shot = shotAt(view, now);
  const replayed = still ? undefined : replayAt(view, now);
  const restsAt = spin?.restsAt ?? now;
  const time = replayed === undefined ? now : restsAt - 1000 * RIDE_S - REPLAYED_MS * (0.9 - replayed);
  const pose = shownPoseAt(view, time, still);
  const lit = draw?.number ?? null;
  if (shot === 'pocket' && draw) {
    const closeness = still ? 1 : smooth((now - draw.settledAt) / POCKET_MS);
    return { pose, lit, framing: onPocket(frame, pose.rotor + pocketAngle(draw.number), closeness) };
  }
  const closeness = shot === 'wheel' && !still ? smooth((now - (spin?.closedAt ?? now)) / (0.8 * DROP_MS)) : 0;
  return { pose, lit, framing: onWheel(frame, closeness) };
}
