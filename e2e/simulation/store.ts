import { MemoryStore } from '../../src/room/storage/memory-store.ts';
import type { Entry, Store } from '../../src/room/storage/store.ts';
import type { Machine } from './machine.ts';
import { FaultyPeers } from './peers.ts';
import type { Surroundings } from './surroundings.ts';

/** The one store that every server shares. Each use takes two steps, so a crash can fall before, between or after. */
export class FaultyStore {
  private readonly disk = new MemoryStore();
  private readonly world: Surroundings;
  /** The writes that have not reached the disk yet. */
  private readonly inFlight = new Map<() => void, Machine>();

  /** Only where several servers share the store. */
  readonly peers: FaultyPeers | undefined;

  constructor(world: Surroundings, shared: boolean) {
    this.world = world;
    this.peers = shared ? new FaultyPeers(world, (code) => this.logOf(code).length) : undefined;
  }

  logOf(code: string): readonly Entry[] {
    return this.disk.logs.get(code) ?? [];
  }

  /** The store as one server process reaches it. */
  seenFrom(machine: Machine): Store {
    return {
      append: (code, entries) => this.append(machine, code, entries),
      read: (code, afterVersion, enough) =>
        new Promise((resolve, reject) => {
          this.later(() => {
            if (machine.dead) return;
            if (this.world.faults.strikes('read failed', 'store')) return this.fail(machine, reject);
            void this.disk
              .read(code, afterVersion, enough)
              .then((entries) => this.reply(machine, () => resolve(entries)));
          });
        }),
      remove: (code) => this.disk.remove(code),
      close: () => this.disk.close(),
    };
  }

  isWritingFor(machine: Machine): boolean {
    return this.inFlight.size > 0 && [...this.inFlight.values()].includes(machine);
  }

  /** As with SQLite, the fate of a dead process's writes is sealed before another can start. */
  interrupt(crashed: Machine): void {
    for (const [write, machine] of this.inFlight) {
      if (machine !== crashed) continue;
      if (this.world.faults.strikes('write lost in a crash', 'store')) this.inFlight.delete(write);
      else {
        this.world.journal.count('fault: write saved in a crash');
        write();
      }
    }
  }

  private append(machine: Machine, code: string, entries: readonly Entry[]): Promise<'saved' | 'conflict'> {
    const { clock, faults, journal, witness } = this.world;
    return new Promise((resolve, reject) => {
      const write = (): void => {
        if (!this.inFlight.delete(write)) return;
        if (!machine.dead && faults.strikes('write failed', 'store')) {
          this.fail(machine, reject);
          return;
        }
        // Through JSON, as on a real disk.
        void this.disk.append(code, JSON.parse(JSON.stringify(entries))).then((outcome) => {
          for (const { version, id = '', events } of entries) {
            journal.write('store', () => `${outcome} v${version} ${id} ${JSON.stringify(events)}`);
          }
          if (outcome === 'saved')
            witness.saved.push(...entries.map(() => ({ at: clock.elapsed(), awakeMs: this.world.awakeMs })));
          if (outcome === 'saved') this.peers?.announce(machine, code);
          const lost = outcome === 'saved' && !machine.dead && faults.strikes('write saved, reply lost', 'store');
          if (lost) this.fail(machine, reject);
          else this.reply(machine, () => resolve(outcome));
        });
      };
      this.inFlight.set(write, machine);
      this.later(write);
    });
  }

  private fail(machine: Machine, reject: (error: Error) => void): void {
    this.reply(machine, () => reject(new Error('The simulated store failed.')));
  }

  private reply(machine: Machine, answer: () => void): void {
    this.later(() => machine.run(answer));
  }

  private later(step: () => void): void {
    const { clock, faults, random } = this.world;
    if (faults.strikes('store slow', 'store')) this.world.linger(random(2_500), step);
    else if (faults.strikes('store silent', 'store')) this.world.linger(random(16_000), step);
    else clock.after(1 + random(8), step);
  }
}
