import { formatChips } from '../../rules/amounts.ts';

/** The rules library writes its calls with plain spaces. On a screen the `!` must not start a line. */
export function unbreakable(call: string): string {
  return call.replace(/ !/g, '\u00a0!');
}

/** In French, anything under two is singular. */
export function countFr(count: number, one: string, many = `${one}s`): string {
  return `${formatChips(count)}\u00a0${Math.abs(count) < 2 ? one : many}`;
}

export function countEn(count: number, one: string, many = `${one}s`): string {
  return `${formatChips(count)}\u00a0${count === 1 || count === 0.5 ? one : many}`;
}

export const netClass = (net: number): string => (net > 0 ? 'gain' : net < 0 ? 'loss' : '');
