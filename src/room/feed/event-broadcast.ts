// The first socket protocol, which programs get: every event, to everybody.

import type { Cancel } from '../../protocol/clock.ts';
import type { Channel, ServerFrame } from '../../protocol/frames.ts';
import type { Change } from '../../table/events.ts';
import { publicChange } from '../../table/view.ts';
import type { FeedSource } from './feed.ts';
import { SpectatorOutbox } from './spectator-outbox.ts';

/** Changes are gathered for this long, so that one write to each socket carries several. */
export const BATCH_MS = 40;

export class EventBroadcast {
  private readonly source: FeedSource;
  /** Whether each is a spectator's. */
  private readonly channels = new Map<Channel, boolean>();
  private readonly spectators: SpectatorOutbox;
  private readonly changes: Change[] = [];
  /** The status as last sent, so that it is only sent again when it differs. */
  private statusTold = '';
  private statusDue = false;
  private cancelFlush: Cancel | undefined;

  constructor(source: FeedSource) {
    this.source = source;
    this.spectators = new SpectatorOutbox(source.clock);
  }

  follow(channel: Channel, isSpectator: boolean): void {
    const wasSpectator = this.channels.get(channel);
    if (wasSpectator === undefined) this.statusTold = '';
    // A spectator who takes a seat first gets the queued changes, or newer ones would overtake them.
    if (wasSpectator && !isSpectator) this.spectators.finish();
    this.channels.set(channel, isSpectator);
  }

  unfollow(channel: Channel): void {
    this.channels.delete(channel);
  }

  publish(changes: readonly Change[], urgent: boolean): void {
    if (this.channels.size === 0) return;
    for (const change of changes) this.changes.push(publicChange(change));
    if (urgent) {
      this.cancelFlush?.();
      this.cancelFlush = undefined;
    }
    this.flushWithin(urgent ? 0 : BATCH_MS);
  }

  noteStatus(): void {
    this.statusDue = true;
    if (this.channels.size > 0) this.flushWithin(BATCH_MS);
  }

  close(): void {
    this.flush();
    this.spectators.finish();
    this.channels.clear();
  }

  private flushWithin(delayMs: number): void {
    this.cancelFlush ??= this.source.clock.after(delayMs, () => this.flush());
  }

  private flush(): void {
    this.cancelFlush?.();
    this.cancelFlush = undefined;
    const changes = this.changes.splice(0);
    if (changes.length > 0) this.broadcast({ type: 'changes', now: this.source.tableTime(), changes });
    if (!this.statusDue) return;
    this.statusDue = false;
    const status = this.source.status();
    const told = JSON.stringify(status);
    if (told !== this.statusTold) this.broadcast({ type: 'status', ...status });
    this.statusTold = told;
  }

  private broadcast(frame: ServerFrame): void {
    const json = JSON.stringify(frame);
    const later: Channel[] = [];
    this.channels.forEach((isSpectator, channel) => {
      if (isSpectator) later.push(channel);
      else channel.send(json);
    });
    this.spectators.tell(json, later);
  }
}
