// Keeps a screen's commands in the order in which they were given, through failed saves, reconnects and servers.
import { isJsonObject } from '../../protocol/schemas.ts';
import { type Refusal, refuse } from '../../table/refusal.ts';
import type { Draft } from '../running/draft.ts';
import type { CommandKey } from './ledger.ts';

/** The command that `seen.after` names. Nothing waits for a sender who is gone, since theirs can no longer apply. */
export function commandBefore(draft: Draft, sender: string, after: unknown): CommandKey | undefined {
  if (!isJsonObject(after) || typeof after.id !== 'string') return undefined;
  const from = typeof after.token === 'string' ? draft.memberOf(draft.hash(after.token)) : sender;
  return from === undefined ? undefined : { sender: from, id: after.id };
}

export function unlessOutOfOrder({ ledger }: Draft, before: CommandKey | undefined): Refusal | undefined {
  if (!before || ledger.answerTo(before.sender, before.id) !== undefined || ledger.refusalOf(before)) return undefined;
  return refuse('out-of-order', { retryAfter: 1 });
}

/**
 * Saves the refusals that lead up to a command, which only this server knows. Another server, or this one after a
 * restart, would otherwise accept a copy of them after the command that they came before.
 */
export function saveRefusalsUpTo(draft: Draft, last: CommandKey | undefined): void {
  let key = last;
  while (key && draft.ledger.answerTo(key.sender, key.id) === undefined) {
    const noted = draft.ledger.refusalOf(key);
    if (!noted || draft.unlessLogIsFull(key.sender)) return;
    draft.write([], { ...key, refused: noted.refusal });
    key = noted.before;
  }
}
