import './banner.css';
import type { ComponentChildren, JSX } from 'preact';
import type { LiveTable } from '../../../client/live-table.ts';
import type { StageView } from '../../../protocol/views/host-views.ts';
import { betsAreOpen } from '../../../table/queries.ts';
import { actWords, common, guestWords, stageWords, unbreakable } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { IntervalHint } from '../croupier/interval-controls.tsx';
import { hasPodium } from '../finale/ceremony.ts';
import { endingLine, useCeremony } from '../finale/ending.ts';
import { Call } from '../ritual/call.tsx';
import { Seconds } from '../ritual/countdown.tsx';
import { formatWords } from '../ritual/format-words.ts';
import { ceilingNoticeOf, drawNoticeOf, headlineOf, type Phrase } from '../ritual/headline.ts';
import { isInterval } from '../ritual/shots.ts';

interface Props {
  readonly view: StageView;
  readonly live: LiveTable;
  readonly elapsed: number;
  /** Names that a shared screen is about to seat. */
  readonly arriving?: number;
  /** Whose turn it is on a shared screen. It takes the headline's place. */
  readonly turn?: ComponentChildren;
}

function aside(props: Props): ComponentChildren {
  const { view, live } = props;
  const { phase, draw } = view;
  const words = formatWords(view);
  const missing = view.playersMissing - (props.arriving ?? 0);
  if (phase === 'finished') return hasPodium(view) ? undefined : stageWords().noWinner;
  if (isInterval(view, live.now())) return <IntervalHint view={view} live={live} />;
  if (view.paused) return stageWords().pausedHint;
  if (words.empty && view.players.length === 0 && !draw) return words.empty;
  if (phase === 'lobby' && view.guests.length > 0 && !view.final)
    return guestWords().arrived(view.players.length, view.players.length + view.guests.length);
  if (phase === 'lobby') return missing > 0 ? common().missing(missing) : words.ready;
  if (draw && draw.corrects !== null) return common().corrected(draw.corrects);
  const remark = draw?.zeroRemark;
  if (remark) {
    return (
      <>
        <b lang="fr">{unbreakable(remark)}</b>
        {view.choosing && <Fit text={stageWords().choosing} />}
      </>
    );
  }
  if (phase === 'result' && !draw) return common().voidedHint;
  if (!betsAreOpen(view)) return undefined;
  return (
    <>
      {phase === 'spinning' && <span>{common().ballRuns}</span>}
      <Seconds view={view} live={live} say={stageWords().closesIn} />
    </>
  );
}

/** The croupier's words, in large type. They are also the captions of the voice. */
export function Banner(props: Props): JSX.Element {
  const { view, elapsed } = props;
  const told = useCeremony(view, props.live);
  const over = view.phase === 'finished';
  const inInterval = isInterval(view, props.live.now());
  const headline: Phrase = inInterval ? { text: actWords().interval } : headlineOf(view);
  const { text, lang } = over ? { text: endingLine(view, told, true), lang: undefined } : headline;
  const notice = drawNoticeOf(view);
  const ceiling = ceilingNoticeOf(view);
  return (
    <div class="banner">
      {notice && (
        <p class="draw-notice">
          <span lang={notice.lang}>{notice.text}</span> {ceiling?.text}
        </p>
      )}
      {view.draw && view.phase === 'result' && !inInterval ? (
        <Call number={view.draw.number} elapsed={elapsed} />
      ) : (
        props.turn || (
          <h2 key={text} lang={lang}>
            <Fit text={text} />
          </h2>
        )
      )}
      <p class="aside">
        {props.turn && <b lang={lang}>{text}</b>}
        {aside(props)}
      </p>
      <p class="spoken-only" role="status" lang={lang}>
        {over ? endingLine(view, told) : text}
      </p>
    </div>
  );
}
