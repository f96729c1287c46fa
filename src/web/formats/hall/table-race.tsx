import './table-race.css';
import type { JSX } from 'preact';
import type { GameView } from '../../../protocol/views/game-view.ts';
import { MAX_PLAYERS } from '../../../table/settings.ts';
import { OwnerChip, tableOwner } from '../../game/chips/chip.tsx';
import { chipColour, seatOfTable } from '../../game/chips/colours.ts';
import { tableNameOf } from '../../game/ritual/format-words.ts';
import { hallHostWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { formatMean, rankedTables } from './phone.tsx';

/** With more tables, there is only room for their numbers. */
const MOST_NAMED = 7;

interface Runner {
  readonly table: number;
  readonly figure: string;
  /** How much of its bar is filled, from 0 to 1. */
  readonly share: number;
}

/** Until somebody has played, the tables fill up. Then the best comes first. */
function runnersOf(view: GameView): Runner[] {
  const ranking = rankedTables(view);
  if (view.phase === 'lobby' || ranking.length === 0) {
    const counts = view.freeSeats.map((_, at) => view.players.filter(({ table }) => table === at + 1).length);
    return counts.map((count, index) => ({
      table: index + 1,
      figure: view.settings.tables > MOST_NAMED ? String(count) : `${count}/${MAX_PLAYERS}`,
      share: count / MAX_PLAYERS,
    }));
  }
  const [best = 0, worst = 0] = [ranking[0]?.score, ranking.at(-1)?.score];
  return ranking.map(({ table: number, score }) => ({
    table: number,
    figure: formatMean(score),
    share: best === worst ? 1 : 0.15 + (0.85 * (score - worst)) / (best - worst),
  }));
}

export function TableRace({ view }: { view: GameView }): JSX.Element {
  const runners = runnersOf(view);
  const named = runners.length <= MOST_NAMED;
  // In the order of their numbers, each sliding to its place.
  const byNumber = [...runners].sort((a, b) => a.table - b.table);
  return (
    <ol class={`table-race${named ? ' named' : ''}`} aria-label={hallHostWords().race}>
      {byNumber.map((runner, index) => (
        <li
          key={runner.table}
          style={{
            '--colour': chipColour(seatOfTable(runner.table)),
            '--share': runner.share,
            transform: `translateX(calc(${runners.indexOf(runner) - index} * (100% + var(--gap))))`,
          }}
        >
          <OwnerChip owner={tableOwner(runner.table)} />
          {named ? (
            <Fit text={tableNameOf(view, runner.table)} />
          ) : (
            <span class="spoken-only">{tableNameOf(view, runner.table)}</span>
          )}
          <b>{named ? runner.figure : <Fit text={runner.figure} />}</b>
        </li>
      ))}
    </ol>
  );
}
