// Sends a screen's commands until each is answered. The server's side is room/commands/run-command.ts.
import type { Cancel, Clock } from '../protocol/clock.ts';
import type { ClientFrame } from '../protocol/frames.ts';
import type { Seen } from '../protocol/seen.ts';
import type { Command } from '../table/commands.ts';
import type { Refusal } from '../table/refusal.ts';

export interface Given {
  readonly id: string;
  readonly command: Command;
  readonly token: string;
  /** The draw during which it was given. */
  readonly round: number;
  readonly restarts: number;
}

/** A command whose effect is not in the screen's table yet. */
export interface Pending extends Given {
  readonly settle: (refusal?: Refusal) => void;
}

const RESEND_MS = 1_000;

export class CommandOutbox {
  pending: readonly Pending[] = [];

  private readonly clock: Clock;
  private readonly sendFrame: (frame: ClientFrame) => void;
  private cancelResend: Cancel | undefined;

  constructor(clock: Clock, sendFrame: (frame: ClientFrame) => void) {
    this.clock = clock;
    this.sendFrame = sendFrame;
  }

  add(pending: Pending): void {
    const before = this.pending.at(-1);
    this.pending = [...this.pending, pending];
    // While earlier commands wait to be sent again, this one waits behind them.
    if (!this.cancelResend) this.transmit(pending, before, { restarts: pending.restarts });
  }

  /** For commands of which an earlier page may have sent a copy. */
  restore(restored: readonly Pending[]): void {
    this.pending = [...this.pending, ...restored];
    this.resend();
  }

  accepted(ids: readonly string[]): void {
    this.settle(({ id }) => ids.includes(id));
  }

  /** Settles the command with its refusal, unless that is temporary. Answers whether the refusal is final. */
  refused(id: string | null, status: number, error: Refusal): boolean {
    // A refusal may rest on that of an earlier command, which could yet be accepted if its own answer was lost.
    const isEarly = this.pending.findIndex((pending) => pending.id === id) > 0;
    if (status === 503 || status === 429 || isEarly) {
      this.cancelResend ??= this.clock.after(RESEND_MS * (error.retryAfter ?? 1), () => this.resend());
      return false;
    }
    this.settle((pending) => pending.id === id, error);
    return true;
  }

  resend(): void {
    this.cancelResend?.();
    this.cancelResend = undefined;
    let before: Pending | undefined;
    for (const pending of this.pending) {
      const { command, round, restarts } = pending;
      // A bet names its draw. A croupier's step does not, and must not land in a later one. Only the table can
      // refuse it, since an earlier copy may have applied.
      this.transmit(pending, before, { restarts, again: true, ...(!('round' in command) && { round }) });
      before = pending;
    }
  }

  close(): void {
    this.cancelResend?.();
  }

  /** Commands do not wait for each other's answers, so each names the one that the table must take first. */
  private transmit({ command, id, token }: Pending, before: Pending | undefined, seen: Seen): void {
    const after = before && { id: before.id, ...(before.token !== token && { token: before.token }) };
    this.sendFrame({ ...command, id, token, seen: { ...seen, after } });
  }

  private settle(isOver: (pending: Pending) => boolean, refusal?: Refusal): void {
    const over = this.pending.filter(isOver);
    if (over.length === 0) return;
    this.pending = this.pending.filter((pending) => !over.includes(pending));
    for (const { settle } of over) settle(refusal);
  }
}
