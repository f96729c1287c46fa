import { useEffect } from 'preact/hooks';
import type { Table } from '../../table/state.ts';
import { useRedraw } from '../ui/use-redraw.ts';
import { revealCues } from './reveal.ts';
import { elapsedAt, REPLAY, timeOfCue } from './shots.ts';

/** How far the result has been told. It redraws at each cue, and is right for a screen that joins late. */
export function useReveal(table: Table, time: { now(): number }): number {
  const redraw = useRedraw();
  const now = time.now();
  useEffect(() => {
    const { draw } = table;
    if (!draw) return undefined;
    const replay = [REPLAY.fromMs, REPLAY.toMs].map((ms) => draw.settledAt + ms);
    const ahead = [...replay, ...revealCues(draw).map((cue) => timeOfCue(table, cue))].filter((at) => at > now);
    if (ahead.length === 0) return undefined;
    const timer = setTimeout(redraw, Math.min(...ahead) - time.now() + 1);
    return () => clearTimeout(timer);
  });
  return elapsedAt(table, now);
}
