import type { Colour } from '../rules/wheel.ts';
import type { Settings } from './settings.ts';

export type PlayerCommand =
  | { type: 'bet'; round: number; bet: string; stake: number }
  | { type: 'undo'; round: number }
  | { type: 'clear'; round: number }
  | { type: 'repeat'; round: number }
  | { type: 'ready'; round: number; ready?: boolean }
  | { type: 'choose'; round: number; bet: string; choice: 'half' | 'leave' }
  /** Also from a spectator. */
  | { type: 'quit' };

export type GalleryCommand =
  { type: 'guess'; round: number; colour: Colour } | { type: 'queue'; name: string } | { type: 'unqueue' };

export type CroupierCommand =
  | { type: 'open' }
  | { type: 'launch' }
  | { type: 'close' }
  /** With `inRound`, these three are refused in any other draw. */
  | { type: 'result'; number: number; inRound?: number }
  | { type: 'correct'; number: number; inRound?: number }
  | { type: 'void'; inRound?: number }
  | { type: 'pause' }
  | { type: 'resume' }
  | { type: 'finish' }
  | { type: 'advance'; player: string; chips: number }
  | { type: 'take-back'; player: string; chips: number }
  | { type: 'remove'; player: string }
  | { type: 'rename'; player: string; name: string }
  | { type: 'add-time'; minutes: number }
  | { type: 'add-bots'; count: number }
  | { type: 'practice' }
  | { type: 'rematch' }
  | { type: 'configure'; reactions?: boolean; locked?: boolean; announced?: boolean; croupier?: Settings['croupier'] };

/** What only the room sends: arrivals, and what the passing of time brings. */
export type RoomCommand =
  /** Whoever the croupier has `invited` passes the lock, and may be given a `fresh` start. */
  | { type: 'join'; name: string; invited?: boolean; fresh?: boolean }
  | { type: 'watch'; name: string }
  /** Gives free seats to the queue, when somebody in it is back. */
  | { type: 'admit' }
  | { type: 'forget' }
  | { type: 'hurry' }
  | { type: 'land' };

/** What may arrive over the wire. */
export type Command = PlayerCommand | GalleryCommand | CroupierCommand;
export type AnyCommand = Command | RoomCommand;
export type CommandOf<Type extends AnyCommand['type']> = Extract<AnyCommand, { type: Type }>;

/** A sender is a player's or a spectator's id, or one of these two. */
export const CROUPIER = 'croupier';
export const ROOM = 'room';

/** A whole number from 0 to `below` − 1, without bias. */
export type Random = (below: number) => number;

/** Whether somebody is there, or was a moment ago. */
export type IsPresent = (member: string) => boolean;

export interface Context {
  readonly sender: string;
  /** Table time. */
  readonly now: number;
  readonly random: Random;
  /** Without it, everybody is. */
  readonly isPresent?: IsPresent;
}
