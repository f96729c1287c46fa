import './plate.css';
import type { JSX } from 'preact';
import { POCKETS, traitsOf } from '../../../rules/wheel.ts';
import { common } from '../../platform/language/words.ts';

/** A number on its colour. Red is round and black is square, so colour is never the only cue. */
export function Plate({ number }: { number: number }): JSX.Element {
  return <span class={`plate ${traitsOf(number)?.colour ?? 'zero'}`}>{number}</span>;
}

const HISTORY_SHOWN = 14;

/** Newest first. */
export function LastNumbers({ history }: { history: readonly number[] }): JSX.Element {
  return (
    <ol class="last-numbers" aria-label={common().lastNumbers}>
      {history
        .slice(-HISTORY_SHOWN)
        .reverse()
        .map((number, age) => (
          <li key={history.length - age}>
            <Plate number={number} />
          </li>
        ))}
    </ol>
  );
}

const IN_ORDER = [...POCKETS].sort((a, b) => a - b);

export function NumberGrid(props: { label: string; picked?: number; onPick: (number: number) => void }): JSX.Element {
  return (
    <fieldset class="number-grid" aria-label={props.label}>
      {IN_ORDER.map((number) => (
        <button
          key={number}
          type="button"
          aria-pressed={number === props.picked || undefined}
          onClick={() => props.onPick(number)}
        >
          <Plate number={number} />
        </button>
      ))}
    </fieldset>
  );
}
