import './number-pad.css';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { callOf } from '../../../rules/call.ts';
import { deskWords } from '../../i18n/desk.ts';
import { unbreakable } from '../../i18n/typography.ts';
import { NumberGrid } from '../../parts/plate.tsx';
import { useTypedNumber } from './use-typed-number.ts';

/** The full call is shown before anything is paid: a wrong colour gives a slip away. */
export function NumberPad({ onConfirm }: { onConfirm: (number: number) => void }): JSX.Element {
  const words = deskWords();
  const confirm = useRef<HTMLButtonElement>(null);
  const [picked, setPicked] = useTypedNumber(confirm);
  return (
    <div class="number-pad">
      <NumberGrid label={words.whichNumber} picked={picked} onPick={setPicked} />
      <p aria-live="polite" lang={picked === undefined ? undefined : 'fr'}>
        {picked === undefined ? words.whichNumber : unbreakable(callOf(picked))}
      </p>
      <button
        ref={confirm}
        type="button"
        class="button primary"
        disabled={picked === undefined}
        onClick={() => picked !== undefined && onConfirm(picked)}
      >
        {picked === undefined ? words.pickFirst : words.confirm(picked)}
      </button>
    </div>
  );
}
