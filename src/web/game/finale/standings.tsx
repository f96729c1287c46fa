import '../../ui/standings.css';
import type { JSX } from 'preact';
import { LEADERS_LISTED } from '../../../protocol/feed/parts.ts';
import { isHall, playedRankingOf } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { BankBalance } from '../../formats/stand/bank-balance.tsx';
import { bankOf, formatScore, isClosedStand } from '../../formats/stand/results.ts';
import { formatChips } from '../../platform/language/typography.ts';
import { common, standWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { Icon } from '../../ui/icon.tsx';
import { OwnerChip, useOwners } from '../chips/chip.tsx';
import { rankedPlayers } from './ranked-players.ts';

interface Props {
  readonly table: Table;
  readonly me?: string;
}

/** A hall lists its leaders, and the reader's own table. */
function rowsOf({ table, me }: Props): ReturnType<typeof rankedPlayers> {
  const rows = rankedPlayers(table);
  if (!isHall(table) || table.settings.stand) return rows;
  const own = rows.find(({ id }) => id === me)?.table;
  const leaders = table.history.length > 0 || table.phase === 'finished' || !own ? LEADERS_LISTED : 0;
  return rows.filter((row, index) => index < leaders || row.table === own);
}

export function Standings({ table, me }: Props): JSX.Element {
  const owners = useOwners(table);
  const words = common();
  const { stand } = table.settings;
  const played = new Set(playedRankingOf(table).map(({ player }) => player));
  const ranked = table.history.length > 0 && played.size > 0;
  return (
    <div>
      <ol class="standings" aria-label={words.ranking}>
        {rowsOf({ table, me }).map(({ id, rank, name, score, advanced, bot }) => (
          <li key={id} class={ranked && !played.has(id) ? 'unplayed' : undefined} aria-current={id === me}>
            {ranked && <span class="rank">{rank}</span>}
            <OwnerChip owner={owners.get(id)} />
            <Fit text={name} />
            {bot && <Icon name="bot" label={words.bot} />}
            {advanced > 0 && <small class="hint">{words.advanced(formatChips(advanced))}</small>}
            <b>{formatScore(score, stand)}</b>
          </li>
        ))}
      </ol>
      {(stand || table.players.some(({ advanced }) => advanced > 0)) && (
        <p class="hint">{(stand ? standWords() : words).scoreHint}</p>
      )}
      {isClosedStand(table) && <BankBalance bank={bankOf(rankedPlayers(table))} />}
    </div>
  );
}
