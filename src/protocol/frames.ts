// What crosses the WebSocket, as JSON text. Types only, so that screens ship no schema library.
import type { Command } from '../table/commands.ts';
import type { Change } from '../table/events.ts';
import type { Refusal } from '../table/refusal.ts';
import type { View } from '../table/view.ts';

export type ClientFrame =
  | { type: 'hello'; tokens: readonly string[]; watching?: boolean }
  | { type: 'ping' }
  | (Command & { id: string; token?: string });

/** What is true now and is no part of the log. */
export interface Status {
  /** The players whose screens are connected. */
  readonly connected: readonly string[];
  readonly watching: number;
  /** False while storage fails. */
  readonly saving: boolean;
}

export type ServerFrame =
  | ({ type: 'view' } & View)
  | { type: 'changes'; now: number; changes: readonly Change[] }
  | ({ type: 'status' } & Status)
  /** For each token of the `hello`: a player's id, `croupier`, or `null`. */
  | { type: 'welcome'; members: readonly (string | null)[] }
  | { type: 'ack'; id: string; version: number }
  | { type: 'refused'; id: string | null; status: number; error: Refusal }
  | { type: 'pong'; now: number };
