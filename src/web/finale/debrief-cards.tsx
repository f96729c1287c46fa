import type { JSX } from 'preact';
import type { Debrief } from '../../analysis/story/debrief.ts';
import { bankVerdict, hotVerdict, martingaleVerdict, tenths } from '../../analysis/story/verdicts.ts';
import { MAX_STAKE } from '../../rules/amounts.ts';
import { language } from '../i18n/language.ts';
import { formatChips, formatNet } from '../i18n/typography.ts';
import { debriefWords } from '../i18n/words.ts';

interface Card {
  readonly title: string;
  readonly lead: string;
  readonly figures: readonly (readonly [value: string, label: string])[];
  readonly verdict: string;
  readonly moral: string | false;
  readonly note: string | false;
}

function average(value: number): string {
  const format = (shown: number): string => shown.toLocaleString(language(), { useGrouping: false });
  return value > 0 && tenths(value) === 0 ? `<${format(0.1)}` : format(tenths(value) / 10);
}

function bankCard({ takings, draws }: Debrief): Card {
  const words = debriefWords().bank;
  const { staked, kept, expected, spread, blockable } = takings;
  return {
    title: words.title,
    lead: words.lead(staked, draws),
    figures: [
      [formatChips(Math.abs(kept)), kept < 0 ? words.lost : words.kept],
      [average(expected), words.expected],
      [`±${average(spread)}`, words.spread],
    ],
    verdict: words.verdicts[bankVerdict(takings)],
    moral: staked > 0 && (expected > 0 ? words.edge : words.noEdge),
    note: blockable && words.assumption,
  };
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
      [formatNet(net), words.net(broke !== null)],
    ],
    verdict: words.verdicts[martingaleVerdict(martingale)](broke?.afterDraw ?? 0),
    moral: fatalRun > 1 && words.moral,
    note: words.fatal(fatalRun),
  };
}

export function DebriefCards({ debrief }: { debrief: Debrief }): JSX.Element {
  const cards = [bankCard(debrief), hotCard(debrief), martingaleCard(debrief)];
  return (
    <div class="debrief-cards">
      {cards.map(({ title, lead, figures, verdict, moral, note }) => (
        <section key={title}>
          <h3>{title}</h3>
          <p class="debrief-lead">{lead}</p>
          <dl data-long={figures.some(([value]) => value.length > 6)}>
            {figures.flatMap(([value, label]) => [
              <dt key={`${label} value`}>{value}</dt>,
              <dd key={label}>{label}</dd>,
            ])}
          </dl>
          <p>
            <strong>{verdict}</strong> {moral}
          </p>
          {note && <p class="debrief-note">{note}</p>}
        </section>
      ))}
    </div>
  );
}
