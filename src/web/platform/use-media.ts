import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useRedraw } from './use-redraw.ts';

export function useMedia(query: string): boolean {
  const redraw = useRedraw();
  const media = useMemo(() => matchMedia(query), [query]);
  // At once, or a screen that turns before the first paint would be missed.
  useLayoutEffect(() => {
    media.addEventListener('change', redraw);
    return () => media.removeEventListener('change', redraw);
  }, [media, redraw]);
  return media.matches;
}

export const SMALL_SCREEN = '(max-width: 599px), (max-height: 520px) and (pointer: coarse)';
/** Where a player's page has room for the wheel beside the tapis: see player.css. */
export const WIDE_SCREEN = '(min-width: 860px) and (min-height: 521px)';
