import './standings.css';
import type { JSX } from 'preact';
import type { Table } from '../../table/state.ts';
import { common, hallWords } from '../i18n/words.ts';
import { BankBalance } from '../stand/bank-balance.tsx';
import { formatScore } from '../stand/results.ts';
import { Fit } from './fit.tsx';

/** The rankings of the games before this one, the latest first. */
export function Rankings({ table }: { table: Table }): JSX.Element {
  const games = table.games.map(({ ranking, bank, final }, index) => ({
    ranking,
    bank,
    title: common().game(index + 1) + (final ? ` · ${hallWords().final}` : ''),
  }));
  return (
    <>
      {games.reverse().map(({ ranking, bank, title }) => (
        <div key={title}>
          <h3 class="hint">{title}</h3>
          <ol class="standings" aria-label={title}>
            {ranking.map(({ player, rank, name, score }) => (
              <li key={player}>
                <span class="rank">{rank}</span>
                <Fit text={name} />
                <b>{formatScore(score, bank !== undefined)}</b>
              </li>
            ))}
          </ol>
          {bank !== undefined && <BankBalance bank={bank} />}
        </div>
      ))}
    </>
  );
}

export function EarlierGames({ table }: { table: Table }): JSX.Element | null {
  if (table.games.length === 0) return null;
  return (
    <details class="earlier-games">
      <summary>{common().earlierGames}</summary>
      <Rankings table={table} />
    </details>
  );
}
