import type { JSX } from 'preact';
import type { Debrief } from '../../../analysis/story/debrief.ts';
import { hotVerdict, martingaleVerdict } from '../../../analysis/story/verdicts.ts';
import { MAX_STAKE } from '../../../rules/amounts.ts';
import { debriefWords, formatChips } from '../../platform/language/words.ts';
import { average } from './debrief-figures.ts';

interface Card {
  readonly title: string;
  readonly lead: string;
  readonly figures: readonly (readonly [value: string, label: string])[];
  readonly verdict: string;
  readonly moral: string | false;
  readonly note: string;
}

function hotCard({ hot, afterRuns }: Debrief): Card {
  const words = debriefWords().hot;
  return {
    title: words.title,
    lead: words.lead,
    figures: [
      [`${hot.tries}`, words.tries(hot.tries)],
      [`${hot.hits}`, words.hits(hot.hits)],
      [average(hot.expected), words.expected],
    ],
    verdict: words.verdicts[hotVerdict(hot)],
    moral: words.moral,
    note: Object.values(afterRuns).some(Boolean) ? words.runs(afterRuns) : words.noRun,
  };
}

function martingaleCard({ martingale }: Debrief): Card {
  const words = debriefWords().martingale;
  const { longestRun, needed, broke, net, fatalRun } = martingale;
  return {
    title: words.title,
    lead: words.lead(martingale),
    figures: [
      [`${longestRun}`, words.run(longestRun)],
      [needed === null ? `>${MAX_STAKE}` : formatChips(needed), words.needed],
      [formatChips(Math.abs(net)), net < 0 ? words.lost(-net) : words.won(net)],
    ],
    verdict: words.verdicts[martingaleVerdict(martingale)](broke?.afterDraw ?? 0),
    moral: fatalRun > 1 && words.moral,
    note: words.fatal(fatalRun),
  };
}

export function DebriefCards({ debrief }: { debrief: Debrief }): JSX.Element {
  const cards = [hotCard(debrief), martingaleCard(debrief)];
  return (
    <div class="debrief-cards">
      {cards.map(({ title, lead, figures, verdict, moral, note }) => (
        <section key={title}>
          <h3>{title}</h3>
          <p>{lead}</p>
          <dl data-long={figures.some(([value]) => value.length > 6)}>
            {figures.flatMap(([value, label]) => [
              <dt key={`${label} value`}>{value}</dt>,
              <dd key={label}>{label}</dd>,
            ])}
          </dl>
          <p>
            <strong>{verdict}</strong> {moral}
          </p>
          <p class="debrief-note">{note}</p>
        </section>
      ))}
    </div>
  );
}
