import './call.css';
import type { JSX } from 'preact';
import { callParts } from '../../../rules/call.ts';
import { traitsOf } from '../../../rules/wheel.ts';
import { unbreakable } from '../../platform/language/words.ts';
import { CALL_CUES } from './reveal.ts';

/** The number in a medallion, then its call, part by part. */
export function Call({ number, elapsed }: { number: number; elapsed: number }): JSX.Element {
  const parts = callParts(number).map((text, index) => (
    <span key={text} class={elapsed >= (CALL_CUES[index] ?? 0) ? 'said' : 'unsaid'}>
      {unbreakable(text)}
    </span>
  ));
  return (
    <div class="call" lang="fr" key={number}>
      <span class={`medallion ${traitsOf(number)?.colour ?? 'zero'}`}>{number}</span>{' '}
      <span class="call-words">
        {number === 0 ? (
          parts
        ) : (
          <>
            {parts[1]} {parts[2]} <br />
            {parts[3]}
          </>
        )}
      </span>
    </div>
  );
}
