// The seats that are played from this device's shared screen.
import { recall, remember } from './remember.ts';

/** A screen may show the table 24 tokens, three of them for other uses. A stand's desk goes through many more. */
const MOST_KEPT = 21;

const keyOf = (code: string): string => `shared.${code}`;

export function sharedTokens(code: string): string[] {
  return recall(keyOf(code))?.split(' ') ?? [];
}

export function keepSharedSeat(code: string, token: string): void {
  remember(keyOf(code), [...new Set([...sharedTokens(code), token])].slice(-MOST_KEPT).join(' '));
}

export function dropSharedSeat(code: string, token: string): void {
  remember(
    keyOf(code),
    sharedTokens(code)
      .filter((each) => each !== token)
      .join(' '),
  );
}
