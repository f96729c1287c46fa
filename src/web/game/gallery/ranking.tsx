import '../../ui/standings.css';
import './gallery.css';
import type { JSX } from 'preact';
import type { GameView } from '../../../protocol/views/game-view.ts';
import type { StageView } from '../../../protocol/views/host-views.ts';
import type { GalleryPlace, GalleryScore, OwnView } from '../../../protocol/views/own-view.ts';
import { isolated } from '../../platform/language/isolate.ts';
import { galleryWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';

/** The one that goes with this view, which may be `scoresAsTold`. */
export function galleryScoreIn({ draw }: GameView, { score, scoreBefore }: GalleryPlace): GalleryScore {
  return draw ? score : scoreBefore;
}

/** The best guessers, and wherever the reader stands. */
export function GalleryRanking({ view, own }: { view: GameView; own: OwnView }): JSX.Element | null {
  const words = galleryWords();
  const best = view.scores.gallery;
  const mine = own.gallery && { id: own.id, name: own.gallery.name, ...galleryScoreIn(view, own.gallery) };
  const listed = mine && mine.points > 0 && !best.some(({ id }) => id === own.id) ? [...best, mine] : best;
  if (listed.length === 0) return null;
  return (
    <section class="gallery-ranking">
      <h2>{words.gallery}</h2>
      <ol class="standings">
        {listed.map(({ id, rank, name, points }) => (
          <li key={id} aria-current={id === own.id}>
            <span class="rank">{rank}</span>
            <Fit text={name ?? words.nameless} />
            <b>{words.points(points)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** On the stage: how the gallery leans during a draw, and then who guesses best. */
export function GalleryCorner({ view }: { view: StageView }): JSX.Element | null {
  const words = galleryWords();
  const { phase, guesses, queued } = view;
  const guessed = (['rouge', 'noir'] as const).map((colour) => ({
    colour,
    count: guesses[colour],
  }));
  const leaning = phase !== 'result' && phase !== 'finished' && guessed.some(({ count }) => count > 0);
  const [best] = view.scores.gallery;
  const line = leaning
    ? guessed.map(({ colour, count }) => `${words.colours[colour]} ${count}`).join(' · ')
    : best
      ? `${isolated(best.name ?? words.nameless)} · ${words.points(best.points)}`
      : queued > 0 && words.waiting(queued);
  if (!line || phase === 'lobby') return null;
  return (
    <p class="gallery-corner">
      <small>{words.gallery}</small>
      <Fit text={line} />
    </p>
  );
}
