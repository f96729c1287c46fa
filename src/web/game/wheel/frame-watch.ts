/** Under 20 frames a second, the ball seems to jump. */
const SLOW_FRAME_MS = 50;
/** One long frame proves nothing: a tab was hidden, or a page was laid out. */
const PATIENCE = 5;

/** Give it the time of each frame. It answers whether frames have proved slow. */
export function frameWatch(): (time: number) => boolean {
  let last: number | undefined;
  let slow = 0;
  return (time) => {
    slow = Math.max(0, slow + (time - (last ?? time) > SLOW_FRAME_MS ? 1 : -0.5));
    last = time;
    return slow >= PATIENCE;
  };
}
