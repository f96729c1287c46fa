import type { Entry } from './store.ts';

/** The private side of a log: whose token is whose, and which commands were accepted. */
export class Ledger {
  private readonly parent: Ledger | undefined;
  private readonly members = new Map<string, string>();
  private readonly accepted = new Map<string, number>();

  /** With a parent, it holds entries that are not saved yet, and leaves the parent as it is. */
  constructor(parent?: Ledger) {
    this.parent = parent;
  }

  record({ version, sender, id, grant }: Entry): void {
    if (id !== undefined) this.accepted.set(`${sender} ${id}`, version);
    if (grant) this.members.set(grant.tokenHash, grant.member);
  }

  memberOf(tokenHash: string): string | undefined {
    return this.members.get(tokenHash) ?? this.parent?.memberOf(tokenHash);
  }

  versionOf(sender: string, id: string): number | undefined {
    return this.accepted.get(`${sender} ${id}`) ?? this.parent?.versionOf(sender, id);
  }
}
