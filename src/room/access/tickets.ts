// The jobs that move the desk or a seat to another device. Only the log knows of a ticket, so any server honours it.
import { checkTicketRequest } from '../../protocol/schemas.ts';
import { CROUPIER } from '../../table/context.ts';
import { seatHolderOf } from '../../table/hall/main-game.ts';
import { isAtTable } from '../../table/queries.ts';
import { isRefusal, type Refusal, refuse } from '../../table/refusal.ts';
import type { Draft } from '../running/draft.ts';
import { unlessCroupier } from '../running/jobs.ts';

export const TICKET_MS = 60_000;

export function writeTicket(draft: Draft, tokenHash: string, body: unknown, ticketHash: string): Refusal | undefined {
  const request = unlessCroupier(draft, tokenHash) ?? draft.unlessLogIsFull() ?? checkTicketRequest(body);
  if (isRefusal(request)) return request;
  const { member } = request;
  const player = seatHolderOf(draft.table, member);
  if (!player && member !== CROUPIER) return refuse('unknown-player');
  if (player?.bot) return refuse('forbidden', { message: 'The seat of a bot cannot be handed over.' });
  draft.write([], { ticket: { member, ticketHash, expiresAt: draft.date + TICKET_MS } });
  return undefined;
}

/** Refuses a ticket that would replace the device's seat. It stays unused, so that its holder can confirm first. */
export function unlessItReplaces(draft: Draft, ticketHash: string, heldHash: string): Refusal | undefined {
  const ticket = draft.ledger.ticketOf(ticketHash);
  const held = seatHolderOf(draft.table, draft.memberOf(heldHash));
  if (!held || !ticket || ticket.usedBy || ticket.superseded || draft.date >= ticket.expiresAt) return undefined;
  return ticket.member === CROUPIER || ticket.member === held.id ? undefined : refuse('seat-held');
}

export function useUpTicket(draft: Draft, ticketHash: string, tokenHash: string): { member: string } | Refusal {
  const ticket = draft.ledger.ticketOf(ticketHash);
  if (!ticket) return refuse('unknown-ticket');
  const { member, usedBy } = ticket;
  if (usedBy !== undefined) {
    // The first answer may have been lost, so a retry gets it again, however late.
    return usedBy === tokenHash && draft.memberOf(tokenHash) === member ? { member } : refuse('ticket-used');
  }
  if (ticket.superseded || draft.date >= ticket.expiresAt) return refuse('ticket-expired');
  if (!isAtTable(draft.table, member)) return refuse('unknown-player');
  // The desk gains a device, so that the stage keeps its controls. A seat changes hands.
  const grant = { member, tokenHash, ticketHash, ...(member !== CROUPIER && { replaces: true as const }) };
  draft.write([{ type: 'claimed', member }], { grant });
  return { member };
}

/** Only the organiser may: a paired desk must not be able to throw the others out. */
export function unpairDesks(draft: Draft, tokenHash: string): Refusal | undefined {
  const refusal = unlessCroupier(draft, tokenHash);
  if (refusal) return refusal;
  if (draft.ledger.isPaired(tokenHash)) return refuse('forbidden', { message: 'A paired desk cannot revoke desks.' });
  draft.write([{ type: 'unpaired' }]);
  return undefined;
}
