import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const STEP_MS = 20;
const STEPS = 40;
/** Well before the steps run out, since a busy page is late. */
const RENEW_MS = 500;

export type StyleIn = (ms: number) => { transform: string; opacity?: string };

/**
 * Moves an element by telling the browser its style for a moment ahead, so that no script runs at each frame.
 * It starts afresh whenever `styleIn` is another function, and stops when there is none.
 */
export function useMotion(styleIn: StyleIn | undefined): RefObject<HTMLDivElement> {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let animation: Animation | undefined;
    function renew(): void {
      if (!box.current || !styleIn) return;
      const startTime = performance.now();
      const steps = Array.from({ length: STEPS + 1 }, (_, step) => styleIn(step * STEP_MS));
      Object.assign(box.current.style, steps[0]);
      animation?.cancel();
      if (new Set(steps.map((step) => JSON.stringify(step))).size === 1) return;
      animation = box.current.animate(steps, { id: 'wheel', duration: STEPS * STEP_MS, fill: 'both' });
      animation.startTime = startTime;
    }
    renew();
    const timer = styleIn && setInterval(renew, RENEW_MS);
    return () => {
      clearInterval(timer);
      animation?.cancel();
    };
  }, [styleIn]);
  return box;
}
