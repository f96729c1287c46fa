import type { JSX } from 'preact';
import { averageGain, longRunVerdict, perHundred, runningShares, winnerOf } from '../../../../analysis/story/nights.ts';
import { NIGHTS } from '../../../../analysis/story/replay.ts';
import { debriefWords, formatNet } from '../../../platform/language/words.ts';
import { scaleOf } from '../chart-layout.ts';
import { averageNet, Figures, percent } from './figures.tsx';
import { ReplayPage, type ReplayProps } from './replay-page.tsx';

/** The scale goes at least this far each way, and no further than `FURTHEST` for tonight: the edge must stay in sight. */
const NEAREST = 10;
const FURTHEST = 30;
const MILESTONES = [10, 100, 1000, NIGHTS];

/** Each step is ten times as many nights, since most of the settling happens early. */
const across = (nights: number): number => Math.log1p(nights) / Math.log1p(NIGHTS);

interface CurveProps {
  readonly shares: readonly number[];
  readonly predicted: number;
  /** One night's standard deviation, on 100 chips. */
  readonly swing: number;
}

function Curve({ shares, predicted, swing }: CurveProps): JSX.Element {
  const { wins, sources, longRun } = debriefWords();
  // From the hundredth night on, the curve rarely strays by a quarter of one night's swing.
  const reach = Math.max(NEAREST, Math.min(FURTHEST, Math.abs(shares[0] ?? 0)), swing / 4);
  const { ticks, heightOf } = scaleOf([-reach, reach]);
  // Late nights are far closer together than the pixels are.
  const points = shares.flatMap((share, nights) =>
    nights % 10 ** Math.max(0, `${nights}`.length - 2) === 0 ? `${across(nights)},${heightOf(share)}` : [],
  );
  return (
    <div class="debrief-curve" aria-hidden="true">
      <div class="debrief-plot">
        <p data-winner="bank">{wins.bank}</p>
        <p data-winner="players">{wins.players}</p>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <line x2="1" y1={heightOf(predicted)} y2={heightOf(predicted)} />
          <polyline points={points.join(' ')} />
        </svg>
        {ticks.map((tick) => (
          <span key={tick} class="debrief-level" data-winner={winnerOf(tick)} style={{ top: percent(heightOf(tick)) }}>
            {formatNet(tick)}
          </span>
        ))}
        {[0, ...MILESTONES].map((nights) => (
          <span key={nights} class="debrief-tick" style={{ left: percent(across(nights)) }}>
            {nights === 0 ? sources.tonight : formatNet(nights)}
          </span>
        ))}
      </div>
      <p class="debrief-axis">{longRun.axis}</p>
    </div>
  );
}

/** How the bank's share of the stakes settles as nights are added to tonight. */
export function LongRun({ debrief, gains }: ReplayProps): JSX.Element {
  const words = debriefWords().longRun;
  const { takings } = debrief;
  const shares = runningShares(takings, gains);
  const predicted = perHundred(averageGain(debrief), takings.staked);
  const total = gains.reduce((sum, gain) => sum + gain, takings.kept);
  return (
    <ReplayPage
      debrief={debrief}
      gains={gains}
      headline={words.headline}
      lead={words.lead}
      verdict={words.total[winnerOf(total)](Math.abs(total))}
      moral={words.morals[longRunVerdict(takings, total)]}
    >
      <Figures
        tonight={averageNet(shares[0] ?? 0)}
        simulation={averageNet(shares.at(-1) ?? 0)}
        theory={averageNet(predicted)}
      />
      <Curve shares={shares} predicted={predicted} swing={perHundred(takings.spread, takings.staked)} />
    </ReplayPage>
  );
}
