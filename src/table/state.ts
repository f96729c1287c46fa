import type { Settlement, Wager } from '../rules/settlement.ts';
import type { Colour } from '../rules/wheel.ts';
import type { Settings } from './settings.ts';

// Two timelines, both in milliseconds. Table time runs while a server holds the table, so downtime is not in it.
// Play time is table time less the pauses. The ball moves in table time; the clock and deadlines use play time.

/**
 * Raised when the rules that rank a game change. A stored game keeps its own, and so its results. In the first,
 * somebody who had never bet was ranked like the others, and a leaver no longer counted for their table.
 */
export const EDITION = 2;

export type Phase = 'lobby' | 'betting' | 'spinning' | 'closed' | 'result' | 'finished';

export const BOT_STYLES = ['flat', 'long-shot', 'martingale', 'spread', 'lucky-number'] as const;
export type BotStyle = (typeof BOT_STYLES)[number];

/** A player's wager on the tapis. As everywhere, `bet` is a position's id and `stake` an amount. */
export interface PlacedWager extends Wager {
  readonly player: string;
  readonly blocked: boolean;
}

export interface Payment extends PlacedWager, Settlement {}

/** What the rules of betting read of a player. */
export interface Bettor {
  readonly id: string;
  /** In hand: what is on the tapis is left out. */
  readonly chips: number;
  readonly ready: boolean;
  readonly autoAdvances: number;
  /** This draw's placings, oldest first, for `undo`. */
  readonly placings: readonly (readonly Wager[])[];
  /** The new stakes of the last settled draw in which the player placed any, for `repeat`. */
  readonly previous: readonly Wager[];
}

export interface Player extends Bettor {
  readonly name: string;
  /** Counted from 1. */
  readonly table: number;
  /** From 0 to 11, at that table. It gives the colour of the chips. */
  readonly seat: number;
  readonly bot: BotStyle | null;
  readonly advanced: number;
  /** Removed after the close: the seat is freed once the draw is settled. */
  readonly leaving: boolean;
  /** They left, or are leaving, of their own will: their device may bring them back. */
  readonly quit?: true;
  /** The table that they go to when this draw ends. */
  readonly movesTo?: number;
  /** The draw that settled their first stake of this game, counted from 1. */
  readonly playedSince?: number;
  /** Their score when this act began, if they had come by then. */
  readonly actBase?: number;
  /** The last act at whose end they were seated. */
  readonly endedAct?: number;
  /** What `previous` made. */
  readonly previousNet: number;
  /** Of somebody who left: it was before this game, so their name brings nothing back. */
  readonly fromEarlierGame?: true;
  /** Of a team: those who take turns to bet for it. */
  readonly members?: readonly string[];
  /** The member whose turn comes in this game's first draw, counted from 0. */
  readonly firstTurn?: number;
  /** At a stand: all that the player came with, and all that they took away before they came back. */
  readonly brought?: number;
  readonly handedBack?: number;
  /** At a stand: all that the croupier has handed over, and all that they had brought by then. */
  readonly receipt?: { readonly chips: number; readonly brought: number };
}

export interface Final {
  /** If too many were tied at the cut: how many, and those whom chance sent through. */
  readonly lots: { readonly among: number; readonly drawn: readonly string[] } | null;
}

/** Until a final's first draw opens: what calling it off brings back, and what a substitute is chosen from. */
interface BeforeFinal {
  readonly table: Table;
  readonly seats: number;
  readonly seed: number;
}

export type KeptPlace = Pick<Player, 'id' | 'name' | 'table' | 'seat' | 'bot' | 'members' | 'firstTurn'>;

/** What a rematch brings back after a final. */
export interface MainGame {
  readonly settings: Pick<Settings, 'tables' | 'draws' | 'minutes'>;
  readonly places: readonly KeptPlace[];
}

/** Somebody on the organiser's list, for whom a seat is kept. */
export interface Guest {
  readonly name: string;
  readonly table: number;
}

/** A spectator, or a player who has guessed while out of chips. */
export interface Spectator {
  readonly id: string;
  /** Watching needs no name. */
  readonly name: string | null;
  /** For the current draw. */
  readonly guess: Colour | null;
  readonly points: number;
  /** The finalist whom they back. */
  readonly backs?: string;
  /** They asked for a seat as theirs, and did not get it. */
  readonly declined?: true;
}

/** A spectator says that a seat is theirs. `id` is the version at which they did. */
export interface Ask {
  readonly id: number;
  readonly spectator: string;
  readonly player: string;
}

export type NamedAsk = Ask & { readonly name: string };

/** One throw of the ball. The times are table time. */
export interface Spin {
  readonly round: number;
  /** Only varies the look of the throw. It is drawn apart from the number. */
  readonly seed: number;
  readonly launchedAt: number;
  /** How long the automatic croupier means to let the ball run. */
  readonly runMs: number | null;
  readonly closedAt: number | null;
  readonly restsAt: number | null;
  readonly number: number | null;
  /** The number was read off a real wheel. */
  readonly typed: boolean;
  /** When the ball was picked up with no number. */
  readonly liftedAt: number | null;
}

/** A stake that its owner takes half of, or loses half of by leaving. */
interface Halving extends Wager {
  readonly player: string;
  readonly returned: number;
}

/** The number that is out, until the next draw opens. */
export interface DrawnNumber {
  readonly number: number;
  /** Table time. */
  readonly settledAt: number;
  /** The wrong number that this one replaces. */
  readonly corrects: number | null;
}

export interface Draw extends DrawnNumber {
  /** The tapis at the close, in its own order. */
  readonly stakes: readonly PlacedWager[];
  /** In the order in which they are made. */
  readonly payments: readonly Payment[];
  readonly halvings: readonly Halving[];
}

/** Something that happened without the room seeing it, for screens to say. `at` is table time. */
export type News = { readonly at: number } & (
  | { readonly type: 'advanced'; readonly player: string; readonly chips: number; readonly automatic: boolean }
  | { readonly type: 'repaid'; readonly player: string; readonly chips: number }
  | { readonly type: 'returned'; readonly player: string }
  | { readonly type: 'seat-given' | 'promoted'; readonly name: string }
  | { readonly type: 'time-added'; readonly minutes: number }
);

/** What the croupier says about a draw, besides the call. */
export interface Remark {
  /** The draw's place in `history`, from 1. */
  readonly draw: number;
  readonly kind: 'shared-win' | 'win-and-lead' | 'comeback' | 'big-win' | 'new-leader' | 'run' | 'near-miss';
  readonly players: readonly string[];
  /** The gain, the length of the run, or the number that was missed. */
  readonly figure: number;
  readonly wording: 0 | 1;
}

export interface ActResult {
  /** Equal gains share the act. It has none if nobody had played. */
  readonly winners: readonly Pick<Result, 'player' | 'name'>[];
  readonly gain: number;
}

export interface FinishedGame {
  /** Best first. */
  readonly ranking: readonly Result[];
  readonly final?: true;
  /** Of a stand: its net takings. */
  readonly bank?: number;
  /** Of a game in several acts. */
  readonly acts?: readonly ActResult[];
}

export interface Result extends Pick<Player, 'name' | 'advanced' | 'members' | 'brought'> {
  readonly player: string;
  readonly rank: number;
  readonly score: number;
  /** In a hall. */
  readonly table?: number;
}

/** Where the game stands: its settings, its ritual and its clock. The table and every screen's view have all of it. */
export interface GameState {
  readonly code: string;
  readonly settings: Settings;
  readonly phase: Phase;
  readonly round: number;
  /** How many times the table has gone back to the lobby, after a practice or for a rematch. */
  readonly restarts: number;
  /** The current draw does not count. */
  readonly practice: boolean;
  /** By table number. A table may have none. */
  readonly tableNames: Readonly<Record<number, string>>;
  /** Set while this game is a final. */
  readonly final: Final | null;
  readonly reactions: boolean;
  /** No new name is taken, but from the croupier. */
  readonly locked: boolean;
  readonly history: readonly number[];
  /** Counted from 1. */
  readonly act: number;
  /** Its last draw is settled. Until the next opens, a choice or a correction may still change its result. */
  readonly actIsOver: boolean;

  readonly paused: boolean;
  /** Table time at which the current pause began. */
  readonly pausedAt: number | null;
  readonly pausedMs: number;
  /** What the croupier has added to this game's length. */
  readonly addedMinutes: number;
  /** Play time. */
  readonly endsAt: number | null;
  readonly openedAt: number;
  readonly resultAt: number;
  /** Counts down from « Les trois dernières ! », the current draw included. */
  readonly drawsLeft: number | null;
  /** Finished after the close: the draw is settled first. */
  readonly finishing: boolean;
  /** Table time. Screens reveal the podium from it. */
  readonly finishedAt: number | null;

  readonly spin: Spin | null;
  /** The wheel starts each throw from where the one before left it. */
  readonly previousSpin: Spin | null;
  readonly draw: DrawnNumber | null;
}

/** All of it is public. */
export interface Table extends GameState {
  readonly version: number;
  readonly edition: number;
  readonly players: readonly Player[];
  /** Set while this game is a final. */
  readonly mainGame: MainGame | null;
  readonly beforeFinal?: BeforeFinal;
  /** Those who left, with their chips, so that the books still balance and a correction reaches them. */
  readonly departed: readonly Player[];
  /** How many more have had a seat, and are no longer listed. */
  readonly forgotten: number;
  /** Those on the list who have yet to arrive. */
  readonly guests: readonly Guest[];
  readonly gallery: readonly Spectator[];
  /** Spectators who wait for a seat, the next one first. */
  readonly queue: readonly string[];
  /** Some may be for a seat that is gone: `asksOf` leaves those out. */
  readonly asks: readonly Ask[];
  /** How many times each seat, or the desk, has gone to another device. */
  readonly claims: Readonly<Record<string, number>>;
  readonly bets: readonly PlacedWager[];
  /** Blocked stakes whose owners have yet to choose. */
  readonly choices: readonly { readonly player: string; readonly bet: string }[];
  /** Those before this one. */
  readonly earlierActs: readonly ActResult[];
  /** How many draws they had. */
  readonly actFrom: number;
  readonly handedOut: number;
  /** The bank's net takings. */
  readonly bank: number;

  /** Play time. */
  readonly startedAt: number | null;
  readonly closesAt: number | null;
  /** After a break in the service, no bet or choice is closed before this. */
  readonly heldUntil: number;
  /** The version that ended the game. No later one changes its story. */
  readonly finishedIn?: number;

  readonly draw: Draw | null;
  /** The last draw of this game that counted, once another has opened. */
  readonly previousDraw: Draw | null;
  /** Who has sat down again since this draw's number. A correction still treats them as having left. */
  readonly backSinceDraw: readonly string[];
  /** The latest last. */
  readonly news: readonly News[];
  /** Those of the last draw and of the ten before it, the latest last. */
  readonly remarks: readonly Remark[];
  /** The games before this one, oldest first. */
  readonly games: readonly FinishedGame[];
}

/** The table before its first event. */
export function emptyTable(code: string, settings: Settings): Table {
  return {
    code,
    version: 0,
    settings,
    edition: 1,
    phase: 'lobby',
    round: 0,
    restarts: 0,
    practice: false,
    players: [],
    tableNames: {},
    final: null,
    mainGame: null,
    departed: [],
    forgotten: 0,
    guests: [],
    gallery: [],
    queue: [],
    asks: [],
    reactions: true,
    locked: false,
    claims: {},
    bets: [],
    choices: [],
    history: [],
    act: 1,
    actIsOver: false,
    earlierActs: [],
    actFrom: 0,
    handedOut: 0,
    bank: 0,
    paused: false,
    pausedAt: null,
    pausedMs: 0,
    addedMinutes: 0,
    startedAt: null,
    endsAt: null,
    openedAt: 0,
    closesAt: null,
    resultAt: 0,
    heldUntil: 0,
    drawsLeft: null,
    finishing: false,
    finishedAt: null,
    spin: null,
    previousSpin: null,
    draw: null,
    previousDraw: null,
    backSinceDraw: [],
    news: [],
    remarks: [],
    games: [],
  };
}
