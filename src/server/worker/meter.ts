import type { Refusal } from '../../table/refusal.ts';
import type { GateCalls } from './gate.ts';
import { REPORT_SHARE, shareOfDay, sum, type Usage } from './usage.ts';

/**
 * Adds up what one table uses, and charges it to the address that has sent the most since the last report. Charging
 * each its part would cost a hall more rows than its bets do, and nobody can cause much without being that address.
 */
export class Meter {
  private readonly gate: () => GateCalls;
  private readonly onSpent: (address: string, refusal: Refusal) => void;
  private readonly sent = new Map<string, number>();
  private usage: Usage = {};
  private payer: string | undefined;

  constructor(gate: () => GateCalls, onSpent: (address: string, refusal: Refusal) => void) {
    this.gate = gate;
    this.onSpent = onSpent;
  }

  add(usage: Usage, from?: string): void {
    if (from !== undefined) this.sent.set(from, (this.sent.get(from) ?? 0) + (usage.requests ?? 0));
    this.usage = sum(this.usage, usage);
    if (shareOfDay(this.usage) >= REPORT_SHARE) void this.report();
  }

  async report(): Promise<void> {
    const [busiest] = [...this.sent].sort(([, a], [, b]) => b - a);
    const { usage } = this;
    const payer = busiest?.[0] ?? this.payer;
    if (payer === undefined) return;
    this.payer = payer;
    this.usage = {};
    this.sent.clear();
    // A gate that does not answer lets nobody new in, and must not stop those who are playing.
    const refusal = await this.gate()
      .spend(payer, usage)
      .catch(() => undefined);
    if (refusal) this.onSpent(payer, refusal);
  }
}
