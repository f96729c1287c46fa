import './debrief.css';
import './charts.css';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Debrief } from '../../../../analysis/story/debrief.ts';
import { type Bets, NIGHTS, replayer } from '../../../../analysis/story/replay.ts';
import type { Backend } from '../../../../client/backend.ts';
import { debriefWords } from '../../../platform/language/words.ts';
import { BetsButton, WorksheetLink } from '../downloads.tsx';
import { Frequencies } from './frequencies.tsx';
import { LongRun } from './long-run.tsx';
import { OneBet, type Working } from './one-bet.tsx';
import { OtherNights } from './other-nights.tsx';

const NIGHTS_A_SLICE = 200;
/** Leaves the page free between slices, and lets the room watch the nights pile up. */
const PAUSE_MS = 40;

/** The bank's gain on each night replayed so far. The replay starts again each time that it is `wanted`. */
function useReplay(bets: Bets, wanted: boolean): readonly number[] {
  const [gains, setGains] = useState<readonly number[]>([]);
  useEffect(() => {
    if (!wanted) return;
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
  }, [bets, wanted]);
  return gains;
}

type Page = 'bet' | 'numbers' | 'nights' | 'longRun';

/** One idea a page, so that each can be read from the back of the room. */
function DebriefPages({ debrief }: { debrief: Debrief }): JSX.Element {
  const words = debriefWords();
  const [page, setPage] = useState<Page>('bet');
  const [working, setWorking] = useState<Working>({ bet: 'rouge', shown: 0 });
  const gains = useReplay(debrief, page === 'nights' || page === 'longRun');
  const played = debrief.takings.staked > 0;
  const pages: Record<Page, JSX.Element | false> = {
    bet: <OneBet debrief={debrief} {...working} onChange={setWorking} />,
    numbers: <Frequencies numbers={debrief.numbers} />,
    nights: played && <OtherNights debrief={debrief} gains={gains} />,
    longRun: played && <LongRun debrief={debrief} gains={gains} />,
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

interface Props {
  readonly backend: Backend;
  readonly code: string;
  readonly debrief: Debrief;
}

/** The button under the podium, and the screen it opens. The browser's dialog handles Escape and the focus. */
export function DebriefButton({ backend, code, debrief }: Props): JSX.Element {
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
        <h2>{title}</h2>
        <button type="button" class="button" onClick={() => dialog.current?.close()}>
          {back}
        </button>
        {shown && <DebriefPages debrief={shown} />}
        <footer>
          <BetsButton backend={backend} code={code} />
          <WorksheetLink code={code} />
        </footer>
      </dialog>
    </>
  );
}
