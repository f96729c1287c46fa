// One player's night without events, which is what makes millions of draws affordable.
// simulation.test.ts holds it to the real table, chip for chip.

import type { Wager } from '../../rules/settlement.ts';
import { halfOf, settle } from '../../rules/settlement.ts';
import type { Random } from '../../table/context.ts';
import { canBet, hasAutoAdvance, totalOf } from '../../table/queries.ts';
import { highestStake, type Settings } from '../../table/settings.ts';
import type { Player, Table } from '../../table/state.ts';
import type { Strategy } from './styles.ts';

export class SimulatedPlayer implements Player {
  readonly id = '';
  readonly name = '';
  readonly bot = null;
  readonly ready = false;
  readonly leaving = false;
  readonly placings = [];
  readonly table = 1;
  readonly seat: number;
  readonly strategy: Strategy;
  chips: number;
  advanced = 0;
  autoAdvances = 0;
  previous: readonly Wager[] = [];
  previousNet = 0;
  /** The first draw, counted from 0, of those that the player has sat out up to now. */
  outSince: number | null = null;
  private blocked: Wager[] = [];
  /** Only its settings are read. */
  private readonly night: Table;

  constructor(table: Table, seat: number, strategy: Strategy) {
    this.night = table;
    this.seat = seat;
    this.strategy = strategy;
    this.chips = table.settings.chips;
  }

  /** As a draw opens: takes an advance if one is due, then places new stakes and returns them. */
  bet(draw: number, settings: Settings, random: Random): readonly Wager[] {
    const { night } = this;
    if (!canBet(night, this)) {
      if (!hasAutoAdvance(night, this)) {
        this.outSince ??= draw;
        return [];
      }
      this.chips += settings.chips;
      this.advanced += settings.chips;
      this.autoAdvances += 1;
    }
    this.outSince = null;
    const wished = this.strategy.stakes(this, settings, random);
    const stakes = this.blocked.length === 0 ? wished : wished.filter((stake) => this.fitsBesideBlocked(stake));
    this.chips -= totalOf(stakes);
    return stakes;
  }

  /** Settles the stakes that an earlier zero blocked, and the new ones. */
  collect(number: number, stakes: readonly Wager[]): void {
    if (this.blocked.length > 0) for (const wager of this.blocked.splice(0)) this.resolve(number, wager);
    if (stakes.length === 0) return;
    this.previous = stakes;
    this.previousNet = 0;
    for (const stake of stakes) this.previousNet += this.resolve(number, stake);
  }

  /** Leaves out the stakes that `bet` has just returned. */
  score(): number {
    return this.chips + totalOf(this.blocked) - this.advanced;
  }

  /** The end of the game halves what is still blocked. */
  cashOut(): void {
    for (const { stake } of this.blocked.splice(0)) this.chips += halfOf(stake);
  }

  /** A blocked stake counts towards the maximum on its position. */
  private fitsBesideBlocked({ bet, stake }: Wager): boolean {
    const there = totalOf(this.blocked.filter((wager) => wager.bet === bet));
    return stake + there <= highestStake(this.night.settings.maxStake);
  }

  /** Returns what the wager won or lost. A blocked one has done neither yet. */
  private resolve(number: number, wager: Wager): number {
    const { outcome, returned } = settle(number, wager, this.night.settings.rules);
    this.chips += returned;
    if (outcome !== 'blocked') return returned - wager.stake;
    if (this.strategy.choice === 'half') this.chips += halfOf(wager.stake);
    else this.blocked.push({ bet: wager.bet, stake: wager.stake, blocked: true });
    return 0;
  }
}
