// What a screen is sent: a list of parts, each of which changes by itself. docs/programmer/feed.md has the whole story.
import type { Draw, DrawSummary, HallTotals, News, Player, Spectator, Table, Totals } from '../../table/state.ts';
import type { Status } from '../frames.ts';
import type { StakeRow } from './stake-rows.ts';

/** Raise it with any change of what is sent: a page that was built for another reloads itself. */
export const FEED_VERSION = 2;

/** The best guessers that a screen lists. */
export const GALLERY_LISTED = 5;

/** The best players that a hall lists. */
export const LEADERS_LISTED = 10;

/** The table's fields that every screen gets as they are. */
export const COMMON_FIELDS = [
  ...(['code', 'settings', 'phase', 'round', 'restarts', 'practice', 'reactions', 'locked', 'history'] as const),
  ...(['paused', 'pausedAt', 'pausedMs', 'addedMinutes', 'startedAt', 'endsAt', 'openedAt', 'closesAt'] as const),
  ...(['resultAt', 'drawsLeft', 'finishing', 'finishedAt', 'spin', 'previousSpin'] as const),
  ...(['tableNames', 'final', 'edition', 'heldUntil'] as const),
] satisfies (keyof Table)[];

export type DrawHead = Pick<Draw, 'number' | 'settledAt' | 'corrects'>;

export interface Game extends Pick<Table, (typeof COMMON_FIELDS)[number]> {
  readonly draw: DrawHead | null;
  readonly previousDraw: DrawHead | null;
  /** A result lasts longer while anybody has a choice to make. */
  readonly firstChoice: Table['choices'][number] | null;
  /** The one that ended the game, or 0. Screens ask for the story when it changes. */
  readonly version: number;
  readonly saving: boolean;
  readonly spent?: true;
  /** How many came before this one. */
  readonly games: number;
}

/** `chips` includes what is on the tapis, so that a bet does not change it. */
export type Seat = Omit<Player, keyof Rack>;

/** What only a player's own screen needs. */
export type Rack = Pick<Player, 'placings' | 'previous' | 'previousNet' | 'autoAdvances' | 'ready'>;

/** What a zero has left. */
export interface Aftermath extends Pick<Draw, 'halvings'>, Pick<Table, 'choices'> {
  readonly blocked: readonly StakeRow[];
}

/** For each member whose token the screen holds. */
export interface Own {
  readonly id: string;
  readonly rack: (Omit<Rack, 'placings' | 'previous'> & RackRows) | null;
  readonly stakes: readonly StakeRow[];
  readonly aftermath: Aftermath | null;
  readonly previousStakes: readonly StakeRow[];
  readonly previousHalvings: Draw['halvings'];
  readonly spectator: Spectator | null;
  /** Their last place, if they have left it. */
  readonly departed: Player | null;
  readonly totals: Totals;
}

interface RackRows {
  readonly placings: readonly string[];
  readonly previous: string;
}

/** For the stage and the desk. */
export interface Room extends Pick<Table, 'remarks' | 'departed' | 'claims'>, Pick<Status, 'connected' | 'watching'> {
  readonly ready: readonly string[];
  readonly totals: Totals;
}

export type Books = Pick<Table, 'version' | 'queue' | 'handedOut' | 'bank' | 'forgotten' | 'backSinceDraw'>;

/** A part that a screen does not show is `null`. */
export type Projection = readonly [
  game: Game,
  seats: readonly Seat[],
  /** Those on the tapis, or during a result those that were there at the close. */
  stakes: readonly StakeRow[] | null,
  own: readonly Own[],
  aftermath: Aftermath | null,
  summary: DrawSummary | null,
  gallery: readonly Spectator[],
  news: readonly News[],
  room: Room | null,
  books: Books | null,
  hall: HallTotals | null,
  /** For a phone that ranks them itself: in a hall's tables, or in a stand's results. */
  leavers: Table['departed'] | null,
];
