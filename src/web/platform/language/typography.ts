import { wordsOf } from './language.ts';

/** The rules library writes its calls with plain spaces. On a screen the `!` must not start a line. */
export function unbreakable(call: string): string {
  return call.replace(/ !/g, '\u00a0!');
}

export const formatChips = (amount: number): string => wordsOf('phone').formats.formatChips(amount);
export const formatNet = (amount: number): string => wordsOf('phone').formats.formatNet(amount);
export const listed = (items: readonly string[]): string => wordsOf('phone').formats.listed(items);

/** A hall can have more names than anybody would read. */
export function listedBriefly(names: readonly string[], most = 6): string {
  if (names.length <= most) return listed(names);
  return listed([...names.slice(0, most - 2), wordsOf('phone').common.others(names.length - most + 2)]);
}

export const netClass = (net: number): string => (net > 0 ? 'gain' : net < 0 ? 'loss' : '');
