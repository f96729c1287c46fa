import type { ComponentChildren, JSX } from 'preact';
import type { Debrief } from '../../../../analysis/story/debrief.ts';
import { NIGHTS } from '../../../../analysis/story/replay.ts';
import { debriefWords } from '../../../platform/language/words.ts';

export interface ReplayProps {
  readonly debrief: Debrief;
  readonly gains: readonly number[];
}

interface Props extends ReplayProps {
  readonly headline: string;
  readonly lead: string;
  readonly verdict: string;
  readonly moral: string;
  /** The picture. */
  readonly children: ComponentChildren;
}

/** A page about the replayed nights. It concludes nothing until they are all played. */
export function ReplayPage({ debrief, gains, headline, lead, verdict, moral, children }: Props): JSX.Element {
  const words = debriefWords();
  return (
    <section class="debrief-page debrief-replay">
      <h3>{headline}</h3>
      <div class="debrief-picture">{children}</div>
      <div class="debrief-words">
        <p>{lead}</p>
        {gains.length < NIGHTS ? (
          <label>
            {words.progress(gains.length)}
            <progress max={NIGHTS} value={gains.length} />
          </label>
        ) : (
          <>
            <p>{verdict}</p>
            <strong>{moral}</strong>
          </>
        )}
      </div>
      {debrief.takings.blockable && <p class="debrief-note">{words.assumption}</p>}
    </section>
  );
}
