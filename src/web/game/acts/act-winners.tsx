import './act-winners.css';
import type { JSX } from 'preact';
import type { ActResult } from '../../../table/state.ts';
import { actWords, formatNet } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { namesOf } from './standing.ts';

/** Under a game's ranking. */
export function ActWinners({ acts = [] }: { acts?: readonly ActResult[] }): JSX.Element | null {
  if (acts.length === 0) return null;
  return (
    <ol class="act-winners" aria-label={actWords().winners}>
      {acts.map((act, index) => (
        <li key={index}>
          <span>{actWords().act(index + 1)}</span> <Fit text={namesOf(act)} /> <b>{formatNet(act.gain)}</b>
        </li>
      ))}
    </ol>
  );
}
