import './banner.css';
import type { ComponentChildren, JSX } from 'preact';
import type { LiveTable } from '../../../client/live-table.ts';
import { zeroRemark } from '../../../rules/call.ts';
import { betsAreOpen, isHall, openChoices, playersMissing } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { unbreakable } from '../../platform/language/typography.ts';
import { common, hallHostWords, stageWords, standWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { hasPodium } from '../finale/ceremony.ts';
import { endingLine, useCeremony } from '../finale/use-ceremony.ts';
import { Call } from '../ritual/call.tsx';
import { Seconds } from '../ritual/countdown.tsx';
import { ceilingNoticeOf, drawNoticeOf, headlineOf } from '../ritual/headline.ts';
import { remarkAt } from '../ritual/remark.ts';

interface Props {
  readonly table: Table;
  readonly live: LiveTable;
  readonly elapsed: number;
  /** Names that a shared screen is about to seat. */
  readonly arriving?: number;
}

function readyLine(table: Table): string {
  if (table.final) return hallHostWords().backHint;
  return isHall(table) ? hallHostWords().ready : stageWords().readyToStart;
}

function aside(props: Props): ComponentChildren {
  const { table, live } = props;
  const { phase, draw } = table;
  const choosing = openChoices(table).length > 0;
  const missing = playersMissing(table) - (props.arriving ?? 0);
  if (phase === 'finished') return hasPodium(table) ? undefined : stageWords().noWinner;
  if (table.paused) return stageWords().pausedHint;
  if (table.settings.stand && table.players.length === 0 && !draw) return standWords().welcome;
  if (phase === 'lobby') return missing > 0 ? common().missing(missing) : readyLine(table);
  const highlight = remarkAt(table, props.elapsed);
  const correction = draw && draw.corrects !== null && common().corrected(draw.corrects);
  if (highlight) {
    return (
      <>
        {correction && <span class="correction">{correction}</span>}
        <b class="highlight">
          <Fit text={highlight} />
        </b>
      </>
    );
  }
  if (correction) return correction;
  const remark = draw && zeroRemark(draw.payments);
  if (remark) {
    return (
      <>
        <b lang="fr">{unbreakable(remark)}</b>
        {choosing && <Fit text={stageWords().choosing} />}
      </>
    );
  }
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
  const told = useCeremony(table, props.live);
  const over = table.phase === 'finished';
  const { text, lang } = over ? { text: endingLine(table, told, true), lang: undefined } : headlineOf(table);
  const notice = drawNoticeOf(table);
  const ceiling = ceilingNoticeOf(table);
  return (
    <div class="banner">
      {notice && (
        <p class="draw-notice">
          <span lang={notice.lang}>{notice.text}</span> {ceiling?.text}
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
      <p class="spoken-only" role="status" lang={lang}>
        {over ? endingLine(table, told) : text}
      </p>
    </div>
  );
}
