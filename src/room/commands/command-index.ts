/** A slot holds 20 bits of a command's hash, above 12 bits for its place in the page. An empty one is 0. */
const PLACE_BITS = 12;
const SLOTS = 2 ** PLACE_BITS;
const LOW = SLOTS - 1;
/** A quarter of the slots stay empty, so that a search soon meets one. */
const VERSIONS_PER_PAGE = 0.75 * SLOTS;

function mix(start: number, text: string): number {
  let hash = start ^ text.length;
  for (let index = 0; index < text.length; index += 1) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

export interface SavedIndex {
  readonly secret: string;
  readonly pages: readonly (readonly number[] | null)[];
}

/**
 * Where in a log a command may be, at under 6 bytes an entry whatever the length of the ids. It misses no command, and
 * now and then names an entry that holds another: only the entry can tell.
 */
export class CommandIndex {
  /** One hash table for each stretch of the log. None is ever resized. */
  private readonly pages: (Int32Array | undefined)[] = [];
  private readonly secret: string;
  private readonly seed: number;

  /** Without `secret`, a guest cannot choose ids that share a hash. */
  constructor(secret: string) {
    this.secret = secret;
    this.seed = mix(0, secret);
  }

  static restored({ secret, pages }: SavedIndex): CommandIndex {
    const index = new CommandIndex(secret);
    index.pages.push(...pages.map((page) => (page ? Int32Array.from(page) : undefined)));
    return index;
  }

  save(): SavedIndex {
    return { secret: this.secret, pages: Array.from(this.pages, (page) => (page ? Array.from(page) : null)) };
  }

  add(sender: string, id: string, version: number): void {
    const hash = this.hashOf(sender, id);
    const number = Math.floor(version / VERSIONS_PER_PAGE);
    const page = this.pages[number] ?? new Int32Array(SLOTS);
    this.pages[number] = page;
    let slot = hash & LOW;
    while (page[slot] !== 0) slot = (slot + 1) & LOW;
    page[slot] = (hash & ~LOW) | (1 + (version % VERSIONS_PER_PAGE));
  }

  versionsOf(sender: string, id: string): number[] {
    const hash = this.hashOf(sender, id);
    const versions: number[] = [];
    for (let number = 0; number < this.pages.length; number += 1) {
      const page = this.pages[number];
      for (let slot = hash & LOW, held = page?.[slot]; held; slot = (slot + 1) & LOW, held = page?.[slot]) {
        if (((held ^ hash) & ~LOW) === 0) versions.push(number * VERSIONS_PER_PAGE + (held & LOW) - 1);
      }
    }
    return versions;
  }

  private hashOf(sender: string, id: string): number {
    return mix(mix(this.seed, sender), id);
  }
}
