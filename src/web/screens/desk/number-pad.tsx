import './number-pad.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { callOf } from '../../../rules/call.ts';
import { POCKETS } from '../../../rules/wheel.ts';
import { deskWords } from '../../i18n/desk.ts';
import { unbreakable } from '../../i18n/typography.ts';
import { Plate } from '../../parts/plate.tsx';

const NUMBERS = [...POCKETS].sort((a, b) => a - b);

/** The full call is shown before anything is paid: a wrong colour gives a slip away. */
export function NumberPad({ onConfirm }: { onConfirm: (number: number) => void }): JSX.Element {
  const words = deskWords();
  const [picked, setPicked] = useState<number>();
  return (
    <div class="number-pad">
      <fieldset aria-label={words.whichNumber}>
        {NUMBERS.map((number) => (
          <button key={number} type="button" aria-pressed={number === picked} onClick={() => setPicked(number)}>
            <Plate number={number} />
          </button>
        ))}
      </fieldset>
      <p aria-live="polite" lang={picked === undefined ? undefined : 'fr'}>
        {picked === undefined ? words.whichNumber : unbreakable(callOf(picked))}
      </p>
      <button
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
