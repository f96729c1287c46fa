import { useLayoutEffect, useRef } from 'preact/hooks';

/** Calls the latest `paint` at once, and then at every frame. */
export function useFrames(paint: (time: number) => void): void {
  const latest = useRef(paint);
  latest.current = paint;
  useLayoutEffect(() => {
    let frame = 0;
    function next(time: number): void {
      frame = requestAnimationFrame(next);
      latest.current(time);
    }
    next(performance.now());
    return () => cancelAnimationFrame(frame);
  }, []);
}
