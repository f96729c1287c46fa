// What this browser remembers: its tokens and its preferences.

/** The `1` is the format's version. */
const PREFIX = 'roulette.1.';

// A scanner's built-in browser may have no storage. The history entry still survives a reload.
const unstored: Record<string, string> = { ...(history.state as Record<string, string> | null) };

export function keepAcrossReload(): void {
  if (Object.keys(unstored).length > 0) history.replaceState(unstored, '');
}

export function recall(key: string): string | undefined {
  try {
    return (unstored[key] ?? localStorage.getItem(PREFIX + key)) || undefined;
  } catch {
    return undefined;
  }
}

/** An empty value forgets. */
export function remember(key: string, value: string): void {
  try {
    if (value) localStorage.setItem(PREFIX + key, value);
    else localStorage.removeItem(PREFIX + key);
    delete unstored[key];
  } catch {
    unstored[key] = value;
    keepAcrossReload();
  }
}

/** Whether what is remembered now would outlive the tab. */
export function walletIsSaved(): boolean {
  remember('probe', 'yes');
  const saved = !('probe' in unstored);
  remember('probe', '');
  return saved;
}

function keys(): string[] {
  try {
    const stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...stored.map((key) => key.slice(PREFIX.length)), ...Object.keys(unstored)];
  } catch {
    return Object.keys(unstored);
  }
}

/** The codes of the tables for which this browser holds a token. */
export function knownTables(): string[] {
  const held = keys().filter((key) => recall(key));
  return [...new Set(held.flatMap((key) => /^(?:croupier|seat|shared)\.([A-Z]+)$/.exec(key)?.[1] ?? []))];
}

export function forgetTable(code: string): void {
  for (const key of keys()) if (key.endsWith(`.${code}`)) remember(key, '');
}

export const croupierKey = (code: string): string => `croupier.${code}`;
export const seatKey = (code: string): string => `seat.${code}`;
export const OWNER_KEY = 'owner';
export const offeredKey = (code: string): string => `offered.${code}`;

/** Takes what follows `#` out of the address bar, which may be on a projector. */
export function takeFragment(): string {
  const fragment = location.hash.slice(1);
  if (fragment) history.replaceState(history.state, '', location.pathname + location.search);
  return fragment;
}

/** A mistyped link must not cost the token that works, so a second one waits until the table has vouched for it. */
export function adoptCroupierToken(code: string): void {
  const token = takeFragment().slice(0, 128);
  if (token) remember(recall(croupierKey(code)) ? offeredKey(code) : croupierKey(code), token);
}

/** A link to one of the croupier's screens, for another tab. With no storage to share, it has to carry the token. */
export function linkWithToken(code: string, screen: 'croupier' | 'stage'): string {
  const token = unstored[croupierKey(code)];
  return `/${code}/${screen}${token ? `#${token}` : ''}`;
}

/** Like a croupier's token, it waits until the server has vouched for it. */
export function adoptOwnerKey(): void {
  const key = /^owner=([\w-]{1,128})/.exec(takeFragment())?.[1];
  if (key) remember(offeredKey(OWNER_KEY), key);
}
