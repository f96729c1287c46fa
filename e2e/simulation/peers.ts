import type { Follower, Peers } from '../../src/room/feed/peers.ts';
import type { Machine } from './machine.ts';
import type { Surroundings } from './surroundings.ts';

const POLL_MS = 1_000;

/** Hints between servers, which get lost or come late, with each server's poll behind them. */
export class FaultyPeers {
  private readonly world: Surroundings;
  private readonly headOf: (code: string) => number;
  private readonly following = new Set<{ machine: Machine; code: string; follower: Follower }>();

  constructor(world: Surroundings, headOf: (code: string) => number) {
    this.world = world;
    this.headOf = headOf;
  }

  seenFrom(machine: Machine, server: string): Peers {
    return {
      tell: (code, update) => this.hint(machine, code, (follower) => follower.onUpdate(server, update)),
      follow: (code, follower) => {
        const following = { machine, code, follower };
        this.following.add(following);
        const poll = (): void => {
          if (!this.following.has(following)) return;
          machine.after(POLL_MS, poll);
          follower.onPoll();
          follower.onHead(this.headOf(code));
        };
        machine.after(POLL_MS, poll);
        return () => this.following.delete(following);
      },
    };
  }

  announce(writer: Machine, code: string): void {
    const head = this.headOf(code);
    this.hint(writer, code, (follower) => follower.onHead(head));
  }

  private hint(from: Machine, code: string, deliver: (follower: Follower) => void): void {
    const { faults, random } = this.world;
    for (const each of this.following) {
      if (each.machine.dead) this.following.delete(each);
      if (each.machine === from || each.code !== code || faults.strikes('message dropped', 'peers')) continue;
      const delayMs = faults.strikes('message delayed', 'peers') ? random(2_000) : 1 + random(20);
      each.machine.after(delayMs, () => this.following.has(each) && deliver(each.follower));
    }
  }
}
