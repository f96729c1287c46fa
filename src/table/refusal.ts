import type { TableEvent } from './events.ts';

/** Every refusal, with its usual cause. Screens word them from the code. */
const REFUSALS = {
  invalid: 'The request is malformed.',
  'bad-name': 'The name is empty or too long.',
  unauthorized: 'A valid token for this table is needed.',
  forbidden: 'This token may not send that command.',
  'unknown-table': 'No table has this code.',
  'unknown-player': 'No such player sits at this table.',
  'unknown-ticket': 'This table gave no such ticket.',
  'not-found': 'There is nothing at this address.',
  'unknown-bet': 'This bet has no place on the tapis.',
  'bets-closed': 'Bets are closed for that draw.',
  'not-enough-chips': 'The player does not have that many chips.',
  'below-minimum': 'The stake is below the minimum for a position.',
  'above-maximum': 'The stake is above the maximum for a position.',
  'nothing-to-undo': 'The player has placed nothing that can be taken back.',
  'nothing-to-repeat': 'The player has no settled stakes to place again.',
  'above-advance': 'That is more than the player was advanced, or still has in hand.',
  'nothing-to-choose': 'No blocked stake on that position is waiting for a choice.',
  'too-few-players': 'Too few players are seated to start.',
  'table-full': 'Every seat is taken, but anyone may watch.',
  'table-locked': 'Only the croupier brings a new name to this table, but anyone may watch without one.',
  'too-late': 'In the last three draws only the croupier seats anybody new, but anyone may watch.',
  'unknown-ask': 'Nobody is asking for that seat any more.',
  'nothing-owed': 'Nothing is left to hand back to that player.',
  'finalists-only': 'Only the finalists play this game, but anyone may watch.',
  'too-many-tables': 'The hall has all the tables that it can hold.',
  'already-backed': 'Once a number has come out, nobody changes finalist.',
  'gallery-full': 'This table has all the spectators that it can hold.',
  'too-many-joins': 'So many people have come and gone in this game that only the croupier can seat more.',
  'too-many-bets': 'The player has placed chips too many times in this draw.',
  'too-many-commands': 'This sender has written all that it may until the next draw opens.',
  'log-full': 'The log of this table is full, so its game has ended: open another.',
  'name-taken': 'Somebody at this table already has that name.',
  'wrong-phase': 'That step does not come now.',
  'wrong-wheel': 'Only the number of a real wheel is typed in.',
  'no-clock': 'This game has no clock, so no time can be added.',
  'game-over': 'The game is over.',
  paused: 'The game is paused.',
  'seat-held': 'This device holds another seat, which the ticket would replace.',
  'ticket-used': 'This ticket has been used.',
  'ticket-expired': 'This ticket has expired, or a newer one replaces it.',
  'too-large': 'The request is too large.',
  'rate-limited': 'Too many requests: wait a moment.',
  'out-of-order': 'The command before this one has no answer yet: send both again, in order.',
  'server-full': 'This server holds all the tables or screens that it can: try again later.',
  'share-spent': 'This address has used its share of what this server may do in a day: try again after 00:00 UTC.',
  internal: 'The server met a fault of its own.',
  'table-damaged': 'The log of this table cannot be read. It is kept as it is.',
  'allowance-spent': 'This server has used all that it may in a day. Nothing is lost: send it again after 00:00 UTC.',
  'storage-failed': 'Storage failed, and the outcome is unknown: send the same command again.',
} as const;

export type RefusalCode = keyof typeof REFUSALS;

export interface Refusal {
  readonly code: RefusalCode;
  readonly message: string;
  /** The figure that was not respected. */
  readonly limit?: number;
  /** With `above-maximum`: whether the limit is the position's or the draw's. */
  readonly per?: 'position' | 'draw';
  /** With `name-taken`: the seat of that name, if its owner can ask for it. */
  readonly seat?: { readonly player: string; readonly name: string };
  /** With `rate-limited`, in seconds. */
  readonly retryAfter?: number;
}

export type Decision = readonly TableEvent[] | Refusal;

export function refuse(code: RefusalCode, details: Partial<Omit<Refusal, 'code'>> = {}): Refusal {
  return { code, message: REFUSALS[code], ...details };
}

export function isRefusal(value: object): value is Refusal {
  return 'code' in value && 'message' in value;
}
