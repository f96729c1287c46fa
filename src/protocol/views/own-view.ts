// What a screen is sent about each person whose token it holds.

import { pointFor } from '../../table/gallery/evolve.ts';
import { leaverOf, openChoices, playerOf } from '../../table/queries.ts';
import { askableOf } from '../../table/seating/name-owners.ts';
import type { Bettor, PlacedWager, Player, Spectator, Table } from '../../table/state.ts';
import type { Stakes } from './game-view.ts';

/** A player's chips. The payments are those of the last draw, also once the next has opened. */
export interface Rack extends Bettor, Pick<Stakes, 'payments' | 'halvings'> {
  /** What a zero has left in play. The other stakes are the `placings`. */
  readonly blocked: readonly PlacedWager[];
  /** The positions of the blocked stakes that wait for a choice. */
  readonly choices: readonly string[];
}

export interface GalleryScore {
  readonly rank: number;
  readonly points: number;
}

/** For a spectator, or for a player who has guessed while out of chips. */
export interface GalleryPlace extends Pick<Spectator, 'name' | 'guess' | 'backs' | 'declined'> {
  readonly score: GalleryScore;
  /** As it stood at the close, for a screen that has yet to show the payments. */
  readonly scoreBefore: GalleryScore;
  /** Counted from 1, or 0 outside the queue. */
  readonly placeInQueue: number;
  /** The name of the seat that they have asked for. */
  readonly asksFor: string | undefined;
}

export interface OwnView {
  readonly id: string;
  readonly rack: Rack | null;
  readonly gallery: GalleryPlace | null;
  /** They had a seat in this game. */
  readonly hasLeft: boolean;
}

function rackView(table: Table, { id, chips, ready, autoAdvances, placings, previous }: Player): Rack {
  const theirs = <Row extends { player: string }>(rows: readonly Row[] = []): Row[] =>
    rows.filter(({ player }) => player === id);
  const last = table.draw ?? table.previousDraw;
  return {
    id,
    chips,
    ready,
    autoAdvances,
    placings,
    previous,
    blocked: theirs(table.bets).filter(({ blocked }) => blocked),
    payments: theirs(last?.payments),
    halvings: theirs(last?.halvings),
    choices: theirs(openChoices(table)).map(({ bet }) => bet),
  };
}

function placeOf(table: Table, spectator: Spectator): GalleryPlace {
  const { id, name, guess, backs, declined } = spectator;
  function scoreBy(pointsOf: (each: Spectator) => number): GalleryScore {
    const points = pointsOf(spectator);
    return { points, rank: 1 + table.gallery.filter((each) => pointsOf(each) > points).length };
  }
  const ask = table.asks.find((each) => each.spectator === id);
  return {
    ...{ name, guess, backs, declined },
    score: scoreBy(({ points }) => points),
    scoreBefore: scoreBy((each) => each.points - (table.draw ? pointFor(each, table.draw.number) : 0)),
    placeInQueue: table.queue.indexOf(id) + 1,
    asksFor: ask && askableOf(table, ask.player)?.name,
  };
}

export function ownView(table: Table, id: string): OwnView {
  const player = playerOf(table, id);
  const spectator = table.gallery.find((each) => each.id === id);
  return {
    id,
    rack: player ? rackView(table, player) : null,
    gallery: spectator ? placeOf(table, spectator) : null,
    hasLeft: leaverOf(table, id) !== undefined,
  };
}
