// The wheel's measures, in its own radius. The motion and both renderers share them.
export const TRACK_RADIUS = 0.845;
export const DIAMOND_RADIUS = 0.755;
export const POCKET_RADIUS = 0.495;
export const DIAMONDS = 8;
export const BALL_RADIUS = 0.03;
export const FRET_HEIGHT = 0.026;

/** A line from the centre outward, as radius and height. Turned about the centre, it makes a surface. */
export type Profile = readonly (readonly [radius: number, height: number])[];

export const POCKET_FLOOR: Profile = [
  [0.43, 0.035],
  [0.44, 0],
  [0.55, 0],
  [0.56, 0.03],
];
export const NUMBER_RING: Profile = [
  [0.56, 0.03],
  [0.69, 0.06],
];
export const APRON: Profile = [
  [0.695, 0.064],
  [0.81, 0.11],
];
export const TRACK: Profile = [
  [0.81, 0.11],
  [0.86, 0.122],
  [0.882, 0.15],
  [0.88, 0.185],
];

/** What the ball rolls on. It touches the lip of a pocket before its centre gets there. */
const ROLLING: Profile = [[0.52, 0], [0.555, 0.03], [0.69, 0.06], ...APRON, [0.86, 0.125]];

export function heightAt(radius: number, profile: Profile = ROLLING): number {
  const outer = profile.findIndex(([each]) => each >= radius);
  const [from, to] = [profile[outer - 1], profile[outer]];
  if (!from || !to) return (to ?? profile.at(-1))?.[1] ?? 0;
  return from[1] + ((to[1] - from[1]) * (radius - from[0])) / (to[0] - from[0]);
}
