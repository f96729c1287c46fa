import './chart.css';
import type { JSX } from 'preact';
import type { Story, StoryLine } from '../../../analysis/story/story.ts';
import type { GameView } from '../../../protocol/views/game-view.ts';
import { formatOf } from '../../../table/format.ts';
import { MAX_PLAYERS } from '../../../table/settings.ts';
import { common, formatChips, playerWords, storyWords } from '../../platform/language/words.ts';
import { useOwners } from '../chips/chip.tsx';
import { chipColour } from '../chips/colours.ts';
import { scaleOf, spread } from './chart-layout.ts';

export interface StoryProps {
  readonly story: Story;
  readonly view: GameView;
  readonly me?: string;
}

/** A full table's labels just fill the height of the plot. */
const LABEL_GAP = 1 / (MAX_PLAYERS - 1);

/** Among more lines, only the best and the reader's own are told apart. */
const LABELLED_IN_CROWD = 5;

export function nameIn({ players, leavers }: GameView, player: string): string {
  return [...players, ...leavers].find(({ id }) => id === player)?.name ?? '';
}

/** More came than a chart could tell apart. A hall's is made for a crowd. */
export const hadCrowd = (view: GameView): boolean => formatOf(view).ownChips && view.playerCount > MAX_PLAYERS;

const percent = (share: number): string => (100 * share).toFixed(2);

function journeyOf({ player, scores }: StoryLine, view: GameView): string {
  return storyWords().journey(nameIn(view, player), {
    first: formatChips(scores[0] ?? 0),
    lowest: formatChips(Math.min(...scores)),
    highest: formatChips(Math.max(...scores)),
    last: formatChips(scores.at(-1) ?? 0),
  });
}

/** Everybody's score, draw by draw. The line that stands out is the reader's own, or else the winner's. */
export function Chart({ story, view, me }: StoryProps): JSX.Element {
  const words = storyWords();
  const owners = useOwners(view);
  const crowded = story.lines.length > MAX_PLAYERS;
  const isLabelled = ({ player }: StoryLine, index: number): boolean =>
    owners.has(player) && (!crowded || index < LABELLED_IN_CROWD || player === me);
  const lines = story.lines.filter(isLabelled);
  const crowd = crowded ? story.lines.filter((line) => !lines.includes(line)) : [];
  const lastDraw = story.draws.at(-1) ?? 1;
  const { ticks, heightOf } = scaleOf(story.lines.flatMap(({ scores }) => scores));
  const ends = lines.map(({ scores }) => heightOf(scores.at(-1) ?? 0));
  const labels = spread(ends, LABEL_GAP);

  function pointsOf(scores: readonly number[]): string {
    const draws = story.draws.slice(-scores.length);
    return scores.map((score, at) => `${percent((draws[at] ?? 0) / lastDraw)},${percent(heightOf(score))}`).join(' ');
  }

  const drawn = lines.map(({ player, scores }, index) => {
    return {
      player,
      colour: chipColour(owners.get(player)?.seat),
      starred: me === undefined ? ends[index] === ends[0] : player === me,
      points: pointsOf(scores),
      end: percent(ends[index] ?? 0),
      label: percent(labels[index] ?? 0),
    };
  });
  const backToFront = [...drawn].reverse().sort((a, b) => Number(a.starred) - Number(b.starred));

  return (
    <section class={crowded ? 'chart crowded' : 'chart'}>
      <h3>{words.chart}</h3>
      <div class="plot" aria-hidden="true">
        {ticks.map((tick) => (
          <div key={tick} class="tick" style={{ top: `${percent(heightOf(tick))}%` }}>
            <span>{formatChips(tick)}</span>
          </div>
        ))}
        <div class="unroll">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            {crowded && <path class="crowd" d={crowd.map(({ scores }) => `M${pointsOf(scores)}`).join('')} />}
            {backToFront.map(({ player, points, colour, starred }) => (
              <polyline key={player} class={starred ? 'starred' : ''} points={points} stroke={colour} />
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
              {crowded ? playerWords().rank(view.scores.players[player]?.rank ?? 0) : owners.get(player)?.initials}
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
          <li key={line.player}>{journeyOf(line, view)}</li>
        ))}
      </ul>
    </section>
  );
}
