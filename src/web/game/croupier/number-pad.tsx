import './croupier.css';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { callOf } from '../../../rules/call.ts';
import { isPocket } from '../../../rules/wheel.ts';
import { deskWords, unbreakable } from '../../platform/language/words.ts';
import { useFresh } from '../../ui/tap-guard.ts';
import { NumberGrid } from '../chips/plate.tsx';

interface Entry {
  readonly digits: string;
  /** Whether the next digit is added to them. Otherwise it starts again. */
  readonly open: boolean;
}

interface TypedNumber {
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
function useTypedNumber(confirm: RefObject<HTMLElement>, firstDigit = ''): TypedNumber {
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

interface Props {
  /** The pad takes no other number until this has settled. */
  readonly onConfirm: (number: number) => unknown;
  /** The key press that made the pad appear. */
  readonly firstDigit?: string;
}

/** The full call is shown before anything is paid, so that a wrong colour reveals a typing mistake. */
export function NumberPad({ onConfirm, firstDigit }: Props): JSX.Element {
  const words = deskWords();
  const confirm = useRef<HTMLButtonElement>(null);
  const { digits, number: typed, pick, refuse } = useTypedNumber(confirm, firstDigit);
  const [sent, setSent] = useState<number>();
  const fresh = useFresh('pad');
  const number = sent ?? typed;
  const known = number !== undefined;
  const question = digits ? words.noSuchNumber(digits) : words.whichNumber;

  async function submit(): Promise<void> {
    if (!known) return refuse();
    if (sent !== undefined) return;
    setSent(number);
    await onConfirm(number);
    setSent(undefined);
  }

  return (
    <div class="number-pad" data-fresh={fresh}>
      <NumberGrid label={words.whichNumber} picked={number} onPick={(picked) => sent === undefined && pick(picked)} />
      <p aria-live="polite" class={digits && !known ? 'problem' : undefined} lang={known ? 'fr' : undefined}>
        {known ? unbreakable(callOf(number)) : question}
      </p>
      {/* Not `disabled`: it keeps the focus, so that Enter after a wrong number does nothing else. */}
      <button
        ref={confirm}
        type="button"
        class="button primary"
        aria-disabled={!known || sent !== undefined}
        onClick={submit}
      >
        {sent !== undefined ? words.sent(sent) : known ? words.confirm(number) : words.pickFirst}
      </button>
    </div>
  );
}
