import { LiveTable } from '../../src/client/live-table.ts';
import type { Admitted } from '../../src/protocol/answers.ts';
import type { ScreenKind } from '../../src/protocol/frames.ts';
import { statusOf } from '../../src/protocol/statuses.ts';
import type { Viewer } from '../../src/protocol/views/screens.ts';
import type { House } from '../../src/room/house.ts';
import type { Command } from '../../src/table/commands.ts';
import { betsAreOpen, playerOf } from '../../src/table/queries.ts';
import { isRefusal, type Refusal } from '../../src/table/refusal.ts';
import { playTime, TRANSIT_MS } from '../../src/table/ritual/timing.ts';
import { Machine } from './machine.ts';
import { anyBet, type Move } from './moves.ts';
import { anyLink, type Network } from './network.ts';
import type { Surroundings } from './surroundings.ts';
import type { Arrival, Order, Sight } from './witness.ts';

export interface Role {
  /** The name that they type, if it is not their device's. */
  readonly person?: string;
  readonly screen: ScreenKind;
  readonly watching?: boolean;
  readonly move: Move;
  /** What they ask for with each join, and at a stand the token of the croupier who seats them. */
  readonly wishes?: () => Pick<Arrival, 'table' | 'chips'>;
  readonly seatedBy?: string;
}

/** A device on which a real `LiveTable` runs, and its owner. */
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
  private lastShown: Sight | undefined;
  private ordersGiven = 0;
  private visits = 0;
  private arriving = false;
  /** The seat to ask for, once the page shows the table. */
  private asksFor: string | undefined;

  constructor(name: string, role: Role, code: string, world: Surroundings, network: Network) {
    this.name = name;
    this.role = role;
    this.code = code;
    this.world = world;
    this.network = network;
    this.machine = new Machine(name, world);
    this.machine.link = anyLink(world.random);
  }

  get viewer(): Viewer {
    const member = this.shownFor && this.live?.memberOf(this.shownFor.token);
    return { screen: this.role.screen, members: member ? [member] : [] };
  }

  /** Asks for a place with a new secret. Whoever finds their name taken watches, and asks for that seat. */
  async arrive(as: 'join' | 'watch', asksFor?: string): Promise<void> {
    const { witness } = this.world;
    const { person = this.name, wishes, seatedBy } = this.role;
    const secret = `${this.name}/${this.visits++}`;
    const invited = as === 'join' && seatedBy !== undefined;
    const holding = asksFor || invited ? undefined : this.place?.token;
    const wished = as === 'join' ? wishes?.() : undefined;
    const arrival: Arrival = { ...wished, invited, holding, sentAtVersion: witness.saved.length };
    witness.arrivals.set(secret, arrival);
    this.arriving = true;
    const answer = await this.insist(as, { ...wished, holding, name: asksFor ? '' : person, secret });
    this.arriving = false;
    arrival.toldAtVersion = witness.saved.length;
    if (isRefusal(answer)) {
      arrival.told = { refused: answer.code };
      this.world.journal.count(`join: refused, ${answer.code}`);
      if (answer.seat) await this.arrive('watch', answer.seat.player);
      else if (!this.live) this.openPage();
      return;
    }
    const { playerId, spectatorId, token } = answer as Record<string, string>;
    arrival.told = playerId ?? spectatorId;
    this.settleIn({ member: arrival.told, token });
    this.asksFor = asksFor;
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
    const leftMs = this.countdownMs();
    if (leftMs > 0 && leftMs <= 1_000) this.machine.after(leftMs - 1 - random(100), () => this.betAtLastMoment());
    if (random(5) >= 2) return;
    const delayMs = random(1_000);
    this.machine.after(delayMs, () => this.act());
    // A quick second tap, before the first is answered.
    if (random(5) === 0) this.machine.after(delayMs + random(60), () => this.act());
  }

  /** Sends the same request until there is an answer. */
  private async insist(as: 'join' | 'watch', body: object): Promise<object> {
    const { code, machine, role } = this;
    const ask = (house: House): Promise<object> =>
      as === 'join' ? house.join(code, body, role.seatedBy) : house.watch(code, body);
    for (;;) {
      const answer = await this.network.request(machine, as, ask);
      if (answer && !(isRefusal(answer) && statusOf(answer) === 503)) return answer;
      this.world.journal.count('screen: join sent again');
      await new Promise<void>((resolve) => machine.after(500, resolve));
    }
  }

  private act(): void {
    const { live, place, world, role } = this;
    if (!live?.view || this.arriving || !world.faults.active) return;
    const member = place ? live.memberOf(place.token) : null;
    if (member !== null) {
      const command = role.move(live.view, live.own[member ?? place.member], world);
      if (command) this.give(command);
    } else if (live.pending.length === 0 && world.random(2) === 0) {
      void this.arrive(role.seatedBy || world.random(6) > 0 ? 'join' : 'watch');
    }
  }

  /** What the page's countdown shows, on its own clock. */
  private countdownMs(): number {
    const { view: table, online } = this.live ?? {};
    const deadline = table && online && betsAreOpen(table) && !table.paused ? table.deadline : null;
    return deadline === null ? 0 : deadline - TRANSIT_MS - playTime(table, this.live.now());
  }

  private betAtLastMoment(): void {
    const table = this.live?.view;
    const isSeated = table && playerOf(table, this.viewer.members[0]);
    if (isSeated && this.world.faults.active) this.give(anyBet(table.round, this.world.random));
  }

  private give(command: Command): void {
    const { live, world } = this;
    const { witness, journal } = world;
    const { token } = this.place;
    this.ordersGiven += 1;
    const id = this.lastId();
    const order: Order = { token, page: live, command, seen: live.view };
    const [givenAt, countdownMs] = [world.clock.elapsed(), this.countdownMs()];
    witness.orders.set(id, order);
    journal.write(this.name, () => `gives ${id} ${JSON.stringify(command)} in draw ${order.seen?.round}`);
    void live.send(command, token).then((refusal: Refusal | undefined) => {
      order.outcome = refusal ? { refused: refusal.code } : 'accepted';
      order.toldAtVersion = witness.saved.length;
      if (command.type === 'bet' && world.isCalmSince(givenAt)) order.countdownMs = countdownMs;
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
      screen: this.role.screen,
      dial: (events) => this.network.dial(this.machine, this.code, events),
      clock: this.machine,
      newId: () => this.lastId(),
      onChange: () => this.look(),
    });
    this.live.connect();
    const { watching } = this.role;
    this.live.identify({ tokens: this.place ? [this.place.token] : [], watching });
    this.shownFor = this.place;
  }

  private look(): void {
    const { view, own: owns = {} } = this.live ?? {};
    const [own] = Object.values(owns);
    if (!view || (view === this.lastShown?.view && own === this.lastShown.own)) return;
    this.lastShown = { name: this.name, screen: this.role.screen, view, own };
    this.world.witness.shown.push(this.lastShown);
    if (own) this.world.witness.shown.push({ name: `${this.name}'s rack`, screen: 'rack', view, own });
    const player = this.asksFor;
    this.asksFor = undefined;
    if (player) this.give({ type: 'ask', player });
  }
}
