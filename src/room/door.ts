// The ways in which a device gets a token. Tokens and tickets are made here, once, since a job may run twice.
import type { Admitted, IssuedTicket } from '../protocol/answers.ts';
import { checkArrival, checkClaim } from '../protocol/schemas.ts';
import { CROUPIER } from '../table/commands.ts';
import { isRefusal, type Refusal } from '../table/refusal.ts';
import { arrive } from './jobs.ts';
import type { Room } from './room.ts';
import type { Tokens } from './services.ts';
import { TICKET_MS, unlessItReplaces, useUpTicket, writeTicket } from './tickets.ts';

function tokenFor(tokens: Tokens, purpose: string, secret: string | undefined): string {
  return secret === undefined ? tokens.create() : tokens.derive(purpose, secret);
}

export async function enter(
  room: Room,
  tokens: Tokens,
  type: 'join' | 'watch',
  body: unknown,
  bearer = '',
): Promise<Admitted | Refusal> {
  const arrival = checkArrival(body);
  if (isRefusal(arrival)) return room.run(() => arrival);
  const token = tokenFor(tokens, `${type} ${room.code}`, arrival.secret);
  const entered = await room.run((draft) => {
    const invited = draft.memberOf(tokens.hash(bearer)) === CROUPIER;
    return arrive(draft, { type, name: arrival.name, invited, fresh: arrival.fresh }, tokens.hash(token));
  });
  if (isRefusal(entered)) return entered;
  room.audience.heardFrom(entered.member);
  return { member: entered.member, token };
}

export async function issueTicket(
  room: Room,
  tokens: Tokens,
  tokenHash: string,
  body: unknown,
): Promise<IssuedTicket | Refusal> {
  const ticket = tokens.create();
  const refusal = await room.run((draft) => writeTicket(draft, tokenHash, body, tokens.hash(ticket)));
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
