import type { Entry } from '../../src/room/storage/store.ts';
import type { EventOf } from '../../src/table/events.ts';
import { demand } from './violation.ts';
import type { Order } from './witness.ts';

/** The model's own idea of whom each token stands for. Only the croupier's word takes a seat from a device. */
export class Holders {
  /** By token. */
  private readonly members = new Map<string, string>();
  private readonly asks = new Map<number, { spectator: string; player: string }>();

  get all(): ReadonlyMap<string, string> {
    return this.members;
  }

  memberOf(token = ''): string | undefined {
    return this.members.get(token);
  }

  grant(token: string, member: string): void {
    this.members.set(token, member);
  }

  revoke(member: string): void {
    for (const [token, holder] of this.members) if (holder === member) this.members.delete(token);
  }

  /** Takes the asks and the answers that an entry holds, with the order that caused it. */
  enter({ events, sender }: Entry, order: Order | undefined): void {
    const { command } = order ?? {};
    for (const event of events) {
      if (event.type === 'seat-asked') {
        const isMeant = command?.type === 'ask' && command.player === event.player && sender === event.spectator;
        demand(isMeant, () => `${event.spectator} did not ask for the seat of ${event.player}`);
        this.asks.set(event.ask, event);
      }
      if (event.type !== 'seat-given' && event.type !== 'declined') continue;
      const answer = event.type === 'declined' ? 'decline' : 'accept';
      demand(command?.type === answer && command.asks.includes(event.ask), () => `no croupier said "${answer}"`);
      if (event.type === 'seat-given') this.give(event);
      this.asks.delete(event.ask);
    }
  }

  private give({ ask, spectator, player }: EventOf<'seat-given'>): void {
    const asked = this.asks.get(ask);
    demand(asked?.spectator === spectator && asked.player === player, () => `${spectator} gets ${player} unasked`);
    this.revoke(player);
    for (const [token, holder] of this.members) if (holder === spectator) this.grant(token, player);
  }
}
