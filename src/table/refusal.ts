import type { TableEvent } from './events.ts';

/** Every refusal, with its HTTP status and its usual cause. Screens word them from the code. */
const REFUSALS = {
  invalid: [400, 'The request is malformed.'],
  'bad-name': [400, 'The name is empty or too long.'],
  unauthorized: [401, 'A valid token for this table is needed.'],
  forbidden: [403, 'This token may not send that command.'],
  'unknown-table': [404, 'No table has this code.'],
  'unknown-player': [404, 'No such player sits at this table.'],
  'unknown-ticket': [404, 'This table gave no such ticket.'],
  'not-found': [404, 'There is nothing at this address.'],
  'unknown-bet': [409, 'This bet has no place on the tapis.'],
  'bets-closed': [409, 'Bets are closed for that draw.'],
  'not-enough-chips': [409, 'The player does not have that many chips.'],
  'below-minimum': [409, 'The stake is below the minimum for a position.'],
  'above-maximum': [409, 'The stake is above the maximum for a position.'],
  'nothing-to-undo': [409, 'The player has placed nothing that can be taken back.'],
  'nothing-to-repeat': [409, 'The player has no settled stakes to place again.'],
  'above-advance': [409, 'That is more than the player was advanced, or still has in hand.'],
  'nothing-to-choose': [409, 'No blocked stake on that position is waiting for a choice.'],
  'too-few-players': [409, 'Too few players are seated to start.'],
  'table-full': [409, 'Every seat is taken, but anyone may watch.'],
  'table-locked': [409, 'The croupier has locked the table, but anyone may watch.'],
  'gallery-full': [409, 'This table has all the spectators that it can hold.'],
  'too-many-joins': [409, 'So many people have come and gone in this game that only the croupier can seat more.'],
  'too-many-bets': [409, 'The player has placed chips too many times in this draw.'],
  'too-many-commands': [409, 'This sender has written all that it may until the next draw opens.'],
  'log-full': [409, 'The log of this table is full, so its game has ended: open another.'],
  'name-taken': [409, 'Somebody at this table already has that name.'],
  'wrong-phase': [409, 'That step does not come now.'],
  'wrong-wheel': [409, 'Only the number of a real wheel is typed in.'],
  'no-clock': [409, 'This game has no clock, so no time can be added.'],
  'game-over': [409, 'The game is over.'],
  paused: [409, 'The game is paused.'],
  'seat-held': [409, 'This device holds another seat, which the ticket would replace.'],
  'ticket-used': [410, 'This ticket has been used.'],
  'ticket-expired': [410, 'This ticket has expired, or a newer one replaces it.'],
  'too-large': [413, 'The request is too large.'],
  'rate-limited': [429, 'Too many requests: wait a moment.'],
  'out-of-order': [429, 'The command before this one has no answer yet: send both again, in order.'],
  'server-full': [429, 'This server holds all the tables or screens that it can: try again later.'],
  internal: [500, 'The server met a fault of its own.'],
  'table-damaged': [500, 'The log of this table cannot be read. It is kept as it is.'],
  'storage-failed': [503, 'Storage failed, and the outcome is unknown: send the same command again.'],
} as const;

export type RefusalCode = keyof typeof REFUSALS;

export interface Refusal {
  readonly code: RefusalCode;
  readonly message: string;
  /** The figure that was not respected. */
  readonly limit?: number;
  /** With `above-maximum`: whether the limit is the position's or the draw's. */
  readonly per?: 'position' | 'draw';
  /** With `rate-limited`, in seconds. */
  readonly retryAfter?: number;
}

export type Decision = readonly TableEvent[] | Refusal;

export function refuse(code: RefusalCode, details: Partial<Omit<Refusal, 'code'>> = {}): Refusal {
  return { code, message: REFUSALS[code][1], ...details };
}

export function isRefusal(value: object): value is Refusal {
  return 'code' in value && 'message' in value;
}

export function statusOf({ code }: Refusal): (typeof REFUSALS)[RefusalCode][0] {
  return REFUSALS[code][0];
}
