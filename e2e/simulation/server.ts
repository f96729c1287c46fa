import { House } from '../../src/room/house.ts';
import { plainTokens } from '../../src/room/testing/test-house.ts';
import { Machine } from './machine.ts';
import type { FaultyStore } from './store.ts';
import type { Surroundings } from './surroundings.ts';

/** A server from its start to its death. */
export interface ServerProcess {
  readonly machine: Machine;
  readonly house: House;
  /** What tells each of its open sockets that it is gone. */
  readonly resets: Set<() => void>;
}

/** A real `House` that dies and starts again. */
export class Server {
  process: ServerProcess;
  private readonly name: string;
  private readonly world: Surroundings;
  private readonly store: FaultyStore;
  private tokensMade = 0;

  constructor(name: string, world: Surroundings, store: FaultyStore) {
    this.name = name;
    this.world = world;
    this.store = store;
    this.process = this.start();
  }

  /** Called between any two steps of the world. */
  riskRestart(): void {
    const { process } = this;
    const { faults } = this.world;
    if (process.machine.dead) return;
    const crash = this.store.isWritingFor(process.machine) ? 'server crashed in a write' : 'server crashed';
    if (faults.strikes(crash, this.name)) this.kill(process);
    else if (process.machine.awake && faults.strikes('server stopped cleanly', this.name)) {
      void process.house.close().then(() => process.machine.after(0, () => this.kill(process)));
    }
  }

  private kill({ machine, resets }: ServerProcess): void {
    const { random } = this.world;
    machine.dead = true;
    this.store.interrupt(machine);
    // A power cut tells nobody.
    if (random(3) > 0) for (const reset of resets) reset();
    this.world.linger(1 + random(random(4) === 0 ? 10_000 : 1_000), () => {
      this.process = this.start();
    });
  }

  private start(): ServerProcess {
    const { random, journal, witness, drawNumber } = this.world;
    journal.write(this.name, () => 'starts');
    const machine = new Machine(this.name, this.world);
    const house = new House({
      store: this.store.seenFrom(machine),
      peers: this.store.peers?.seenFrom(machine, this.name),
      clock: machine,
      random: (below) => (below === 37 ? drawNumber() : random(below)),
      tokens: { ...plainTokens, create: () => `${this.name}-token-${++this.tokensMade}` },
      report: (problem, error) => {
        if (problem !== 'Storage failed') witness.errors.push(`${problem}: ${error}`);
      },
    });
    return { machine, house, resets: new Set() };
  }
}
