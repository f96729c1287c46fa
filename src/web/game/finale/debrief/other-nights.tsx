import type { JSX } from 'preact';
import { averageGain, nightsLike, sampleOf, winnerOf } from '../../../../analysis/story/nights.ts';
import { debriefWords, formatChips, formatNet } from '../../../platform/language/words.ts';
import { scaleOf } from '../chart-layout.ts';
import { barsOf } from './bars.ts';
import { average, averageNet, Figures, percent } from './figures.tsx';
import { ReplayPage, type ReplayProps } from './replay-page.tsx';

/** How many figures fit along the axis on a phone. */
const AXIS_LETTERS = 28;

function Histogram({ gains, tonight }: { gains: readonly number[]; tonight: number }): JSX.Element {
  const { sources, wins } = debriefWords();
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
          <b style={{ transform: `translateX(-${percent(across(tonight))})` }}>{sources.tonight}</b>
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
        <span data-winner="players">← {wins.players}</span>
        <span data-winner="bank">{wins.bank} →</span>
      </p>
    </div>
  );
}

/** Where tonight falls among the nights that the same bets could have made. */
export function OtherNights({ debrief, gains }: ReplayProps): JSX.Element {
  const words = debriefWords().nights;
  const { staked, kept } = debrief.takings;
  const { mean, margin } = sampleOf(gains);
  return (
    <ReplayPage
      debrief={debrief}
      gains={gains}
      headline={words.headline}
      lead={words.lead(staked, debrief.draws)}
      verdict={words.alike[winnerOf(kept)](nightsLike(kept, gains))}
      moral={words.margin(average(margin), Math.round(10 * margin) / 10)}
    >
      <Figures tonight={formatNet(kept)} simulation={averageNet(mean)} theory={averageNet(averageGain(debrief))} />
      <Histogram gains={gains} tonight={kept} />
    </ReplayPage>
  );
}
