import type { Refusal } from '../../table/refusal.ts';
import type { Entry } from '../storage/store.ts';

/** A repeated command arrives within seconds of the first, so older refusals are of no use. */
const MAX_UNSAVED_REFUSALS = 2_000;

export interface CommandKey {
  readonly sender: string;
  readonly id: string;
}

interface UnsavedRefusal {
  readonly refusal: Refusal;
  /** The command that the refused one followed. */
  readonly before: CommandKey | undefined;
}

/** How a table has answered commands, so that a repeated one gets the same answer. */
export class Answers {
  /** By sender, then by id: a joined key for each command would double what a long game keeps in memory. */
  private readonly saved = new Map<string, Map<string, number | Refusal>>();
  /** Made on demand, since each draft has its own answers and most refuse nothing. */
  private unsaved: Map<string, UnsavedRefusal> | undefined;
  private readonly parent: Answers | undefined;

  /** With a parent, it holds a draft's answers, and reads through to the room's. */
  constructor(parent?: Answers) {
    this.parent = parent;
  }

  record({ version, sender, id, refused }: Entry): void {
    if (id === undefined || sender === undefined) return;
    this.saved.set(sender, (this.saved.get(sender) ?? new Map()).set(id, refused ?? version));
  }

  /** What the log says of a command: the version at which it was accepted, or its refusal. */
  savedAnswer(key: CommandKey): number | Refusal | undefined {
    return this.saved.get(key.sender)?.get(key.id) ?? this.parent?.savedAnswer(key);
  }

  /** A refusal that is in no entry, so that only this server knows it. */
  unsavedRefusal(key: CommandKey): UnsavedRefusal | undefined {
    return this.unsaved?.get(`${key.sender} ${key.id}`) ?? this.parent?.unsavedRefusal(key);
  }

  noteRefusal({ sender, id }: CommandKey, refusal: UnsavedRefusal): void {
    this.keep(`${sender} ${id}`, refusal);
  }

  /** Hands a draft's unsaved refusals to the room, once the draft is known not to be stale. */
  commit(): void {
    for (const [key, refusal] of this.unsaved ?? []) this.parent?.keep(key, refusal);
  }

  private keep(key: string, refusal: UnsavedRefusal): void {
    this.unsaved ??= new Map();
    if (this.unsaved.size >= MAX_UNSAVED_REFUSALS) this.unsaved.delete(this.unsaved.keys().next().value ?? key);
    this.unsaved.set(key, refusal);
  }
}
