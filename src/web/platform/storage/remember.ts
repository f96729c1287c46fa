// What this browser remembers.

import { useEffect } from 'preact/hooks';
import { IS_BESIDE_HOSTED } from '../edition.ts';
import { useRedraw } from '../hooks.ts';

/** The `1` is the format's version. Two editions at one address each have their own tables. */
const PREFIX = IS_BESIDE_HOSTED ? 'roulette-offline.1.' : 'roulette.1.';

// A scanner's built-in browser may have no storage. The history entry still survives a reload.
const unstored: Record<string, string> = { ...(history.state as Record<string, string> | null) };

export function keepAcrossReload(): void {
  try {
    if (Object.keys(unstored).length > 0) history.replaceState(unstored, '');
  } catch {
    // Safari refuses more than a hundred in a row, which quick bets can reach. The next one saves everything.
  }
}

export function recall(key: string): string | undefined {
  try {
    return (unstored[key] ?? localStorage.getItem(PREFIX + key)) || undefined;
  } catch {
    return undefined;
  }
}

/** Whether the browser took it. An empty value forgets. */
export function store(key: string, value: string): boolean {
  try {
    if (value) localStorage.setItem(PREFIX + key, value);
    else localStorage.removeItem(PREFIX + key);
    return true;
  } catch {
    return false;
  }
}

/** What the browser does not take is kept for this tab. */
export function remember(key: string, value: string): void {
  if (store(key, value)) delete unstored[key];
  else {
    unstored[key] = value;
    keepAcrossReload();
  }
}

/** Whether what is remembered now would outlive the tab. */
export function storageWorks(): boolean {
  remember('probe', 'yes');
  const saved = !('probe' in unstored);
  remember('probe', '');
  return saved;
}

export function rememberedKeys(): string[] {
  try {
    const stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...stored.map((key) => key.slice(PREFIX.length)), ...Object.keys(unstored)];
  } catch {
    return Object.keys(unstored);
  }
}

/** What is remembered for this tab alone, because storage refused it. */
export const keptInTab = (key: string): string | undefined => unstored[key];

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

/** Each default has its own key: a voice wanted for a human croupier says nothing about an automatic one. */
export function usePreference(name: string, byDefault: boolean): [boolean, (value: boolean) => void] {
  const redraw = useRedraw();
  const key = `${name}.${byDefault ? 'off' : 'on'}`;
  function set(value: boolean): void {
    remember(key, value === byDefault ? '' : 'yes');
    redraw();
  }
  return [recall(key) ? !byDefault : byDefault, set];
}
