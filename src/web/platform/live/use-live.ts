import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Backend, randomHex } from '../../../client/backend.ts';
import type { Given } from '../../../client/command-outbox.ts';
import { type KeptCommands, LiveTable } from '../../../client/live-table.ts';
import { systemClock } from '../../../protocol/clock.ts';
import type { ScreenKind } from '../../../protocol/frames.ts';
import { useRedraw } from '../hooks.ts';
import { recall, remember } from '../storage/remember.ts';

/** During an upgrade, the page and the socket may come from different servers. */
const PAUSE_MS = 5_000;

/** Fetches the server's own page. The seat's token is remembered, so it comes back to the same place. */
function reloadPage(): void {
  const justDid = Math.abs(Date.now() - Number(recall('reloaded'))) < 2 * PAUSE_MS;
  setTimeout(
    () => {
      remember('reloaded', String(Date.now()));
      location.reload();
    },
    justDid ? PAUSE_MS : 0,
  );
}

// The commands that this browser has yet to hear about. Its tabs share the list, so each change starts by reading it.

function keptCommands(code: string): KeptCommands {
  const key = `commands.${code}`;
  const keep = (commands: readonly Given[]): void => remember(key, commands.length > 0 ? JSON.stringify(commands) : '');

  function list(): Given[] {
    try {
      return (JSON.parse(recall(key) ?? '[]') as Given[]).filter(({ id, command }) => id && command.type);
    } catch {
      // What cannot be read must not keep a player from their seat.
      return [];
    }
  }

  return {
    list,
    add: (given) => keep([...list(), given]),
    remove: (id) => keep(list().filter((given) => given.id !== id)),
  };
}

/** Follows a table for as long as the component is shown, and redraws it at each change. */
export function useLive<Kind extends ScreenKind>(backend: Backend, code: string, screen: Kind): LiveTable<Kind> {
  const redraw = useRedraw();
  const live = useMemo(
    () =>
      new LiveTable({
        screen,
        dial: backend.dial(code),
        clock: systemClock,
        newId: () => randomHex(8),
        onChange: redraw,
        onOutdated: reloadPage,
        kept: keptCommands(code),
      }),
    [backend, code, screen, redraw],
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
