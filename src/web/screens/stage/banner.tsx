import type { ComponentChildren, JSX } from 'preact';
import type { LiveTable } from '../../../client/live-table.ts';
import { betsAreOpen, lastDrawIsOver } from '../../../table/queries.ts';
import { MIN_PLAYERS } from '../../../table/settings.ts';
import type { Table } from '../../../table/state.ts';
import { common } from '../../i18n/common.ts';
import { stageWords } from '../../i18n/stage.ts';
import { Seconds } from '../../parts/countdown.tsx';
import { Fit } from '../../parts/fit.tsx';
import { finaleOf, headlineOf } from '../../parts/headline.ts';
import { winnersLine } from '../../parts/standings.tsx';
import { Call } from '../../show/call.tsx';

interface Props {
  readonly table: Table;
  readonly live: LiveTable;
  readonly elapsed: number;
}

function aside({ table, live }: Props): ComponentChildren {
  const { phase, draw, choices } = table;
  const missing = MIN_PLAYERS - table.players.length;
  if (phase === 'finished') return undefined;
  if (table.paused) return stageWords().pausedHint;
  if (phase === 'lobby') return missing > 0 ? common().missing(missing) : stageWords().readyToStart;
  if (draw && draw.corrects !== null) return common().corrected(draw.corrects);
  if (choices.length > 0 && !lastDrawIsOver(table)) return stageWords().choosing(choices.length);
  if (phase === 'result' && !draw) return common().voidedHint;
  if (!betsAreOpen(table)) return undefined;
  return (
    <>
      {phase === 'spinning' && <span>{common().ballRuns}</span>}
      <Seconds table={table} live={live} say={stageWords().closesIn} />
    </>
  );
}

/** The croupier's words, in large type. They are also the captions of the voice. */
export function Banner(props: Props): JSX.Element {
  const { table, elapsed } = props;
  const { text, lang } = table.phase === 'finished' ? { text: winnersLine(table), lang: undefined } : headlineOf(table);
  const finale = finaleOf(table);
  return (
    <div class="banner">
      {finale && (
        <p class="finale" lang={finale.lang}>
          {finale.text}
        </p>
      )}
      {table.draw && table.phase === 'result' ? (
        <Call number={table.draw.number} elapsed={elapsed} />
      ) : (
        <h2 key={text} lang={lang}>
          <Fit text={text} />
        </h2>
      )}
      <p class="aside">{aside(props)}</p>
    </div>
  );
}
