import type { Cancel, Clock } from '../protocol/clock.ts';
import type { Channel, ClientFrame, ServerFrame, Update } from '../protocol/frames.ts';
import { type HealthCheck, type Obstacle, watchHealth } from './reachability.ts';

export interface ChannelEvents {
  onMessage(json: string): void;
  onClose(): void;
}

export interface Dial {
  /** Opens a channel. It never calls back before it has returned. */
  (events: ChannelEvents): Channel;
  /** Absent where there is no network in between. */
  readonly checkHealth?: HealthCheck;
  /** Set where each request is taken from an allowance. There is then no health check. */
  readonly isMetered?: boolean;
}

const HEARTBEAT_MS = 10_000;
const PONG_MS = 4_000;
/** Short, because after a screen lock the socket is likely dead and its owner is waiting. */
const WAKE_PONG_MS = 1_000;
/** Browsers hold back a page's sockets for seconds once many have failed, so health checks ask more often. */
const REDIALS_MS = [700, 2_000, 5_000, 10_000];
/** An outage then costs a forgotten tab few requests. A tap dials at once. */
const METERED_REDIALS_MS = [700, 1_500, 3_000, 5_000, 8_000, 15_000, 30_000, 60_000, 120_000, 600_000];
/** With no health check, the server counts as unreachable after this many dials. */
const FAILED_DIALS = 2;
/** The timeout grows with each silent attempt, so that a very slow network still gets through. */
const DIAL_TIMEOUTS_MS = [3_000, 5_000, 10_000];
/** How long sockets may fail while the server answers, before they count as blocked. */
const BLOCKED_MS = 2_000;
/** Longer where one has worked: after an outage, the browser itself may be holding them back. */
const BLOCKED_AGAIN_MS = 10_000;

function nthOrLast(delays: readonly number[], index: number): number {
  return delays[Math.min(index, delays.length - 1)] ?? 0;
}

/** Keeps one channel up. A channel counts as up from its first frame, and as dead when it falls silent. */
export class Connection {
  /** Why the channel is down, once that is clear. */
  obstacle: Obstacle | undefined;

  private readonly dial: Dial;
  private readonly clock: Clock;
  private readonly onFrame: (frame: ServerFrame | Update) => void;
  /** Called when the channel goes down, and when `obstacle` changes while it is. */
  private readonly onDown: () => void;
  private channel: Channel | undefined;
  private state: 'dialling' | 'up' | 'doubtful' | 'closed' = 'dialling';
  private silentDials = 0;
  private refusedDials = 0;
  private dialledAt = 0;
  /** The server answered just before this dial, so no later health check may interrupt it. */
  private isPromising = false;
  private hasBeenUp = false;
  private cancelPolling: Cancel | undefined;
  private cancelTimer: Cancel = () => {};

  constructor(dial: Dial, clock: Clock, onFrame: (frame: ServerFrame | Update) => void, onDown: () => void) {
    this.dial = dial;
    this.clock = clock;
    this.onFrame = onFrame;
    this.onDown = onDown;
  }

  get isUp(): boolean {
    return this.state === 'up' || this.state === 'doubtful';
  }

  /** Sends a frame that the server answers, so silence after it means a dead channel. */
  send(frame: ClientFrame, answerMs: number = PONG_MS): void {
    if (!this.isUp) return;
    if (this.state === 'up' || answerMs < PONG_MS) this.setTimer(answerMs, () => this.redial());
    this.state = 'doubtful';
    this.tell(frame);
  }

  /** Sends a frame that gets no answer, and may be lost. */
  tell(frame: ClientFrame): void {
    if (this.isUp) this.channel?.send(JSON.stringify(frame));
  }

  /** For when the page wakes or the network returns: iOS reports a dead socket as open. */
  probe(): void {
    if (this.isUp) this.send({ type: 'ping' }, WAKE_PONG_MS);
    else this.redial();
  }

  /** For when somebody is at the screen: it skips the wait for the next dial. */
  hurry(): void {
    if (!this.channel && this.refusedDials > 0 && this.clock.elapsed() - this.dialledAt >= PONG_MS) this.redial();
  }

  /** Also makes the first attempt. */
  redial(): void {
    if (this.state === 'closed') return;
    this.hangUp();
    this.dialledAt = this.clock.elapsed();
    this.isPromising = false;
    const channel: Channel = this.dial({
      onMessage: (json) => channel === this.channel && this.receive(json),
      onClose: () => channel === this.channel && this.redialSoon(),
    });
    this.channel = channel;
    this.setTimer(nthOrLast(DIAL_TIMEOUTS_MS, this.silentDials), () => {
      this.silentDials += 1;
      this.startPolling();
      if (this.dial.isMetered) this.redialSoon();
      else this.redial();
    });
  }

  close(): void {
    this.state = 'closed';
    this.stopPolling();
    this.hangUp();
  }

  private receive(json: string): void {
    const frame = JSON.parse(json) as ServerFrame | Update;
    this.state = 'up';
    this.hasBeenUp = true;
    this.obstacle = undefined;
    this.silentDials = 0;
    // A server that turns a socket away says why first.
    if (!('type' in frame) || frame.type !== 'refused') this.refusedDials = 0;
    this.stopPolling();
    this.setTimer(HEARTBEAT_MS, () => this.send({ type: this.dial.isMetered ? 'beat' : 'ping' }));
    this.onFrame(frame);
  }

  private redialSoon(): void {
    const { isUp, dial } = this;
    this.hangUp();
    this.startPolling();
    this.setTimer(nthOrLast(dial.isMetered ? METERED_REDIALS_MS : REDIALS_MS, this.refusedDials), () => this.redial());
    if (dial.checkHealth || dial.isMetered) this.refusedDials += 1;
    if (dial.isMetered && !isUp && this.refusedDials >= FAILED_DIALS) this.noteObstacle('unreachable');
  }

  private startPolling(): void {
    if (!this.dial.checkHealth) return;
    this.cancelPolling ??= watchHealth(this.dial.checkHealth, this.clock, {
      patienceMs: this.hasBeenUp ? BLOCKED_AGAIN_MS : BLOCKED_MS,
      onAnswer: (dialMs) => {
        if (this.channel && (this.isPromising || this.clock.elapsed() - this.dialledAt < dialMs)) return;
        this.redial();
        this.isPromising = true;
      },
      onObstacle: (obstacle) => this.noteObstacle(obstacle),
    });
  }

  private noteObstacle(obstacle: Obstacle | undefined): void {
    if (obstacle === this.obstacle) return;
    this.obstacle = obstacle;
    this.onDown();
  }

  private stopPolling(): void {
    this.cancelPolling?.();
    this.cancelPolling = undefined;
  }

  /** It does not wait for the channel to confirm: a dead one never would. */
  private hangUp(): void {
    const { channel, isUp } = this;
    this.channel = undefined;
    this.cancelTimer();
    channel?.close();
    if (!isUp) return;
    this.state = 'dialling';
    this.startPolling();
    this.onDown();
  }

  private setTimer(delayMs: number, callback: () => void): void {
    this.cancelTimer();
    this.cancelTimer = this.clock.after(delayMs, callback);
  }
}
