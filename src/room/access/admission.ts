// The ways in which a device gets a token. Tokens and tickets are made here, once, since a job may run twice.
import type { Admitted, IssuedTicket } from '../../protocol/answers.ts';
import { checkArrival, checkClaim } from '../../protocol/schemas.ts';
import { CROUPIER } from '../../table/context.ts';
import { isRefusal, type Refusal } from '../../table/refusal.ts';
import { arrive, unlessCroupier } from '../running/jobs.ts';
import type { Room } from '../running/room.ts';
import type { Tokens } from '../services.ts';
import type { RateLimiter } from './rate-limiter.ts';
import { TICKET_MS, unlessItReplaces, useUpTicket, writeTicket } from './tickets.ts';
import { secretBytes } from './weight.ts';

function tokenFor(tokens: Tokens, purpose: string, secret: string | undefined): string {
  return secret === undefined ? tokens.create() : tokens.derive(purpose, secret);
}

export interface Visitor {
  /** The croupier's passes the lock, and every limit on newcomers. A leaver's leads back to their seat. */
  readonly token?: string;
  /** Absent when the table is in the same page. */
  readonly address?: string;
}

export async function enter(
  room: Room,
  tokens: Tokens,
  arrivalRate: RateLimiter,
  type: 'join' | 'watch',
  body: unknown,
  { token: bearer = '', address }: Visitor,
): Promise<Admitted | Refusal> {
  const arrival = checkArrival(body);
  if (isRefusal(arrival)) return room.run(() => arrival);
  const token = tokenFor(tokens, `${type} ${room.code}`, arrival.secret);
  const rateKey = `${type} ${room.code} ${address}`;
  let hasPaid = address === undefined;
  // Before the save, or a rush would pass before any of it was counted. Once, although the job may run twice.
  function pay(): Refusal | undefined {
    const tooFast = hasPaid ? undefined : arrivalRate.take(rateKey);
    hasPaid = !tooFast;
    return tooFast;
  }
  const entered = await room.run((draft) => {
    const invited = draft.memberOf(tokens.hash(bearer)) === CROUPIER;
    const makeRoom = (): Refusal | undefined =>
      (invited ? undefined : pay()) ?? (type === 'watch' ? room.shares.makeRoomInGallery(draft, address) : undefined);
    const { name, fresh, table, chips, holding = bearer } = arrival;
    const command = { type, name, invited, fresh, table, chips };
    const arrived = arrive(draft, command, { tokenHash: tokens.hash(token), heldHash: tokens.hash(holding) }, makeRoom);
    if (isRefusal(arrived)) return arrived;
    // Before the save, since the next job of this batch must count this one.
    room.audience.heardFrom(arrived.member);
    if (type === 'watch') room.shares.addSpectator(arrived.member, address);
    return arrived;
  });
  return isRefusal(entered) ? entered : { member: entered.member, token };
}

export async function issueTicket(
  room: Room,
  tokens: Tokens,
  tokenHash: string,
  body: unknown,
): Promise<IssuedTicket | Refusal> {
  const ticket = tokens.create();
  const refusal = await room.run(
    (draft) =>
      unlessCroupier(draft, tokenHash) ??
      room.claim.grow({ bytes: secretBytes(draft.table, draft.ledger.budget.secrets) }) ??
      writeTicket(draft, tokenHash, body, tokens.hash(ticket)),
  );
  return refusal ?? { ticket, expiresInMs: TICKET_MS };
}

export async function claim(room: Room, tokens: Tokens, body: unknown): Promise<Admitted | Refusal> {
  const request = checkClaim(body);
  if (isRefusal(request)) return room.run(() => request);
  const token = tokenFor(tokens, `claim ${room.code} ${request.ticket}`, request.secret);
  const ticketHash = tokens.hash(request.ticket);
  const claimed = await room.run(
    (draft) =>
      unlessItReplaces(draft, ticketHash, tokens.hash(request.holding ?? '')) ??
      useUpTicket(draft, ticketHash, tokens.hash(token)),
  );
  return isRefusal(claimed) ? claimed : { member: claimed.member, token };
}
