import '../../ui/standings.css';
import './gallery.css';
import type { JSX } from 'preact';
import { GALLERY_LISTED } from '../../../protocol/feed/parts.ts';
import { galleryRankingOf, whenShown } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { isolated } from '../../platform/language/isolate.ts';
import { galleryWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';

/** The best guessers, and wherever `me` stands. */
export function GalleryRanking({ table, me }: { table: Table; me?: string }): JSX.Element | null {
  const words = galleryWords();
  const listed = galleryRankingOf(table).filter(({ id }, index) => index < GALLERY_LISTED || id === me);
  const ownRanks = table.totals?.rankInGallery;
  if (listed.length === 0) return null;
  return (
    <section class="gallery-ranking">
      <h2>{words.gallery}</h2>
      <ol class="standings">
        {listed.map(({ id, rank, name, points }) => (
          <li key={id} aria-current={id === me}>
            <span class="rank">{id === me && ownRanks ? whenShown(table, ownRanks) : rank}</span>
            <Fit text={name ?? words.nameless} />
            <b>{words.points(points)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** On the stage: how the gallery leans during a draw, and then who guesses best. */
export function GalleryCorner({ table }: { table: Table }): JSX.Element | null {
  const words = galleryWords();
  const { phase, totals: { guesses, queued = 0 } = {} } = table;
  const guessed = (['rouge', 'noir'] as const).map((colour) => ({
    colour,
    count: guesses?.[colour] ?? 0,
  }));
  const leaning = phase !== 'result' && phase !== 'finished' && guessed.some(({ count }) => count > 0);
  const [best] = galleryRankingOf(table);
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
