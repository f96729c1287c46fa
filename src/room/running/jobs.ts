// What each request does to a draft. A job may run twice, if the draft turns out to be stale.
import type { Accepted } from '../../protocol/answers.ts';
import { checkCommand, isJsonObject } from '../../protocol/schemas.ts';
import type { CommandOf } from '../../table/commands.ts';
import { CROUPIER, ROOM } from '../../table/context.ts';
import { isAtTable } from '../../table/queries.ts';
import { isRefusal, type Refusal, refuse } from '../../table/refusal.ts';
import type { Settings } from '../../table/settings.ts';
import type { Table } from '../../table/state.ts';
import { commandBefore, saveRefusalsUpTo, unlessOutOfOrder } from '../access/command-order.ts';
import type { CommandKey } from '../access/ledger.ts';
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
  // Room is made last, so that nobody loses a place to an arrival that is refused.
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

function hasMovedOn(table: Table, { restarts, round }: Record<string, unknown>): boolean {
  if (restarts === table.restarts) return typeof round === 'number' && round < table.round;
  return typeof restarts === 'number' && restarts < table.restarts;
}

function unlessLate(draft: Draft, key: CommandKey, seen: Record<string, unknown>): Refusal | undefined {
  return draft.ledger.refusalOf(key)?.refusal ?? (hasMovedOn(draft.table, seen) ? refuse('wrong-phase') : undefined);
}

export function runCommand(draft: Draft, tokenHash: string, body: unknown): Accepted | Refusal {
  const sender = draft.ledger.memberOf(tokenHash);
  if (sender === undefined) return refuse('unauthorized');
  const command = checkCommand(body);
  // Before the seat is checked: whoever has just left still hears that it was accepted.
  const earlier = isRefusal(command) ? undefined : draft.ledger.answerTo(sender, command.id);
  if (earlier !== undefined) return typeof earlier === 'number' ? { version: earlier } : earlier;
  if (!isAtTable(draft.table, sender)) return refuse('unauthorized');
  if (isRefusal(command)) return command;
  const seen = isJsonObject(body) && isJsonObject(body.seen) ? body.seen : undefined;
  const key = { sender, id: command.id };
  const before = commandBefore(draft, sender, seen?.after);
  const early = unlessOutOfOrder(draft, before);
  if (early) return early;
  const decision = (seen && unlessLate(draft, key, seen)) ?? draft.decide(sender, command);
  if (!isRefusal(decision)) {
    saveRefusalsUpTo(draft, before);
    return { version: draft.write(decision, key) };
  }
  if (!seen) return decision;
  // A screen gives a refused command up, so a late copy of it must not apply.
  draft.ledger.noteRefusal(key, { refusal: decision, before });
  // An earlier copy may even be on its way to another server, which only the log can warn.
  if (seen.again === true) saveRefusalsUpTo(draft, key);
  return decision;
}

export function unlessCroupier(draft: Draft, tokenHash: string): Refusal | undefined {
  const sender = draft.memberOf(tokenHash);
  return sender === CROUPIER ? undefined : refuse(sender === undefined ? 'unauthorized' : 'forbidden');
}
