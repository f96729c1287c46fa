import { useEffect } from 'preact/hooks';

/** Keeps the device awake where the browser allows it: on localhost and https. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // browser-support wakeLock: asked for only where it exists
    // The browser drops the lock whenever the tab is hidden.
    const request = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
