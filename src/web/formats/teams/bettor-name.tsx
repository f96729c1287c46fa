import './bettor-name.css';
import type { JSX } from 'preact';
import type { GameView, Seat } from '../../../protocol/views/game-view.ts';
import { turnOf } from '../../../table/seating/teams.ts';
import { sharedWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { pictureOf } from './picture.tsx';

/** A player's name, or the member whose turn it is, with their team's name and picture. */
export function BettorName({ view, player }: { view: GameView; player: Seat }): JSX.Element {
  const member = turnOf(view, player);
  return (
    <span class="bettor-name">
      {pictureOf(player)}
      <span>
        <Fit text={member ?? player.name} />
        {member !== undefined && (
          <small>
            <Fit text={sharedWords().teams.betsFor(player.name)} />
          </small>
        )}
      </span>
    </span>
  );
}
