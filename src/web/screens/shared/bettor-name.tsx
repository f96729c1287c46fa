import './bettor-name.css';
import type { JSX } from 'preact';
import { turnOf } from '../../../table/seating/teams.ts';
import type { Player, Table } from '../../../table/state.ts';
import { sharedWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';

/** A player's name, or the member whose turn it is, above their team's. */
export function BettorName({ table, player }: { table: Table; player: Player }): JSX.Element {
  const member = turnOf(table, player);
  return (
    <span class="bettor-name">
      <Fit text={member ?? player.name} />
      {member !== undefined && (
        <small>
          <Fit text={sharedWords().teams.betsFor(player.name)} />
        </small>
      )}
    </span>
  );
}
