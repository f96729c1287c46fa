// The tokens and keys that this browser holds.

import { MAX_HELD_TOKENS } from '../../../protocol/held-tokens.ts';
import { MAX_IN_HALL } from '../../../table/settings.ts';
import { keptInTab, recall, remember, rememberedKeys } from './remember.ts';

/** The codes of the tables for which this browser holds a token. */
export function knownTables(): string[] {
  const held = rememberedKeys().filter((key) => recall(key));
  return [...new Set(held.flatMap((key) => /^(?:croupier|seat|shared)\.([A-Z]+)$/.exec(key)?.[1] ?? []))];
}

export function forgetTable(code: string): void {
  for (const key of rememberedKeys()) if (key.endsWith(`.${code}`)) remember(key, '');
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

/** For a token that the table has accepted. It replaces both the old one and the offered one. */
export function keepCroupierToken(code: string, token: string): void {
  remember(croupierKey(code), token);
  remember(offeredKey(code), '');
}

/** A link to one of the croupier's screens, for another tab. With no storage to share, it has to carry the token. */
export function linkWithToken(code: string, screen: 'croupier' | 'stage'): string {
  const token = keptInTab(croupierKey(code));
  return `/${code}/${screen}${token ? `#${token}` : ''}`;
}

/** Like a croupier's token, it waits until the server has vouched for it. */
export function adoptOwnerKey(): void {
  const key = /^owner=([\w-]{1,128})/.exec(takeFragment())?.[1];
  if (key) remember(offeredKey(OWNER_KEY), key);
}

// The seats that are played from this device's shared screen.

const keyOf = (code: string): string => `shared.${code}`;

const allTokens = (code: string): string[] => recall(keyOf(code))?.split(' ') ?? [];

/**
 * The newest, one for each seat that a hall can have. A stand's desk goes through more, and none is thrown away: older
 * ones come back as the shared screen drops those that no longer work.
 */
export function sharedTokens(code: string): string[] {
  return allTokens(code).slice(-MAX_IN_HALL);
}

export function keepSharedSeat(code: string, token: string): void {
  remember(keyOf(code), [...new Set([...allTokens(code), token])].join(' '));
}

export function dropSharedSeats(code: string, tokens: readonly string[]): void {
  const kept = allTokens(code).filter((each) => !tokens.includes(each));
  remember(keyOf(code), kept.join(' '));
}

/** Whatever may show that this browser belongs at a table. */
export function heldTokens(code: string): string[] {
  const keys = [croupierKey(code), offeredKey(code), seatKey(code), OWNER_KEY, offeredKey(OWNER_KEY)];
  const held = [...keys.flatMap((key) => recall(key) ?? []), ...sharedTokens(code).reverse()];
  // A mistyped link may have left what no header can carry.
  return held.filter((token) => /^[\w-]+$/.test(token)).slice(0, MAX_HELD_TOKENS);
}
