import type { Refusal } from '../../table/refusal.ts';
import type { Entry } from '../storage/store.ts';
import { CommandIndex } from './command-index.ts';

/** A repeated command arrives within seconds of the first, so older refusals are of no use. */
const MAX_UNSAVED_REFUSALS = 2_000;
/** The commands of this many entries are known without reading the log. */
export const RECENT_ENTRIES = 32;

export interface CommandKey {
  readonly sender: string;
  readonly id: string;
}

interface UnsavedRefusal {
  readonly refusal: Refusal;
  /** The command that the refused one followed. */
  readonly before: CommandKey | undefined;
}

type Answered = Pick<Entry, 'version' | 'sender' | 'id' | 'refused'>;

/** Entries that were read back from the log, by version. */
export type Recalled = ReadonlyMap<number, Answered>;

function isFor(answered: Answered, { sender, id }: CommandKey): boolean {
  return answered.id === id && answered.sender === sender;
}

/** What a room remembers of how it answered commands: the latest in full, and for the others where to look. */
export class AnswerMemory {
  index: CommandIndex | undefined;
  private readonly latest: Answered[] = [];
  readonly unsaved = new Map<string, UnsavedRefusal>();

  record({ version, sender, id, refused, grant }: Entry): void {
    // The first entry holds the hash of the croupier's token, which no guest knows.
    this.index ??= new CommandIndex(grant?.tokenHash ?? '');
    if (id === undefined || sender === undefined) return;
    this.index.add(sender, id, version);
    this.latest[version % RECENT_ENTRIES] = { version, sender, id, refused };
  }

  /** The entries that may hold this command. No other does. */
  versionsOf({ sender, id }: CommandKey): number[] {
    return this.index?.versionsOf(sender, id) ?? [];
  }

  recent(version: number): Answered | undefined {
    const answered = this.latest[version % RECENT_ENTRIES];
    return answered?.version === version ? answered : undefined;
  }

  keep(key: string, refusal: UnsavedRefusal): void {
    this.unsaved.set(key, refusal);
    this.forgetRefusalsBeyond(MAX_UNSAVED_REFUSALS);
  }

  /** The oldest first. */
  forgetRefusalsBeyond(count: number): void {
    for (const key of this.unsaved.keys()) {
      if (this.unsaved.size <= count) return;
      this.unsaved.delete(key);
    }
  }
}

/** How a table has answered commands, as a draft sees it, so that a repeated one gets the same answer. */
export class Answers {
  /** The entries that must be read back before these answers can be trusted. Until then the draft is void. */
  readonly toRecall: number[] = [];
  private readonly memory: AnswerMemory;
  private readonly drafted: readonly Entry[];
  private readonly recalled: Recalled | undefined;
  /** Made on demand, since most drafts refuse nothing. */
  private unsaved: Map<string, UnsavedRefusal> | undefined;

  constructor(memory: AnswerMemory, drafted: readonly Entry[], recalled?: Recalled) {
    this.memory = memory;
    this.drafted = drafted;
    this.recalled = recalled;
  }

  /** What the log says of a command: the version at which it was accepted, or its refusal. */
  savedAnswer(key: CommandKey): number | Refusal | undefined {
    const answered = this.drafted.find((entry) => isFor(entry, key)) ?? this.stored(key);
    return answered && (answered.refused ?? answered.version);
  }

  /** A refusal that is in no entry, so that only this server knows it. */
  unsavedRefusal({ sender, id }: CommandKey): UnsavedRefusal | undefined {
    if (!this.unsaved && this.memory.unsaved.size === 0) return undefined;
    return this.unsaved?.get(`${sender} ${id}`) ?? this.memory.unsaved.get(`${sender} ${id}`);
  }

  noteRefusal({ sender, id }: CommandKey, refusal: UnsavedRefusal): void {
    this.unsaved ??= new Map();
    this.unsaved.set(`${sender} ${id}`, refusal);
  }

  /** Hands the unsaved refusals to the room, once the draft is known not to be stale. */
  commit(): void {
    for (const [key, refusal] of this.unsaved ?? []) this.memory.keep(key, refusal);
  }

  private stored(key: CommandKey): Answered | undefined {
    for (const version of this.memory.versionsOf(key)) {
      const answered = this.memory.recent(version) ?? this.recalled?.get(version);
      if (!answered) this.toRecall.push(version);
      else if (isFor(answered, key)) return answered;
    }
    return undefined;
  }
}
