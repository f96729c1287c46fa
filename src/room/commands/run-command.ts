// Applies a command once and in its sender's order, however often it is sent and to whichever server.
// The client's side is client/command-outbox.ts, and protocol/seen.ts is what passes between them.
import type { Accepted } from '../../protocol/answers.ts';
import { checkCommand, isJsonObject } from '../../protocol/schemas.ts';
import { isAtTable } from '../../table/queries.ts';
import { isRefusal, type Refusal, refuse } from '../../table/refusal.ts';
import type { Table } from '../../table/state.ts';
import type { Draft } from '../running/draft.ts';
import type { Answers, CommandKey } from './answers.ts';

export function runCommand(draft: Draft, tokenHash: string, body: unknown): Accepted | Refusal {
  const { answers } = draft;
  const sender = draft.ledger.memberOf(tokenHash);
  if (sender === undefined) return refuse('unauthorized');
  const command = checkCommand(body);
  // Before the seat is checked: a player who repeats `quit` must still hear that it was accepted.
  const earlier = isRefusal(command) ? undefined : answers.savedAnswer(keyOf(draft, tokenHash, sender, command.id));
  if (earlier !== undefined) return typeof earlier === 'number' ? { version: earlier } : earlier;
  const away = isAtTable(draft.table, sender) ? undefined : refuse('unauthorized');
  if (isRefusal(command)) return away ?? command;

  const seen = isJsonObject(body) && isJsonObject(body.seen) ? body.seen : undefined;
  const key = keyOf(draft, tokenHash, sender, command.id);
  // A leaver may come back with the same token, while a copy of this is still on its way.
  if (away && seen) answers.noteRefusal(key, { refusal: away, before: undefined });
  if (away) return away;
  const before = commandBefore(draft, tokenHash, seen?.after);
  if (before && !isAnswered(answers, before)) return refuse('out-of-order', { retryAfter: 1 });

  const decision = (seen && unlessLate(draft, key, seen)) ?? draft.decide(sender, command);
  if (!isRefusal(decision)) {
    saveRefusalsUpTo(draft, before);
    return { version: draft.write(decision, { sender, id: command.id }) };
  }
  if (!seen) return decision;
  // A screen gives a refused command up, so a late copy of it must not apply.
  answers.noteRefusal(key, { refusal: decision, before });
  // An earlier copy may be on its way to another server, which can only learn of the refusal from the log.
  if (seen.again === true) saveRefusalsUpTo(draft, key);
  return decision;
}

/** A device that was given a seat may repeat a command that was answered while it was in the gallery. */
function keyOf({ ledger, answers }: Draft, tokenHash: string, sender: string, id: string): CommandKey {
  const former = ledger.formerMemberOf(tokenHash);
  return former !== undefined && isAnswered(answers, { sender: former, id }) ? { sender: former, id } : { sender, id };
}

/** The command that `seen.after` names. Nothing waits for a sender who is gone, since theirs can no longer apply. */
function commandBefore(draft: Draft, ownHash: string, after: unknown): CommandKey | undefined {
  if (!isJsonObject(after) || typeof after.id !== 'string') return undefined;
  const tokenHash = typeof after.token === 'string' ? draft.hash(after.token) : ownHash;
  const from = draft.memberOf(tokenHash);
  return from === undefined ? undefined : keyOf(draft, tokenHash, from, after.id);
}

function isAnswered(answers: Answers, key: CommandKey): boolean {
  return answers.savedAnswer(key) !== undefined || answers.unsavedRefusal(key) !== undefined;
}

/** Refuses a copy of a refused command, and a command that was given during an earlier draw or game. */
function unlessLate({ answers, table }: Draft, key: CommandKey, seen: Record<string, unknown>): Refusal | undefined {
  return answers.unsavedRefusal(key)?.refusal ?? (hasMovedOn(table, seen) ? refuse('wrong-phase') : undefined);
}

function hasMovedOn(table: Table, { restarts, round }: Record<string, unknown>): boolean {
  if (restarts === table.restarts) return typeof round === 'number' && round < table.round;
  return typeof restarts === 'number' && restarts < table.restarts;
}

/**
 * Saves the refusals that lead up to a command, which only this server knows. Another server, or this one after a
 * restart, would otherwise accept a copy of them after the command that they came before.
 */
function saveRefusalsUpTo(draft: Draft, last: CommandKey | undefined): void {
  const { answers } = draft;
  let key = last;
  while (key && answers.savedAnswer(key) === undefined) {
    const unsaved = answers.unsavedRefusal(key);
    if (!unsaved || draft.unlessLogIsFull(key.sender)) return;
    draft.write([], { ...key, refused: unsaved.refusal });
    key = unsaved.before;
  }
}
