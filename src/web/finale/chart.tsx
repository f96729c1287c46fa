import './chart.css';
import type { JSX } from 'preact';
import type { Story, StoryLine } from '../../analysis/story/story.ts';
import { playerOf } from '../../table/queries.ts';
import { MAX_PLAYERS } from '../../table/settings.ts';
import type { Table } from '../../table/state.ts';
import { formatChips } from '../i18n/typography.ts';
import { common, storyWords } from '../i18n/words.ts';
import { useOwners } from '../ui/chip.tsx';
import { chipColour } from '../ui/chip-colours.ts';
import { scaleOf, spread } from './chart-layout.ts';

export interface StoryProps {
  readonly story: Story;
  readonly table: Table;
  readonly me?: string;
}

/** A full table's labels just fill the height of the plot. */
const LABEL_GAP = 1 / (MAX_PLAYERS - 1);

const percent = (share: number): string => (100 * share).toFixed(2);

function journeyOf({ player, scores }: StoryLine, table: Table): string {
  return storyWords().journey(playerOf(table, player)?.name ?? '', {
    first: formatChips(scores[0] ?? 0),
    lowest: formatChips(Math.min(...scores)),
    highest: formatChips(Math.max(...scores)),
    last: formatChips(scores.at(-1) ?? 0),
  });
}

/** Everybody's score, draw by draw. The line that stands out is the reader's own, or else the winner's. */
export function Chart({ story, table, me }: StoryProps): JSX.Element {
  const words = storyWords();
  const owners = useOwners(table);
  const lines = story.lines.filter(({ player }) => owners.has(player));
  const lastDraw = story.draws.at(-1) ?? 1;
  const { ticks, heightOf } = scaleOf(story.lines.flatMap(({ scores }) => scores));
  const ends = lines.map(({ scores }) => heightOf(scores.at(-1) ?? 0));
  const labels = spread(ends, LABEL_GAP);

  const drawn = lines.map(({ player, scores }, index) => {
    const draws = story.draws.slice(-scores.length);
    return {
      player,
      colour: chipColour(owners.get(player)?.seat),
      starred: me === undefined ? ends[index] === ends[0] : player === me,
      points: scores.map((score, at) => `${percent((draws[at] ?? 0) / lastDraw)},${percent(heightOf(score))}`),
      end: percent(ends[index] ?? 0),
      label: percent(labels[index] ?? 0),
    };
  });
  const backToFront = [...drawn].reverse().sort((a, b) => Number(a.starred) - Number(b.starred));

  return (
    <section class="chart">
      <h3>{words.chart}</h3>
      <div class="plot" aria-hidden="true">
        {ticks.map((tick) => (
          <div key={tick} class="tick" style={{ top: `${percent(heightOf(tick))}%` }}>
            <span>{formatChips(tick)}</span>
          </div>
        ))}
        <div class="unroll">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            {backToFront.map(({ player, points, colour, starred }) => (
              <polyline key={player} class={starred ? 'starred' : ''} points={points.join(' ')} stroke={colour} />
            ))}
          </svg>
        </div>
        <div class="line-ends">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            {drawn.map(({ player, end, label, colour }) => (
              <polyline key={player} points={`0,${end} 100,${label}`} stroke={colour} />
            ))}
          </svg>
          {drawn.map(({ player, label, colour }) => (
            <b key={player} style={{ top: `${label}%`, background: colour }}>
              {owners.get(player)?.initials}
            </b>
          ))}
        </div>
      </div>
      <p class="span" aria-hidden="true">
        <span>{words.start}</span>
        <span>{common().draw(lastDraw)}</span>
      </p>
      <ul class="spoken-only">
        {lines.map((line) => (
          <li key={line.player}>{journeyOf(line, table)}</li>
        ))}
      </ul>
    </section>
  );
}
