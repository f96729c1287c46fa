import './standings.css';
import type { JSX } from 'preact';
import type { Table } from '../../table/state.ts';
import { formatChips } from '../i18n/typography.ts';
import { common } from '../i18n/words.ts';
import { OwnerChip, useOwners } from './chip.tsx';
import { Fit } from './fit.tsx';
import { Icon } from './icon.tsx';
import { rankedPlayers } from './ranked-players.ts';

export function Standings({ table, me }: { table: Table; me?: string }): JSX.Element {
  const owners = useOwners(table);
  const words = common();
  return (
    <div>
      <ol class="standings" aria-label={words.ranking}>
        {rankedPlayers(table).map(({ id, rank, name, score, advanced, bot }) => (
          <li key={id} aria-current={id === me}>
            {table.history.length > 0 && <span class="rank">{rank}</span>}
            <OwnerChip owner={owners.get(id)} />
            <Fit text={name} />
            {bot && <Icon name="bot" label={words.bot} />}
            {advanced > 0 && <small class="hint">{words.advanced(formatChips(advanced))}</small>}
            <b>{formatChips(score)}</b>
          </li>
        ))}
      </ol>
      {table.players.some(({ advanced }) => advanced > 0) && <p class="hint">{words.scoreHint}</p>}
    </div>
  );
}
