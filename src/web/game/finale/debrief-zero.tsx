import type { JSX } from 'preact';
import type { PleinEdges } from '../../../analysis/story/nights.ts';
import { debriefWords } from '../../platform/language/words.ts';
import { averageChips, percent } from './debrief-figures.ts';

/** The bank's edge on a plein under the sheet's zero rule, beside a casino's. */
export function ZeroRule({ edges }: { edges: PleinEdges }): JSX.Element {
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
