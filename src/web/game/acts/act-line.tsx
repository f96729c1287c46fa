import './act-line.css';
import type { JSX } from 'preact';
import type { GameView } from '../../../protocol/views/game-view.ts';
import { actCount } from '../../../table/ritual/acts.ts';
import { formatNet, intervalWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { actTitle } from '../ritual/headline.ts';
import { actLeaders, namesOf } from './standing.ts';

/** The act's name, and who leads it. The scores of `view` are as told. */
export function ActLine({ view }: { view: GameView }): JSX.Element | null {
  if (actCount(view) === 1 || view.practice || view.phase === 'lobby' || view.phase === 'finished') return null;
  const words = intervalWords();
  const leaders = actLeaders(view);
  return (
    <p class="act-line">
      <b>{actTitle(view)}</b>{' '}
      <Fit text={leaders ? words.leads(namesOf(leaders), formatNet(leaders.gain)) : words.level} />
    </p>
  );
}
