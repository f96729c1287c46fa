import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Debrief } from '../../../analysis/story/debrief.ts';
import { pleinEdges } from '../../../analysis/story/nights.ts';
import { debriefWords } from '../../platform/language/words.ts';
import { DebriefCards } from './debrief-cards.tsx';
import { LongRun } from './debrief-long-run.tsx';
import { Tonight } from './debrief-tonight.tsx';
import { ZeroRule } from './debrief-zero.tsx';
import { useReplay } from './use-replay.ts';

type Page = 'tonight' | 'longRun' | 'zero' | 'systems';

/** One idea a page, so that each can be read from the back of the room. */
export function DebriefPages({ debrief }: { debrief: Debrief }): JSX.Element {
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
