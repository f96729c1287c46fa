// The seats that are played from this device's shared screen.
import { MAX_IN_HALL } from '../../../table/settings.ts';
import { recall, remember } from './remember.ts';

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
