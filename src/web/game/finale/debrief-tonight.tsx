import type { JSX } from 'preact';
import { averageGain, nightsLike, pleinEdges, winsOf } from '../../../analysis/story/nights.ts';
import { WINNERS, winnerOf } from '../../../analysis/story/verdicts.ts';
import { debriefWords, formatChips } from '../../platform/language/words.ts';
import { scaleOf } from './chart-layout.ts';
import { barsOf } from './debrief-bars.ts';
import { averageChips, percent } from './debrief-figures.ts';
import { ReplayPage, type ReplayProps } from './debrief-replay.tsx';

/** How many figures fit along the axis on a phone. */
const AXIS_LETTERS = 28;

function Histogram({ gains, tonight }: { gains: readonly number[]; tonight: number }): JSX.Element {
  const words = debriefWords().tonight;
  const bars = barsOf(gains, tonight);
  const tallest = Math.max(...bars.map(({ nights }) => nights));
  const { ticks, heightOf } = scaleOf([0, tonight, ...bars.flatMap(({ from, to }) => [from, to])]);
  const across = (gain: number): number => 1 - heightOf(gain);
  const label = (tick: number): string => formatChips(Math.abs(tick));
  const stride = Math.ceil((ticks.length * Math.max(...ticks.map((tick) => label(tick).length))) / AXIS_LETTERS);
  return (
    <div class="debrief-histogram" aria-hidden="true">
      <div class="debrief-plot">
        <svg aria-hidden="true">
          {bars.map(({ from, to, nights }) => (
            <rect
              key={from}
              data-winner={winnerOf(from + to)}
              x={percent(across(from))}
              width={percent(across(to) - across(from))}
              y={percent(1 - nights / tallest)}
              height="100%"
            />
          ))}
        </svg>
        <div class="debrief-marker" style={{ left: percent(across(tonight)) }}>
          <b style={{ transform: `translateX(-${percent(across(tonight))})` }}>{words.tab}</b>
        </div>
        {ticks
          .filter((_, index) => (index - ticks.indexOf(0)) % stride === 0)
          .map((tick) => (
            <span key={tick} class="debrief-tick" data-winner={winnerOf(tick)} style={{ left: percent(across(tick)) }}>
              {label(tick)}
            </span>
          ))}
      </div>
      <p class="debrief-axis">
        <span data-winner="players">← {words.axis.players}</span>
        <span data-winner="bank">{words.axis.bank} →</span>
      </p>
    </div>
  );
}

/** Where tonight falls among the nights that the same bets could have made. */
export function Tonight({ debrief, gains }: ReplayProps): JSX.Element {
  const words = debriefWords().tonight;
  const { staked, kept, expected } = debrief.takings;
  const winner = winnerOf(kept);
  const wins = winsOf(gains);
  const moral = words.average(averageChips(averageGain(debrief)));
  // Only pleins leave the bank without an edge.
  const inCasino = words.inCasino(averageChips((staked * pleinEdges(debrief.rules).casino) / 100));
  return (
    <ReplayPage
      debrief={debrief}
      gains={gains}
      headline={words.headline[winner](Math.abs(kept))}
      lead={words.lead(staked, debrief.draws)}
      verdict={words.alike[winner](nightsLike(kept, gains))}
      moral={expected > 0 ? moral : `${moral} ${inCasino}`}
    >
      <dl class="debrief-key">
        {WINNERS.map((each) => (
          <div key={each} data-winner={each}>
            <dt>{debriefWords().wins[each]}</dt>
            <dd>{words.nights(wins[each])}</dd>
          </div>
        ))}
      </dl>
      <Histogram gains={gains} tonight={kept} />
    </ReplayPage>
  );
}
