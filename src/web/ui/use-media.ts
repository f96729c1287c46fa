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
