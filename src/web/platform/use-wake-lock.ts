import { useEffect } from 'preact/hooks';
import { BlankVideo } from './blank-video.ts';

/** A hidden tab loses its lock, and Safari grants its first only inside a gesture. */
const CHANCES = ['visibilitychange', 'click', 'touchend', 'keydown'];

/** Keeps the screen on: with a wake lock, or with a video where there is none, as on plain http. */
export function useWakeLock(): void {
  useEffect(() => {
    const listening = new AbortController();
    let lock: WakeLockSentinel | undefined;
    let video: BlankVideo | undefined;
    const isLocked = (): boolean => lock?.released === false;

    async function hold(event?: Event): Promise<void> {
      if (document.hidden || isLocked()) return;
      // eslint-disable-next-line compat/compat -- asked for only where it exists
      const granted = navigator.wakeLock && (await navigator.wakeLock.request('screen').catch(() => undefined));
      // The screen may have gone meanwhile, or an earlier request been granted.
      if (listening.signal.aborted || isLocked()) return granted?.release();
      lock = granted;
      if (lock) {
        video?.remove();
        video = undefined;
      } else {
        video ??= new BlankVideo();
        video.play(event instanceof UIEvent);
      }
    }

    void hold();
    for (const type of CHANCES) addEventListener(type, hold, { capture: true, signal: listening.signal });
    return () => {
      listening.abort();
      void lock?.release();
      video?.remove();
    };
  }, []);
}
