// What each request does to a draft. A job may run twice, if the draft turns out to be stale.
import type { CommandOf } from '../../table/commands.ts';
import { CROUPIER, ROOM } from '../../table/context.ts';
import { isRefusal, type Refusal, refuse } from '../../table/refusal.ts';
import type { Settings } from '../../table/settings.ts';
import type { Draft } from './draft.ts';

export function openTable(draft: Draft, code: string, settings: Settings, bots: number, tokenHash: string): void {
  draft.write([{ type: 'created', code, settings }], { grant: { member: CROUPIER, tokenHash } });
  const seated = draft.decide(CROUPIER, { type: 'add-bots', count: bots });
  if (!isRefusal(seated) && seated.length > 0) draft.write(seated);
}

export function arrive(
  draft: Draft,
  command: CommandOf<'join' | 'watch'>,
  tokenHash: string,
  makeRoom: () => Refusal | undefined,
): { member: string } | Refusal {
  const known = draft.memberOf(tokenHash);
  if (known !== undefined) return { member: known };
  // A new place would bring the old token back to life, or let a late copy of the request undo a removal.
  if (draft.ledger.isRevoked(tokenHash) || draft.ledger.memberOf(tokenHash) !== undefined) {
    return refuse('unauthorized', { message: 'The place of this secret was given up or handed over: use a new one.' });
  }
  let decision = draft.decide(ROOM, command);
  // `makeRoom` may remove a spectator, so it runs only once nothing else refuses the arrival.
  if (!isRefusal(decision) || decision.code === 'gallery-full') decision = makeRoom() ?? draft.decide(ROOM, command);
  if (isRefusal(decision)) return decision;
  const [event] = decision;
  if (event?.type === 'returned') {
    // The device that left does not get the seat back with it.
    draft.write(decision, { grant: { member: event.player, tokenHash, replaces: true } });
    return { member: event.player };
  }
  if (event?.type !== 'joined' && event?.type !== 'arrived') throw new Error('An arrival brought nobody.');
  const member = event.type === 'joined' ? event.player : event.spectator;
  draft.write(decision, { grant: { member, tokenHash } });
  return { member };
}

export function unlessCroupier(draft: Draft, tokenHash: string): Refusal | undefined {
  const sender = draft.memberOf(tokenHash);
  return sender === CROUPIER ? undefined : refuse(sender === undefined ? 'unauthorized' : 'forbidden');
}
