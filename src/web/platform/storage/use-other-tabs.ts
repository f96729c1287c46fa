import { useEffect } from 'preact/hooks';
import { useRedraw } from '../use-redraw.ts';

/** Redraws when another tab changes what is remembered. What it returns redraws too, for this tab's own changes. */
export function useOtherTabs(): () => void {
  const redraw = useRedraw();
  useEffect(() => {
    const changed = (): void => redraw();
    addEventListener('storage', changed);
    return () => removeEventListener('storage', changed);
  }, [redraw]);
  return redraw;
}
