// A code has only four letters, so it stops being enough once a table's evening is over.
import type { Entry } from '../storage/store.ts';

export const PRIVATE_AFTER_MS = 24 * 3_600_000;

/** Who asks for a table over a network. */
export interface Caller {
  readonly address: string;
  /** Whatever they have shown. Any one of the table's is enough. */
  readonly tokens: readonly string[];
  readonly isOwner: boolean;
}

/**
 * The date of a table's last change, once this entry is saved. Merely reading a table sets its automatic croupier
 * going again, so a private table stays private until a person changes it.
 */
export function changedAfter(changedAt: number, { at, events, sender, grant, ticket }: Entry): number {
  const byPerson = ticket ?? (events.length > 0 && (sender ?? grant));
  return byPerson || at - changedAt < PRIVATE_AFTER_MS ? at : changedAt;
}
