// Who sends a command, and all that a decision may know besides the table.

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
