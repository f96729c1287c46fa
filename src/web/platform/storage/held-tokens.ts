import { MAX_HELD_TOKENS } from '../../../protocol/held-tokens.ts';
import { recall } from './remember.ts';
import { sharedTokens } from './shared-seats.ts';
import { croupierKey, OWNER_KEY, offeredKey, seatKey } from './tokens.ts';

/** Whatever may show that this browser belongs at a table. */
export function heldTokens(code: string): string[] {
  const keys = [croupierKey(code), offeredKey(code), seatKey(code), OWNER_KEY, offeredKey(OWNER_KEY)];
  const held = [...keys.flatMap((key) => recall(key) ?? []), ...sharedTokens(code).reverse()];
  // A mistyped link may have left what no header can carry.
  return held.filter((token) => /^[\w-]+$/.test(token)).slice(0, MAX_HELD_TOKENS);
}
