// The seats that are played from this device's shared screen.
import { recall, remember } from './remember.ts';

const keyOf = (code: string): string => `shared.${code}`;

export function sharedTokens(code: string): string[] {
  return recall(keyOf(code))?.split(' ') ?? [];
}

export function keepSharedSeat(code: string, token: string): void {
  remember(keyOf(code), [...new Set([...sharedTokens(code), token])].join(' '));
}

export function dropSharedSeat(code: string, token: string): void {
  remember(
    keyOf(code),
    sharedTokens(code)
      .filter((each) => each !== token)
      .join(' '),
  );
}
