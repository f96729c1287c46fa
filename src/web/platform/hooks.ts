// What makes a component redraw: a call, the time, or the screen.

import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useReducer, useState } from 'preact/hooks';

export function useRedraw(): () => void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  return redraw;
}

/** Redraws at a steady pace, for what shows the time. */
export function useTick(everyMs: number): void {
  const redraw = useRedraw();
  useEffect(() => {
    const timer = setInterval(redraw, everyMs);
    return () => clearInterval(timer);
  }, [everyMs, redraw]);
}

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
/** Where a player's page has room for the wheel beside the tapis: see phone.css. */
export const WIDE_SCREEN = '(min-width: 860px) and (min-height: 521px)';

export const useStill = (): boolean => useMedia('(prefers-reduced-motion: reduce)');

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A box's size, known without measuring it at each frame, which would force a layout. */
export function useSize(box: RefObject<HTMLElement>): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const measure = (): void => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [box]);
  return size;
}
