import { useEffect } from 'preact/hooks';
import type { Draw } from '../../table/state.ts';
import { useRedraw } from '../ui/use-redraw.ts';
import { revealCues } from './reveal.ts';

/** How long ago the ball came to rest. It redraws at each cue, and is right for a screen that joins late. */
export function useReveal(draw: Draw | null, time: { now(): number }): number {
  const redraw = useRedraw();
  const elapsed = draw ? Math.max(0, time.now() - draw.settledAt) : 0;
  useEffect(() => {
    const ahead = draw ? revealCues(draw).filter((cue) => cue > elapsed) : [];
    if (!draw || ahead.length === 0) return undefined;
    const timer = setTimeout(redraw, draw.settledAt + Math.min(...ahead) - time.now() + 1);
    return () => clearTimeout(timer);
  });
  return elapsed;
}
