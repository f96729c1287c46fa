import { type Refusal, refuse } from '../../table/refusal.ts';
import type { Allowance } from './limits.ts';

interface Account {
  readonly spent: number;
  /** The draw in which `spent` was counted. Absent for somebody who has left, whom the draws give nothing back. */
  readonly draw?: number;
}

export interface SavedAllowances {
  readonly accounts: readonly [string, Account][];
  readonly draw: number;
  readonly leftBehind: number;
}

/** What each guest of one kind has spent of their allowance. */
export class Allowances {
  private readonly allowance: Allowance;
  private readonly parent: Allowances | undefined;
  /** Made on demand, since each batch of commands has its own. */
  private accounts: Map<string, Account> | undefined;
  private draw: number;
  /** What those who left had spent, and nobody has taken over yet. */
  private leftBehind: number;

  /** It reads through to a parent, and leaves it as it is. */
  constructor(allowance: Allowance, parent?: Allowances) {
    this.allowance = allowance;
    this.parent = parent;
    this.draw = parent?.draw ?? 0;
    this.leftBehind = parent?.leftBehind ?? 0;
  }

  save(): SavedAllowances {
    return { accounts: [...(this.accounts ?? [])], draw: this.draw, leftBehind: this.leftBehind };
  }

  restore({ accounts, draw, leftBehind }: SavedAllowances): void {
    this.accounts = new Map(accounts);
    this.draw = draw;
    this.leftBehind = leftBehind;
  }

  has(guest: string): boolean {
    return this.accountOf(guest)?.draw !== undefined;
  }

  unlessSpent(guest: string): Refusal | undefined {
    return this.spentBy(guest) < this.allowance.most ? undefined : refuse('too-many-commands');
  }

  /** The last entry may go past the allowance, and a stored log far past. The next draw gives as much either way. */
  spend(guest: string, bytes: number): void {
    this.set(guest, Math.min(this.spentBy(guest) + bytes, this.allowance.most), this.has(guest));
  }

  nextDraw(): void {
    this.draw += 1;
  }

  /**
   * A guest takes over what a leaver had spent, or a new name would renew the allowance. That never costs them what
   * one draw gives. Returns the bytes that are written off for it.
   */
  arrive(guest: string): number {
    if (this.has(guest)) return 0;
    const { most, perDraw } = this.allowance;
    const taken = Math.min(this.leftBehind, most);
    const spent = Math.max(this.spentBy(guest), Math.min(taken, most - perDraw));
    this.leftBehind -= taken;
    this.set(guest, spent, true);
    return Math.max(0, taken - spent);
  }

  leave(guest: string): void {
    if (!this.has(guest)) return;
    const spent = this.spentBy(guest);
    this.leftBehind += spent;
    this.set(guest, spent, false);
  }

  private spentBy(guest: string): number {
    const { spent = 0, draw = this.draw } = this.accountOf(guest) ?? {};
    return Math.max(0, spent - (this.draw - draw) * this.allowance.perDraw);
  }

  private set(guest: string, spent: number, isHere: boolean): void {
    this.accounts ??= new Map();
    this.accounts.set(guest, { spent, draw: isHere ? this.draw : undefined });
  }

  private accountOf(guest: string): Account | undefined {
    return this.accounts?.get(guest) ?? this.parent?.accountOf(guest);
  }
}
