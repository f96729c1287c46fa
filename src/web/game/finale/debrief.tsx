import './debrief.css';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Debrief } from '../../../analysis/story/debrief.ts';
import { type PleinEdges, pleinEdges } from '../../../analysis/story/nights.ts';
import { type Bets, NIGHTS, replayer } from '../../../analysis/story/replay.ts';
import { debriefWords } from '../../platform/language/words.ts';
import { DebriefCards } from './debrief-cards.tsx';
import { averageChips, percent } from './debrief-figures.ts';
import { LongRun } from './debrief-long-run.tsx';
import { Tonight } from './debrief-tonight.tsx';

const NIGHTS_A_SLICE = 200;
/** Leaves the page free between slices, and lets the room watch the nights pile up. */
const PAUSE_MS = 40;

/** The bank's gain on each night replayed so far. */
function useReplay(bets: Bets): readonly number[] {
  const [gains, setGains] = useState<readonly number[]>([]);
  useEffect(() => {
    const playNight = replayer(bets);
    const pause = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : PAUSE_MS;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function playOn(before: readonly number[]): void {
      const played = before.concat(Array.from({ length: NIGHTS_A_SLICE }, playNight));
      setGains(played);
      if (played.length < NIGHTS) timer = setTimeout(() => playOn(played), pause);
    }
    playOn([]);
    return () => clearTimeout(timer);
  }, [bets]);
  return gains;
}

/** The bank's edge on a plein under the sheet's zero rule, beside a casino's. */
function ZeroRule({ edges }: { edges: PleinEdges }): JSX.Element {
  const words = debriefWords().zero;
  return (
    <section class="debrief-page debrief-zero">
      <h3>{words.headline}</h3>
      <p>{words.lead}</p>
      <dl>
        {(['left', 'halved', 'casino'] as const).map((each) => (
          <div key={each}>
            <dt>{words.cases[each]}</dt>
            <dd data-winner="bank">
              <i style={{ width: percent(edges[each] / edges.casino / 2) }} />
              {averageChips(edges[each])}
            </dd>
          </div>
        ))}
      </dl>
      <strong>{words.moral}</strong>
    </section>
  );
}

type Page = 'tonight' | 'longRun' | 'zero' | 'systems';

/** One idea a page, so that each can be read from the back of the room. */
function DebriefPages({ debrief }: { debrief: Debrief }): JSX.Element {
  const words = debriefWords();
  const [page, setPage] = useState<Page>('tonight');
  const gains = useReplay(debrief);
  const edges = useMemo(() => pleinEdges(debrief.rules), [debrief]);
  const played = debrief.takings.staked > 0;
  const pages: Record<Page, JSX.Element | false> = {
    tonight: played ? (
      <Tonight debrief={debrief} gains={gains} />
    ) : (
      <section class="debrief-page debrief-empty">
        <h3>{words.tonight.noBet}</h3>
      </section>
    ),
    longRun: played && <LongRun debrief={debrief} gains={gains} />,
    zero: edges.left === 0 && <ZeroRule edges={edges} />,
    systems: <DebriefCards debrief={debrief} />,
  };
  const offered = (Object.keys(pages) as Page[]).filter((each) => pages[each]);
  return (
    <>
      <nav>
        {offered.map((each, index) => (
          <button key={each} type="button" class="button" aria-pressed={each === page} onClick={() => setPage(each)}>
            {index + 1}. {words[each].tab}
          </button>
        ))}
      </nav>
      {pages[page]}
    </>
  );
}

/** The button under the podium, and the screen it opens. The browser's dialog handles Escape and the focus. */
export function DebriefButton({ debrief }: { debrief: Debrief }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  // Kept as it was at the opening: the story is fetched again at each change, which would restart the replay.
  const [shown, setShown] = useState<Debrief>();
  const { title, back } = debriefWords();
  return (
    <>
      <button
        type="button"
        class="button to-debrief"
        aria-haspopup="dialog"
        onClick={() => {
          setShown(debrief);
          dialog.current?.showModal();
        }}
      >
        {title}
      </button>
      <dialog class="debrief" ref={dialog} aria-label={title} onClose={() => setShown(undefined)}>
        <header>
          <h2>{title}</h2>
          <button type="button" class="button" onClick={() => dialog.current?.close()}>
            {back}
          </button>
        </header>
        {shown && <DebriefPages debrief={shown} />}
      </dialog>
    </>
  );
}
