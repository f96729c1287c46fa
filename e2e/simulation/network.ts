import type { ChannelEvents } from '../../src/client/connection.ts';
import type { Channel } from '../../src/protocol/frames.ts';
import { Session } from '../../src/room/feed/session.ts';
import type { House } from '../../src/room/house.ts';
import type { Random } from '../../src/table/context.ts';
import { pick } from '../../src/table/random.ts';
import type { Machine } from './machine.ts';
import type { Server } from './server.ts';
import type { Surroundings } from './surroundings.ts';

const REQUEST_TIMEOUT_MS = 4_000;
/** The real server drops a silent socket after one or two of these. */
const SWEEP_MS = 15_000;

const JITTER_MS = 40;
/** With the jitter, 1.5 s there and back. */
const SLOWEST_MS = 1_500 - 2 * JITTER_MS;

export function anyLink(random: Random): Machine['link'] {
  const totalMs = pick([0, 0, 0, random(SLOWEST_MS), SLOWEST_MS], random);
  const upMs = random(totalMs + 1);
  return { upMs, downMs: totalMs - upMs };
}

/** One direction of a connection. As with TCP, a late message holds up those behind it. */
class Pipe {
  /** Everything sent from now on vanishes, and the sender is not told. */
  silent = false;
  readonly name: string;
  private readonly world: Surroundings;
  private readonly to: Machine;
  private readonly linkMs: number;
  private freeAt = 0;

  constructor(world: Surroundings, from: Machine, to: Machine) {
    this.world = world;
    this.to = to;
    this.linkMs = from.link.upMs + to.link.downMs;
    this.name = `${from.name} > ${to.name}`;
  }

  /** Returns false if the message was dropped. `echoMs` is how long after it a repeat may arrive. */
  carry(text: string, deliver: () => void, echoMs = 0): boolean {
    const { faults, random, journal } = this.world;
    if (this.silent) return true;
    if (faults.strikes('message dropped', this.name, text)) return false;
    const receive = (): void => {
      journal.write(this.name, () => summaryOf(text));
      deliver();
    };
    const delayed = faults.strikes('message delayed', this.name, text);
    const travelMs = this.signal(receive, delayed ? random(pick([1_000, 6_000, 14_000], random)) : 0);
    if (delayed) this.world.linger(travelMs, () => {});
    // A command or a request can be sent twice. Within one socket, TCP repeats nothing that the server says.
    if (echoMs > 0 && faults.strikes('message repeated', this.name, text)) {
      this.world.linger(travelMs + random(echoMs), () => this.to.run(receive));
    }
    return true;
  }

  /** For opening and closing. Returns how long it travels. */
  signal(deliver: () => void, extraMs = 0): number {
    const { clock, random } = this.world;
    this.freeAt = Math.max(this.freeAt, clock.elapsed() + this.linkMs + 1 + random(JITTER_MS) + extraMs);
    const travelMs = this.freeAt - clock.elapsed();
    if (!this.silent) clock.after(travelMs, () => this.to.run(deliver));
    return travelMs;
  }
}

/** Tables and events are in the trace already, where they are saved. */
function summaryOf(text: string): string {
  // A request travels as its name alone.
  if (!text.startsWith('{')) return text;
  const { type, now, accepted = [] } = JSON.parse(text);
  return type ? text : `update ${[now, ...accepted].join(' ')}`;
}

/** Sockets and requests from any device to any of the servers. */
export class Network {
  private readonly world: Surroundings;
  private readonly servers: readonly Server[];

  constructor(world: Surroundings, servers: readonly Server[]) {
    this.world = world;
    this.servers = servers;
  }

  /** Resolves with `undefined` if no answer comes in time. The request may still arrive after that. */
  request<Answer>(device: Machine, text: string, ask: (house: House) => Promise<Answer>): Promise<Answer | undefined> {
    const { machine, house } = pick(this.servers, this.world.random).process;
    return new Promise((resolve) => {
      device.after(REQUEST_TIMEOUT_MS, () => resolve(undefined));
      const reply = (answer: Answer): boolean =>
        new Pipe(this.world, machine, device).carry(JSON.stringify(answer), () => resolve(answer));
      new Pipe(this.world, device, machine).carry(text, () => void ask(house).then(reply), 5_000);
    });
  }

  dial(device: Machine, code: string, events: ChannelEvents): Channel {
    const { world } = this;
    const { faults, random, journal } = world;
    const { machine, house, resets } = pick(this.servers, random).process;
    const up = new Pipe(world, device, machine);
    const down = new Pipe(world, machine, device);
    let session: Session | undefined;

    function tellDevice(): void {
      down.signal(() => {
        journal.write(down.name, () => 'closed');
        events.onClose();
      });
    }
    function endSession(): void {
      session?.end();
      session = undefined;
      resets.delete(tellDevice);
    }
    function breakAfter(delayMs: number): void {
      world.linger(delayMs, () => {
        tellDevice();
        up.silent = true;
        down.silent = true;
        machine.run(endSession);
      });
    }
    function send(pipe: Pipe, json: string, deliver: () => void, echoMs?: number): void {
      if (!up.silent && !down.silent && faults.strikes('socket half open', pipe.name)) {
        pipe.silent = true;
        if (random(2) === 0) (pipe === up ? down : up).silent = true;
        breakAfter(SWEEP_MS + random(SWEEP_MS));
      }
      if (pipe.carry(json, deliver, echoMs)) return;
      // TCP leaves no gap in a socket that goes on living. Letting later commands through for a while is harsher.
      down.silent ||= pipe === down;
      breakAfter(random(3_000));
    }

    journal.write(up.name, () => 'dials');
    if (machine.dead && random(2) === 0) tellDevice();
    up.signal(() => {
      resets.add(tellDevice);
      const channel: Channel = {
        send: (json) => send(down, json, () => events.onMessage(json)),
        close: () => {
          tellDevice();
          machine.after(random(80), endSession);
        },
      };
      session = new Session(house, code, channel, { feed: true });
    });
    return {
      send: (json) => send(up, json, () => session?.receive(json), 3_000),
      // What was sent before still arrives, however late.
      close: () => void up.signal(endSession),
    };
  }
}
