// What screens are told of the gallery. None of it grows with the number of spectators.
import { traitsOf } from '../../rules/wheel.ts';
import { asksOf } from '../../table/seating/returns.ts';
import type { NamedAsk, Ranks, Spectator, Table, Totals } from '../../table/state.ts';
import { memo } from './memo.ts';
import { GALLERY_LISTED } from './parts.ts';

export interface GalleryParts {
  byId(table: Table): ReadonlyMap<string, Spectator>;
  /** The best guessers, before the draw that is being told and after it. */
  best(table: Table): readonly Spectator[];
  ranksOf(table: Table, spectator: Spectator): Ranks;
  placeInQueue(table: Table, id: string): number;
  totals(table: Table): Totals;
  asks(table: Table): readonly NamedAsk[];
}

type Gallery = Table['gallery'];
type PointsOf = (spectator: Spectator) => number;

const NO_ASKS: readonly NamedAsk[] = [];

const pointsNow: PointsOf = ({ points }) => points;

function pointsBefore(number: number | undefined): PointsOf {
  const colour = number === undefined ? undefined : traitsOf(number)?.colour;
  return ({ guess, points }) => points - Number(guess === colour);
}

function bestOf(gallery: Gallery, number: number | undefined): Spectator[] {
  const bestBy = (pointsOf: PointsOf): Spectator[] =>
    gallery
      .filter((each) => pointsOf(each) > 0)
      .sort((a, b) => pointsOf(b) - pointsOf(a))
      .slice(0, GALLERY_LISTED);
  const best = new Set([...bestBy(pointsNow), ...(number === undefined ? [] : bestBy(pointsBefore(number)))]);
  const listed = gallery.filter((each) => best.has(each));
  return number === undefined ? listed.map((each) => ({ ...each, guess: null })) : listed;
}

function rankBy(gallery: Gallery, pointsOf: PointsOf): (spectator: Spectator) => number {
  const holders: number[] = [];
  for (const each of gallery) holders[pointsOf(each)] = (holders[pointsOf(each)] ?? 0) + 1;
  return (spectator) => holders.slice(pointsOf(spectator) + 1).reduce((ahead, count) => ahead + count, 1);
}

export function galleryParts(): GalleryParts {
  const byId = memo((gallery: Gallery) => new Map(gallery.map((each) => [each.id, each])));
  const best = memo(bestOf);
  const ranks = memo((gallery: Gallery, number: number | undefined) => ({
    before: rankBy(gallery, pointsBefore(number)),
    after: rankBy(gallery, pointsNow),
  }));
  const places = memo((queue: Table['queue']) => new Map(queue.map((id, index) => [id, index + 1])));
  const totals = memo((gallery: Gallery, queued: number): Totals => {
    const guesses = { rouge: 0, noir: 0 };
    const backers: Record<string, number> = {};
    for (const { guess, backs } of gallery) {
      if (guess) guesses[guess] += 1;
      if (backs) backers[backs] = (backers[backs] ?? 0) + 1;
    }
    return { spectators: gallery.length, queued, guesses, backers };
  });
  const asks = memo(asksOf);
  return {
    asks: (table) => (table.asks.length === 0 ? NO_ASKS : asks(table)),
    byId: ({ gallery }) => byId(gallery),
    best: ({ gallery, draw }) => best(gallery, draw?.number),
    ranksOf({ gallery, draw }, spectator) {
      const { before, after } = ranks(gallery, draw?.number);
      return [before(spectator), after(spectator)];
    },
    placeInQueue: ({ queue }, id) => places(queue).get(id) ?? 0,
    totals: ({ gallery, queue }) => totals(gallery, queue.length),
  };
}
