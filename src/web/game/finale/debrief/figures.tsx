import type { JSX } from 'preact';
import { language } from '../../../platform/language/language.ts';
import { debriefWords, formatChips } from '../../../platform/language/words.ts';

/** An average as it is shown: to a tenth when small, and never as 0 unless it is. */
export function average(value: number): string {
  const size = Math.abs(value);
  if (size >= 1000) return formatChips(Math.sign(value) * Math.round(size));
  const digits = size < 0.1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 1 };
  return `${value < 0 ? '−' : ''}${size.toLocaleString(language(), digits)}`;
}

export const averageNet = (value: number): string => `${value > 0 ? '+' : ''}${average(value)}`;

export const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

const SOURCES = ['tonight', 'simulation', 'theory'] as const;

/** One quantity, under the name of each place that it comes from. */
export function Figures(figures: Partial<Record<(typeof SOURCES)[number], string>>): JSX.Element {
  return (
    <dl class="debrief-figures">
      {SOURCES.filter((source) => figures[source]).map((source) => (
        <div key={source} data-source={source}>
          <dt>{debriefWords().sources[source]}</dt> <dd>{figures[source]}</dd>
        </div>
      ))}
    </dl>
  );
}
