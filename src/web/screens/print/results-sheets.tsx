import type { JSX } from 'preact';
import { type Format, formatOf } from '../../../table/format.ts';
import type { FinishedGame, Result } from '../../../table/state.ts';
import { ActWinners } from '../../game/acts/act-winners.tsx';
import { bankOf } from '../../game/finale/standings.tsx';
import { formatScore } from '../../game/ritual/format-words.ts';
import { isolated } from '../../platform/language/isolate.ts';
import { common, formatNet, hallWords, printWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { Heading, Letterhead } from './parts.tsx';
import { rankingPages, takesTwoColumns } from './ranking-pages.ts';
import type { PrintedTable } from './table-lookup.tsx';

function Line({ result, format }: { result: Result; format: Format }): JSX.Element {
  const { rank, name, table, score, members } = result;
  return (
    <li>
      <b>{rank}</b>
      <Fit text={name} />
      <small>{table && hallWords().table(table)}</small>
      <b>{formatScore(score, format)}</b>
      {members && <p>{members.map(isolated).join(', ')}</p>}
    </li>
  );
}

function gamePages(
  { settings }: PrintedTable,
  { ranking, final, acts = [] }: FinishedGame,
  game?: string,
): JSX.Element[] {
  const pages = rankingPages(ranking, acts.length);
  const count = pages.length;
  return pages.map((results, page) => {
    const note = [game, final && hallWords().final, count > 1 && printWords().tiles.tile(page + 1, count)];
    return (
      <div key={page} class="kit-results">
        <Letterhead />
        <Heading plain title={printWords().sheets.results} note={note.filter(Boolean).join(' · ')} />
        {page === 0 && <ActWinners acts={acts} />}
        <ol class={takesTwoColumns(ranking) ? 'kit-two-columns' : undefined}>
          {results.map((result) => (
            <Line key={result.player} result={result} format={formatOf({ settings })} />
          ))}
        </ol>
        {formatOf({ settings }).ownChips && page === count - 1 && (
          <p>
            {common().bank} <b>{formatNet(bankOf(ranking))}</b>
          </p>
        )}
      </div>
    );
  });
}

/** Page by page, the ranking of each game that is over. */
export function resultsSheets(table: PrintedTable): JSX.Element[] {
  const { games } = table;
  return games.flatMap((game, index) =>
    gamePages(table, game, games.length > 1 ? common().game(index + 1) : undefined),
  );
}
