import '../../ui/standings.css';
import type { JSX } from 'preact';
import { type GameView, LEADERS_LISTED, rankedSeats } from '../../../protocol/views/game-view.ts';
import { formatOf } from '../../../table/format.ts';
import { common, formatChips, formatNet, netClass } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { Icon } from '../../ui/icon.tsx';
import { ActWinners } from '../acts/act-winners.tsx';
import { OwnerChip, useOwners } from '../chips/chip.tsx';
import { formatScore, formatWords } from '../ritual/format-words.ts';
import { hasPodium } from './ceremony.ts';

/** A hall lists its leaders, and the reader's own table. */
function rowsOf(view: GameView, me: string | undefined): ReturnType<typeof rankedSeats> {
  const rows = rankedSeats(view);
  if (formatOf(view).name !== 'hall') return rows;
  const own = rows.find(({ id }) => id === me)?.table;
  const leaders = view.history.length > 0 || view.phase === 'finished' || !own ? LEADERS_LISTED : 0;
  return rows.filter((row, index) => index < leaders || row.table === own);
}

/** What the bank has won, the players have lost. */
export function bankOf(ranking: readonly { score: number }[]): number {
  return ranking.reduce((bank, { score }) => bank - score, 0);
}

export function BankBalance({ bank }: { bank: number }): JSX.Element {
  return (
    <p class="bank-balance">
      {common().bank} <b class={netClass(bank)}>{formatNet(bank)}</b>
    </p>
  );
}

export function Standings({ view, me }: { view: GameView; me?: string }): JSX.Element {
  const owners = useOwners(view);
  const words = common();
  const format = formatOf(view);
  const rows = rowsOf(view, me);
  const ranked = hasPodium(view);
  return (
    <div>
      <ol class="standings" aria-label={words.ranking}>
        {rows.map(({ id, rank, name, score, played, advanced, bot }) => (
          <li key={id} class={ranked && !played ? 'unplayed' : undefined} aria-current={id === me}>
            {ranked && <span class="rank">{rank}</span>}
            <OwnerChip owner={owners.get(id)} />
            <Fit text={name} />
            {bot && <Icon name="bot" label={words.bot} />}
            {advanced > 0 && <small class="hint">{words.advanced(formatChips(advanced))}</small>}
            <b>{formatScore(score, format)}</b>
          </li>
        ))}
      </ol>
      {view.phase === 'finished' && <ActWinners acts={view.acts} />}
      {(format.ownChips || view.players.some(({ advanced }) => advanced > 0)) && (
        <p class="hint">{formatWords(view).scoreHint}</p>
      )}
      {format.ownChips && view.phase === 'finished' && <BankBalance bank={bankOf(rows)} />}
    </div>
  );
}
