import { type Award, awardsOf } from './awards.ts';
import { type Chronicle, type ChronicleReader, scoresIn } from './chronicle.ts';
import { type Debrief, debriefOf } from './debrief.ts';

export interface StoryLine {
  readonly player: string;
  /** Chips less advances, for the last entries of the story's `draws`: a latecomer has fewer. */
  readonly scores: readonly number[];
}

/** What the log says of a game, small enough for every phone to fetch. */
export interface Story {
  readonly version: number;
  /** After how many draws each score was read: 0, 1, 2 and so on, with gaps in a very long game. */
  readonly draws: readonly number[];
  /** One for each of the chronicle's players, best first. */
  readonly lines: readonly StoryLine[];
  readonly awards: readonly Award[];
  readonly debrief: Debrief;
  /** The game before's, until this one has had a draw and is over: a rematch must not cost a class its worksheet. */
  readonly earlierDebrief?: Debrief;
}

const MAX_STEPS = 240;

/** Evenly spaced draws, and those where a line starts, peaks, bottoms out or ends. */
function drawsShown({ players, draws, scores }: Chronicle): number[] {
  const stride = Math.max(1, Math.ceil(draws.length / MAX_STEPS));
  const landmarks = new Set([draws.length]);
  for (const player of players) {
    const own = scoresIn(scores, player);
    const arrival = scores.length - own.length;
    for (const extreme of [Math.min, Math.max]) {
      landmarks.add(arrival + own.indexOf(own.reduce((a, b) => extreme(a, b))));
    }
    landmarks.add(arrival);
  }
  return [...scores.keys()].filter((draw) => draw % stride === 0 || landmarks.has(draw));
}

export function storyFrom({ chronicle, earlier, version }: ChronicleReader): Story {
  const draws = drawsShown(chronicle);
  const columns = draws.flatMap((draw) => chronicle.scores[draw] ?? []);
  return {
    version,
    draws,
    lines: chronicle.players.map((player) => ({ player, scores: scoresIn(columns, player) })),
    awards: awardsOf(chronicle),
    debrief: debriefOf(chronicle),
    earlierDebrief: earlier && debriefOf(earlier),
  };
}
