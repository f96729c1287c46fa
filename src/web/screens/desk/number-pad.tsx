import './number-pad.css';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { callOf } from '../../../rules/call.ts';
import { deskWords } from '../../i18n/desk.ts';
import { unbreakable } from '../../i18n/typography.ts';
import { NumberGrid } from '../../parts/plate.tsx';
import { useTypedNumber } from './use-typed-number.ts';

interface Props {
  readonly onConfirm: (number: number) => void;
  /** The key press that made the pad appear. */
  readonly firstDigit?: string;
}

/** The full call is shown before anything is paid: a wrong colour gives a slip away. */
export function NumberPad({ onConfirm, firstDigit }: Props): JSX.Element {
  const words = deskWords();
  const confirm = useRef<HTMLButtonElement>(null);
  const { digits, number, pick, refuse } = useTypedNumber(confirm, firstDigit);
  const known = number !== undefined;
  const question = digits ? words.noSuchNumber(digits) : words.whichNumber;
  return (
    <div class="number-pad">
      <NumberGrid label={words.whichNumber} picked={number} onPick={pick} />
      <p aria-live="polite" class={digits && !known ? 'problem' : undefined} lang={known ? 'fr' : undefined}>
        {known ? unbreakable(callOf(number)) : question}
      </p>
      {/* Not `disabled`: it keeps the focus, so that Enter after a wrong number does nothing else. */}
      <button
        ref={confirm}
        type="button"
        class="button primary"
        aria-disabled={!known}
        onClick={() => (known ? onConfirm(number) : refuse())}
      >
        {known ? words.confirm(number) : words.pickFirst}
      </button>
    </div>
  );
}
