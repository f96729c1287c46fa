import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Backend, randomHex, systemClock } from '../../../client/backend.ts';
import { LiveTable } from '../../../client/live-table.ts';
import { keptCommands } from '../storage/kept-commands.ts';
import { useRedraw } from '../use-redraw.ts';
import { reloadPage } from './reload.ts';

/** Follows a table for as long as the component is shown, and redraws it at each change. */
export function useLive(backend: Backend, code: string): LiveTable {
  const redraw = useRedraw();
  const live = useMemo(
    () =>
      new LiveTable({
        dial: backend.dial(code),
        clock: systemClock,
        newId: () => randomHex(8),
        onChange: redraw,
        onOutdated: reloadPage,
        kept: keptCommands(code),
      }),
    [backend, code, redraw],
  );

  useLayoutEffect(() => {
    live.connect();
    const listening = new AbortController();
    const probe = (): void => {
      if (!document.hidden) live.probe();
    };
    for (const type of ['visibilitychange', 'resume']) document.addEventListener(type, probe, listening);
    addEventListener('online', probe, listening);
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => live.wake(), listening);
    // `pageshow` also fires on a first load, when a probe would interrupt the first dial.
    addEventListener('pageshow', ({ persisted }) => persisted && probe(), listening);
    return () => {
      listening.abort();
      live.close();
    };
  }, [live]);
  return live;
}
