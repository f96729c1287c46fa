import type { JSX } from 'preact';
import type { GameView } from '../../../protocol/views/game-view.ts';
import { Call } from '../../game/ritual/call.tsx';
import { headlineOf } from '../../game/ritual/headline.ts';
import { useReveal } from '../../game/ritual/reveal.ts';
import { unbreakable } from '../../platform/language/typography.ts';
import { common, wheelWords } from '../../platform/language/words.ts';
import { pageTime } from './use-lone-table.ts';

function asideOf({ phase, settings }: GameView): string {
  const words = wheelWords();
  if (settings.wheel === 'real') return phase === 'lobby' ? words.realIntro : words.typeNumber;
  if (phase === 'lobby') return words.intro;
  return phase === 'spinning' ? common().ballRuns : '';
}

/** What the croupier says, and what comes next. */
export function Words({ view }: { view: GameView }): JSX.Element {
  const { draw } = view;
  const elapsed = useReveal(view, pageTime);
  const { text, lang } = headlineOf(view);
  const remark = draw?.zeroRemark;
  return (
    <div class="alone-words">
      {draw ? (
        <>
          <Call number={draw.number} elapsed={elapsed} />
          <div class="alone-remarks">
            {remark && <p lang="fr">{unbreakable(remark)}</p>}
            {draw.corrects !== null && <p class="problem">{common().corrected(draw.corrects)}</p>}
          </div>
        </>
      ) : (
        <>
          <h2 key={text} lang={lang}>
            {text}
          </h2>
          <p class="alone-aside">{asideOf(view)}</p>
        </>
      )}
      <p class="spoken-only" role="status" lang={lang}>
        {text}
      </p>
    </div>
  );
}
