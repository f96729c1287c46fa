import type { Colour } from '../rules/wheel.ts';
import type { Settings } from './settings.ts';
import type { BotStyle, Halving, Payment, Stake } from './state.ts';

// Events are stored, so their shapes are a promise: add types and optional fields, and change none.
// They record amounts, not only causes, so that a later change of rules never rewrites a game.
export type TableEvent =
  | { type: 'created'; code: string; settings: Settings }
  /** `fresh` when the croupier gave a new start to somebody who had left. */
  | { type: 'joined'; player: string; name: string; seat: number; chips: number; bot: BotStyle | null; fresh?: true }
  /** Somebody who left is back, with their chips. Out of the queue, they go on `as` the spectator that they were. */
  | { type: 'returned'; player: string; name: string; seat: number; as?: string }
  | { type: 'leaving'; player: string }
  /** A player or a spectator. */
  | { type: 'left'; player: string }
  /** Leavers who have nothing to come back to are dropped from the table, and their chips from `handedOut`. */
  | { type: 'forgotten'; players: readonly string[] }
  | { type: 'renamed'; player: string; name: string }
  /** Another device has taken a seat or the desk. */
  | { type: 'claimed'; member: string }
  /** The devices that had taken the desk lose it. */
  | { type: 'unpaired' }
  | { type: 'advanced'; player: string; chips: number; automatic: boolean }
  /** An advance, or a part of it, is taken back. */
  | { type: 'repaid'; player: string; chips: number }
  | { type: 'placed'; player: string; stakes: readonly Stake[] }
  /** The player's last `placings` go back whole. */
  | { type: 'withdrawn'; player: string; placings: number; stakes: readonly Stake[] }
  | { type: 'readied'; player: string; ready: boolean }
  | ({ type: 'halved' } & Halving)
  | { type: 'kept'; player: string; bet: string }
  | { type: 'clock-set'; endsAt: number | null; drawsLeft: number | null }
  /** A `clock-set` follows if the clock has started. */
  | { type: 'time-added'; minutes: number }
  | { type: 'opened'; round: number; closesAt: number | null; practice?: true }
  | { type: 'hurried'; closesAt: number }
  | { type: 'launched'; seed: number }
  /** A real wheel has no number yet. */
  | { type: 'closed'; number: number | null; restsAt: number | null }
  | { type: 'settled'; number: number; payments: readonly Payment[]; corrects?: number }
  /** Undoes the settlement of `number`, and the choices made since. A `settled` follows. */
  | { type: 'reverted'; number: number }
  | { type: 'voided' }
  | { type: 'paused' }
  | { type: 'resumed' }
  | { type: 'finishing' }
  | { type: 'finished' }
  /** Back to the lobby, with `chips` each. Advances outlive a practice, not a rematch. */
  | { type: 'restarted'; chips: number; rematch: boolean }
  | { type: 'configured'; reactions?: boolean; locked?: boolean; announced?: boolean }
  | { type: 'croupier-changed'; croupier: Settings['croupier']; closesAt: number | null }
  | { type: 'arrived'; spectator: string; name: string | null }
  | { type: 'guessed'; member: string; colour: Colour }
  | { type: 'queued'; spectator: string; name: string }
  | { type: 'unqueued'; spectator: string };

export type EventOf<Type extends TableEvent['type']> = Extract<TableEvent, { type: Type }>;

/** What one accepted command did. A table is its list of changes. */
export interface Change {
  readonly version: number;
  /** Table time. */
  readonly time: number;
  readonly events: readonly TableEvent[];
}
