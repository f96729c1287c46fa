// A saved game is the table's record: opening it checks every change, and gives its desk and seats new tokens.

import type { ReopenedTable, UnreadableGame } from '../../protocol/answers.ts';
import { auditRecord } from '../../protocol/record.ts';
import { CROUPIER } from '../../table/context.ts';
import type { Change } from '../../table/events.ts';
import { NO_TABLE } from '../../table/evolve.ts';
import { seatHoldersOf } from '../../table/hall/main-game.ts';
import { Ledger } from '../access/ledger.ts';
import { isCode, newCode } from '../codes.ts';
import { Draft } from '../running/draft.ts';
import { replay } from '../running/table-log.ts';
import type { Services } from '../services.ts';
import type { Entry } from './store.ts';

function underCode(code: string, changes: readonly Change[], at: number): Entry[] {
  return changes.map((change) => ({
    ...change,
    at,
    events: change.events.map((event) => (event.type === 'created' ? { ...event, code } : event)),
  }));
}

export async function openSavedGame(services: Services, file: Blob): Promise<ReopenedTable | UnreadableGame> {
  const { store, tokens, clock, random } = services;
  const changes: Change[] = [];
  const record = await auditRecord(file.stream(), (change) => changes.push(change));
  if (typeof record === 'string') return record;
  if (!isCode(record.code) || !record.sound) return 'unsound';

  // A table that has this code may be further on than the file, so it stays, and the file gets another.
  for (let attempt = 0; ; attempt += 1) {
    const code = attempt === 0 ? record.code : newCode(attempt, random);
    const entries = underCode(code, changes, clock.date());
    const draft = new Draft(replay(NO_TABLE, entries), new Ledger(services), entries.at(-1)?.time ?? 0, services);
    function admit(member: string): string {
      const token = tokens.create();
      draft.write([], { grant: { member, tokenHash: tokens.hash(token) } });
      return token;
    }
    const croupierToken = admit(CROUPIER);
    const seatTokens = seatHoldersOf(draft.table)
      .filter(({ bot }) => !bot)
      .map(({ id }) => admit(id));
    if ((await store.append(code, [...entries, ...draft.entries])) === 'saved')
      return { code, croupierToken, seatTokens };
  }
}
