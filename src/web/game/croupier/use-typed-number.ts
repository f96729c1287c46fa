import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isPocket } from '../../../rules/wheel.ts';

interface Entry {
  readonly digits: string;
  /** Whether the next digit is added to them. Otherwise it starts again. */
  readonly open: boolean;
}

export interface TypedNumber {
  readonly digits: string;
  /** Absent while the digits are not a number of the wheel. */
  readonly number: number | undefined;
  readonly pick: (number: number) => void;
  /** The digits stay in sight, and the next one replaces them. */
  readonly refuse: () => void;
}

/** Enough to show that it is too long. */
const MOST_DIGITS = 4;

/** The digit that a key press means, unless it is for a shortcut or a field. */
export function digitOf(event: KeyboardEvent): string | undefined {
  if (!isForPage(event)) return undefined;
  // The top row of a French keyboard gives digits only with Shift.
  return /^\d$/.test(event.key) ? event.key : /^Digit(\d)$/.exec(event.code)?.[1];
}

function isForPage({ ctrlKey, metaKey, altKey, repeat, target }: KeyboardEvent): boolean {
  const inField = target instanceof HTMLInputElement && target.type !== 'checkbox';
  return !(ctrlKey || metaKey || altKey || repeat || inField);
}

/** No digit is ever dropped to make a number: 37 is not 7, and an American wheel's 00 is not 0. */
function numberOf(digits: string): number | undefined {
  return /^(?!00)\d\d?$/.test(digits) && isPocket(Number(digits)) ? Number(digits) : undefined;
}

/** A number that is touched, or typed anywhere in the page. Either moves the focus to `confirm`, ready for Enter. */
export function useTypedNumber(confirm: RefObject<HTMLElement>, firstDigit = ''): TypedNumber {
  const [entry, setEntry] = useState<Entry>({ digits: firstDigit, open: true });
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      const covered = document.querySelector('dialog[open]')?.contains(confirm.current) === false;
      const digit = digitOf(event);
      const erases = event.key === 'Backspace' && isForPage(event);
      if (covered || !(digit || erases)) return;
      event.preventDefault();
      setEntry(({ digits, open }) => {
        const kept = open ? digits : '';
        return { digits: digit ? (kept + digit).slice(0, MOST_DIGITS) : kept.slice(0, -1), open: true };
      });
    }
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [confirm]);
  useLayoutEffect(() => {
    if (entry.digits) confirm.current?.focus();
  }, [entry, confirm]);
  return {
    digits: entry.digits,
    number: numberOf(entry.digits),
    pick: (number) => setEntry({ digits: String(number), open: false }),
    refuse: () => setEntry({ ...entry, open: false }),
  };
}
