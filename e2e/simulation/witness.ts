import type { ScreenKind } from '../../src/protocol/frames.ts';
import type { GameView } from '../../src/protocol/views/game-view.ts';
import type { OwnView } from '../../src/protocol/views/own-view.ts';
import type { Command } from '../../src/table/commands.ts';

/** A command that somebody gave, and all that they were told of it. */
export interface Order {
  readonly token: string;
  /** The page that gave it. A reload makes another. */
  readonly page: object;
  readonly command: Command;
  /** The view that their screen showed. */
  readonly seen: GameView;
  /** How long the log was when the screen learnt the outcome. */
  toldAtVersion?: number;
  /** Of a bet: the time that the countdown showed, if no fault came near it. */
  countdownMs?: number;
  /** `abandoned`: the page was reloaded first, so nothing was promised. */
  outcome?: 'accepted' | 'abandoned' | { readonly refused: string };
}

/** What a screen showed. */
export interface Sight {
  readonly name: string;
  /** A rack may be ahead of the view, so it is checked by itself. */
  readonly screen: ScreenKind | 'rack';
  readonly view: GameView;
  readonly own: OwnView | undefined;
}

/** What somebody asked for on arriving, and what they were told: their id, or a refusal. */
export interface Arrival {
  readonly table?: number;
  readonly chips?: number;
  /** The croupier seats them. */
  readonly invited?: boolean;
  /** The token that their device had before. */
  readonly holding?: string;
  /** How long the log was at the first attempt, and at the answer. */
  readonly sentAtVersion: number;
  toldAtVersion?: number;
  told?: string | { readonly refused: string };
}

/** What people did and saw. The model gets this and the stored log, and nothing from inside a server. */
export class Witness {
  /** By command id. */
  readonly orders = new Map<string, Order>();
  /** By visit: a device and a count, which is also the join's secret. */
  readonly arrivals = new Map<string, Arrival>();
  readonly shown: Sight[] = [];
  /** For each entry, when it was saved, and how long some server had been awake by then. */
  readonly saved: { at: number; awakeMs: number }[] = [];
  /** When a server started while none was running. */
  readonly restartedAt: number[] = [];
  readonly errors: string[] = [];
}
