// All that a renderer is told. It holds no rule of the game.
import type { Pose } from './motion.ts';

/** Where the camera is. Lengths are in the wheel's radius. */
export interface Framing {
  /** The direction that is up on screen, in turns. */
  readonly up: number;
  /** How far from the centre it looks, in that direction. */
  readonly focus: number;
  /** From straight above, in radians. */
  readonly tilt: number;
  /** Half of what must fit on screen around the focus, across and down. */
  readonly across: number;
  readonly down: number;
  /** Where the focus is on screen, from its centre, in its width and height. */
  readonly shift: readonly [x: number, y: number];
}

/** A pocket that somebody wins for. */
export interface Mark {
  readonly number: number;
  readonly colour: string;
}

export interface Picture {
  readonly pose: Pose;
  readonly framing: Framing;
  /** The number that has come up. */
  readonly lit: number | null;
}

/** Half the height that is seen at the focus, on a screen of that `aspect`. */
export function halfHeight({ across, down }: Framing, aspect: number): number {
  return Math.max(down, across / aspect);
}
