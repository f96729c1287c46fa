import './podium.css';
import type { JSX } from 'preact';
import { formatChips } from '../../rules/amounts.ts';
import type { Table } from '../../table/state.ts';
import { type Owner, OwnerChip } from '../parts/chip.tsx';
import { Fit } from '../parts/fit.tsx';
import { rankedPlayers } from '../parts/standings.tsx';

/** Names fit on a step up to this many; past it, the chips stand for those who share the rank. */
const NAMED = 3;

export function Podium({ table, owners }: { table: Table; owners: ReadonlyMap<string, Owner> }): JSX.Element {
  const ranked = rankedPlayers(table);
  return (
    <ol class="podium">
      {[1, 2, 3].map((rank) => {
        const sharing = ranked.filter((player) => player.rank === rank);
        if (!sharing[0]) return null;
        return (
          <li key={rank} data-rank={rank}>
            <div class="holders">
              {sharing.map(({ id }) => (
                <OwnerChip key={id} owner={owners.get(id)} />
              ))}
            </div>
            {sharing.length <= NAMED && sharing.map(({ id, name }) => <Fit key={id} text={name} />)}
            <div class="plinth">
              <span>{rank}</span>
              <b>{formatChips(sharing[0].score)}</b>
            </div>
          </li>
        );
      })}
    </ol>
  );
}
