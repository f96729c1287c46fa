import type { Entry } from '../room/store.ts';

export type Appended = 'saved' | 'conflict';

export interface Append {
  readonly code: string;
  readonly entries: readonly Entry[];
}

interface Waiting extends Append {
  readonly resolve: (outcome: Appended) => void;
  readonly reject: (error: unknown) => void;
}

/** Saves a group in one transaction, and gives each append its own outcome. */
export type SaveGroup = (group: readonly Append[]) => Appended[] | Promise<Appended[]>;

/** Gathers the appends of every table, so that one flush to disk serves them all. */
export class GroupCommit {
  private readonly save: SaveGroup;
  private waiting: Waiting[] = [];
  private running: Promise<void> | undefined;

  constructor(save: SaveGroup) {
    this.save = save;
  }

  append(code: string, entries: readonly Entry[]): Promise<Appended> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ code, entries, resolve, reject });
      this.running ??= this.run();
    });
  }

  async idle(): Promise<void> {
    await this.running;
  }

  private async run(): Promise<void> {
    while (this.waiting.length > 0) {
      await new Promise(setImmediate);
      const group = this.waiting;
      this.waiting = [];
      try {
        const outcomes = await this.save(group);
        for (const [index, { resolve }] of group.entries()) resolve(outcomes[index] ?? 'conflict');
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    this.running = undefined;
  }
}
