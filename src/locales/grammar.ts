import { formatChips as plainChips } from '../rules/amounts.ts';

export interface Grammar {
  /** `86½`, `−3`, `17 500 000`. */
  formatChips(amount: number): string;
  /** A gain or a loss, with its sign. */
  formatNet(amount: number): string;
  /** `Ada, Bob et Cyd`. */
  listed(items: readonly string[]): string;
  /** The form of a word for that many. */
  plural(count: number, one: string, many?: string): string;
  /** `3 jetons`. */
  counted(count: number, one: string, many?: string): string;
}

/** Each formatter is made at its first use, since that takes a slow phone some milliseconds. */
export function grammarOf(tag: string): Grammar {
  let plurals: Intl.PluralRules | undefined;
  let numbers: Intl.NumberFormat | undefined;

  function grouped(digits: string): string {
    numbers ??= new Intl.NumberFormat(tag);
    // The screens' fonts have no narrow space.
    return numbers.format(Number(digits)).replaceAll('\u202f', '\u00a0');
  }
  // Four figures read well as they are.
  const formatChips = (amount: number): string => plainChips(amount).replace(/\d{5,}/, grouped);

  function plural(count: number, one: string, many = `${one}s`): string {
    plurals ??= new Intl.PluralRules(tag);
    // ½ takes the singular.
    return plurals.select(count === 0.5 ? 1 : count) === 'one' ? one : many;
  }

  return {
    formatChips,
    formatNet: (amount) => `${amount > 0 ? '+' : ''}${formatChips(amount)}`,
    listed: (items) => new Intl.ListFormat(tag).format(items),
    plural,
    counted: (count, one, many) => `${formatChips(count)}\u00a0${plural(count, one, many)}`,
  };
}
