// What crosses the WebSocket, as JSON text. It has no schema, so that screens ship no library for them.
import type { Command } from '../table/commands.ts';
import type { Change } from '../table/events.ts';
import type { Refusal } from '../table/refusal.ts';
import type { View } from '../table/view.ts';
import type { Patch } from './patch.ts';
import type { Seen } from './seen.ts';

/** One end of a connection between a screen and a table: a WebSocket, or a call within the page. */
export interface Channel {
  send(json: string): void;
  close(): void;
}

/** A fixed set, so that nobody can put words of their own on the big screen. */
export const REACTIONS = ['bravo', 'wow', 'laugh', 'fear', 'luck', 'love'] as const;

export type Reaction = (typeof REACTIONS)[number];

export interface SentReaction {
  readonly member: string;
  readonly reaction: Reaction;
}

export const SCREENS = ['phone', 'stage', 'desk'] as const;
export type ScreenKind = (typeof SCREENS)[number];

export interface Greeting {
  readonly tokens: readonly string[];
  /** Counts this screen among the spectators. */
  readonly watching?: boolean;
  /** Asks for the gallery's reactions, which only a big screen shows. */
  readonly reactions?: boolean;
  /** Which view to send. A phone's, unless it is said. */
  readonly screen?: ScreenKind;
  /** For a player's page with room for everybody's chips. */
  readonly wholeTapis?: boolean;
}

/** It comes back as it went. The hosted edition's platform answers it, so it neither wakes a table nor is billed. */
export type Beat = { type: 'beat' };

export type ClientFrame =
  | ({ type: 'hello' } & Greeting)
  /** Shows tokens that may open a private table. It gets no answer. */
  | { type: 'knock'; tokens: readonly string[] }
  | { type: 'react'; reaction: Reaction }
  | { type: 'ping' }
  | Beat
  | (Command & { id: string; token?: string; seen?: Seen });

/** What is true now and is no part of the log. */
export interface Status {
  /** The players whose screens are connected. */
  readonly connected: readonly string[];
  readonly watching: number;
  /** False while storage fails. */
  readonly saving: boolean;
  /** Storage fails because the platform's allowance for the day is spent. */
  readonly spent?: true;
}

/** What has changed for a screen that follows the feed. It has no `type`, since it is most of the traffic. */
export interface Update {
  readonly view?: Patch;
  readonly own?: Patch;
  /** Table time. It comes with a step of the game, and not with a stake. */
  readonly now?: number;
  /** The ids of the commands that are accepted, and that this update shows. */
  readonly accepted?: readonly string[];
}

export type ServerFrame =
  /** In place of the view, for a screen that asked for the feed. A page from another build reloads itself. */
  | { type: 'feed'; version: string }
  | ({ type: 'view' } & View)
  | { type: 'changes'; now: number; changes: readonly Change[] }
  | ({ type: 'status' } & Status)
  /** For each token of the `hello`: a player's or a spectator's id, `croupier`, or `null`. */
  | { type: 'welcome'; members: readonly (string | null)[] }
  | { type: 'ack'; id: string; version: number }
  | { type: 'refused'; id: string | null; status: number; error: Refusal }
  | { type: 'reactions'; reactions: readonly SentReaction[] }
  /** On the feed: the table has stopped for want of use. Any frame but a beat wakes it, and a `feed` frame then comes. */
  | { type: 'asleep' }
  | Beat
  | { type: 'pong'; now: number };
