import { LiveTable } from '../../src/client/live-table.ts';
import type { Admitted } from '../../src/protocol/answers.ts';
import type { Viewer } from '../../src/protocol/feed/projection.ts';
import type { Screen } from '../../src/protocol/feed/screens.ts';
import { statusOf } from '../../src/protocol/statuses.ts';
import type { House } from '../../src/room/house.ts';
import type { Command } from '../../src/table/commands.ts';
import { isRefusal, type Refusal } from '../../src/table/refusal.ts';
import type { Table } from '../../src/table/state.ts';
import { Machine } from './machine.ts';
import type { Move } from './moves.ts';
import type { Network } from './network.ts';
import type { Surroundings } from './surroundings.ts';
import type { Arrival, Order } from './witness.ts';

export interface Role {
  readonly screen: Screen;
  readonly watching?: boolean;
  readonly move: Move;
  /** What they ask for with each join, and at a stand the token of the croupier who seats them. */
  readonly wishes?: () => Omit<Arrival, 'told'>;
  readonly seatedBy?: string;
}

/** Somebody with a device, on which a real `LiveTable` runs. */
export class Actor {
  readonly name: string;
  live: LiveTable | undefined;
  private readonly machine: Machine;
  private readonly world: Surroundings;
  private readonly network: Network;
  private readonly code: string;
  private readonly role: Role;
  private place: Admitted | undefined;
  /** The place that the open page holds. */
  private shownFor: Admitted | undefined;
  private lastShown: Table | undefined;
  private ordersGiven = 0;
  private visits = 0;

  constructor(name: string, role: Role, code: string, world: Surroundings, network: Network) {
    this.name = name;
    this.role = role;
    this.code = code;
    this.world = world;
    this.network = network;
    this.machine = new Machine(name, world);
  }

  get viewer(): Viewer {
    const member = this.shownFor && this.live?.memberOf(this.shownFor.token);
    return { screen: this.role.screen, members: member ? [member] : [] };
  }

  /** Asks for a place, with the same secret each time, until there is an answer. */
  async arrive(as: 'join' | 'watch'): Promise<void> {
    const visit = `${this.name}/${this.visits}`;
    const { arrivals } = this.world.witness;
    const arrival: Arrival = arrivals.get(visit) ?? this.role.wishes?.() ?? {};
    arrivals.set(visit, arrival);
    const body = { ...arrival, name: this.name, secret: visit };
    const ask = (house: House): Promise<object> => house[as](this.code, body, this.role.seatedBy);
    const answer = await this.network.request(this.machine, as, ask);
    if (!answer || (isRefusal(answer) && statusOf(answer) === 503)) {
      this.world.journal.count('screen: join sent again');
      this.machine.after(500, () => void this.arrive(as));
    } else if (isRefusal(answer)) {
      arrival.told = { refused: answer.code };
      this.openPage();
    } else {
      const { playerId, spectatorId, token } = answer as Record<string, string>;
      arrival.told = playerId ?? spectatorId;
      this.settleIn({ member: playerId ?? spectatorId, token });
    }
  }

  settleIn(place: Admitted): void {
    this.place = place;
    this.openPage();
  }

  /** One second of this person's evening. */
  tick(): void {
    const { faults, random } = this.world;
    // Not every browser says that it has woken.
    this.machine.tick(() => random(3) > 0 && this.live?.probe());
    if (!this.machine.awake || !this.live) return;
    if (faults.strikes('page reloaded', this.name)) this.openPage();
    if (random(5) >= 2) return;
    const delayMs = random(1_000);
    this.machine.after(delayMs, () => this.act());
    // A quick second tap, before the first is answered.
    if (random(5) === 0) this.machine.after(delayMs + random(60), () => this.act());
  }

  private act(): void {
    const { live, place, world } = this;
    if (!live?.table || !place || !world.faults.active) return;
    if (live.pending.length === 0 && live.memberOf(place.token) === null) {
      this.comeBack();
      return;
    }
    const command = this.role.move(live.table, place.member, world);
    if (command) this.give(command, live, live.table, place);
  }

  /** Whoever left sits down again under the same name, with a new secret. */
  private comeBack(): void {
    this.place = undefined;
    this.visits += 1;
    void this.arrive('join');
  }

  private give(command: Command, live: LiveTable, seen: Table, { member, token }: Admitted): void {
    const { witness, journal } = this.world;
    this.ordersGiven += 1;
    const id = this.lastId();
    const order: Order = { member, page: live, command, seen };
    witness.orders.set(id, order);
    journal.write(this.name, () => `gives ${id} ${JSON.stringify(command)} in draw ${seen.round}`);
    void live.send(command, token).then((refusal: Refusal | undefined) => {
      order.outcome = refusal ? { refused: refusal.code } : 'accepted';
      order.toldAtVersion = witness.savedAt.length;
      const told = refusal ? `refused, ${refusal.code}` : 'accepted';
      journal.count(`screen: ${told}`);
      journal.write(this.name, () => `is told ${id} ${told}`);
    });
  }

  private lastId(): string {
    return `${this.name}#${this.ordersGiven}`;
  }

  private openPage(): void {
    const { witness, journal } = this.world;
    for (const { id } of this.live?.pending ?? []) {
      (witness.orders.get(id) as Order).outcome = 'abandoned';
      journal.count('screen: abandoned');
    }
    this.live?.close();
    this.live = new LiveTable({
      dial: (events) => this.network.dial(this.machine, this.code, events),
      clock: this.machine,
      newId: () => this.lastId(),
      onChange: () => this.look(),
    });
    this.live.connect();
    const { screen, watching } = this.role;
    this.live.identify({ tokens: this.place ? [this.place.token] : [], screen, watching });
    this.shownFor = this.place;
  }

  private look(): void {
    const table = this.live?.table;
    if (!table || table === this.lastShown) return;
    this.lastShown = table;
    this.world.witness.shown.push({ name: this.name, screen: this.role.screen, member: this.viewer.members[0], table });
  }
}
