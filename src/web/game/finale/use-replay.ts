import { useEffect, useState } from 'preact/hooks';
import { type Bets, NIGHTS, replayer } from '../../../analysis/story/replay.ts';

const NIGHTS_A_SLICE = 200;
/** Leaves the page free between slices, and lets the room watch the nights pile up. */
const PAUSE_MS = 40;

/** The bank's gain on each night replayed so far. */
export function useReplay(bets: Bets): readonly number[] {
  const [gains, setGains] = useState<readonly number[]>([]);
  useEffect(() => {
    const playNight = replayer(bets);
    const pause = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : PAUSE_MS;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function playOn(before: readonly number[]): void {
      const played = before.concat(Array.from({ length: NIGHTS_A_SLICE }, playNight));
      setGains(played);
      if (played.length < NIGHTS) timer = setTimeout(() => playOn(played), pause);
    }
    playOn([]);
    return () => clearTimeout(timer);
  }, [bets]);
  return gains;
}
