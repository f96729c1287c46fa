import './number-pad.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { callOf } from '../../../rules/call.ts';
import { unbreakable } from '../../platform/language/typography.ts';
import { deskWords } from '../../platform/language/words.ts';
import { useFresh } from '../../ui/tap-guard.ts';
import { NumberGrid } from '../chips/plate.tsx';
import { useTypedNumber } from './use-typed-number.ts';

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
