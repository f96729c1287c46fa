// What each request does to a draft. A job may run twice, if the draft turns out to be stale.
import type { CommandOf } from '../../table/commands.ts';
import { CROUPIER, ROOM } from '../../table/context.ts';
import { isRefusal, type Refusal, refuse } from '../../table/refusal.ts';
import type { Settings } from '../../table/settings.ts';
import { EDITION } from '../../table/state.ts';
import type { Draft } from './draft.ts';

export function openTable(draft: Draft, code: string, settings: Settings, bots: number, tokenHash: string): void {
  draft.write([{ type: 'created', code, edition: EDITION, settings }], { grant: { member: CROUPIER, tokenHash } });
  const seated = draft.decide(CROUPIER, { type: 'add-bots', count: bots });
  if (!isRefusal(seated) && seated.length > 0) draft.write(seated);
}

/** `heldHash` is that of a token that the device had before, which may lead back to its seat. */
export function arrive(
  draft: Draft,
  asked: CommandOf<'join' | 'watch'>,
  { tokenHash, heldHash }: { tokenHash: string; heldHash: string },
  makeRoom: () => Refusal | undefined,
): { member: string } | Refusal {
  const known = draft.memberOf(tokenHash);
  if (known !== undefined) return { member: known };
  // A new place would bring the old token back to life, or let a late copy of the request undo a removal.
  const wasGiven = draft.ledger.wasGranted(tokenHash);
  if (wasGiven && tokenHash !== heldHash) {
    return refuse('unauthorized', { message: 'The place of this secret was given up or handed over: use a new one.' });
  }
  const former = draft.ledger.memberOf(heldHash);
  const command = { ...asked, former };
  let decision = draft.decide(ROOM, command);
  // `makeRoom` may remove a spectator, so it runs only once nothing else refuses the arrival.
  if (!isRefusal(decision) || decision.code === 'gallery-full') decision = makeRoom() ?? draft.decide(ROOM, command);
  // The name may be their own, if a rematch or a final called off has seated them again without their device.
  if (isRefusal(decision) && decision.seat && decision.seat.player === draft.memberOf(heldHash)) decision = [];
  if (isRefusal(decision)) return decision;
  const [event] = decision;
  const member = event?.type === 'arrived' ? event.spectator : event && 'player' in event ? event.player : former;
  if (member === undefined) throw new Error('An arrival brought nobody.');
  if (wasGiven && member !== former) return refuse('unauthorized');
  // When the croupier brings somebody back, the device that left does not get the seat with it.
  const replaces = event?.type === 'returned' && member !== former;
  draft.write(decision, { grant: { member, tokenHash, ...(replaces && { replaces }) } });
  return { member };
}

export function unlessCroupier(draft: Draft, tokenHash: string): Refusal | undefined {
  const sender = draft.memberOf(tokenHash);
  return sender === CROUPIER ? undefined : refuse(sender === undefined ? 'unauthorized' : 'forbidden');
}
