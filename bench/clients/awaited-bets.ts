import type { Bet, OnSeen } from '../game.ts';

interface Awaited extends Bet {
  readonly seat: number;
  readonly total: number;
}

/** For systems that send totals: a bet is seen once its position holds it, and all that the player put there before. */
export class AwaitedBets {
  private readonly onSeen: OnSeen;
  private readonly totals = new Map<string, number>();
  private round = 0;
  private awaited: Awaited[] = [];

  constructor(onSeen: OnSeen) {
    this.onSeen = onSeen;
  }

  add(seat: number, bet: Bet): void {
    if (bet.round !== this.round) this.totals.clear();
    this.round = bet.round;
    const key = `${seat}:${bet.bet}`;
    const total = (this.totals.get(key) ?? 0) + bet.stake;
    this.totals.set(key, total);
    this.awaited.push({ ...bet, seat, total });
  }

  look(shownRound: number, shownOn: (seat: number, bet: string) => number | undefined): void {
    const isShown = ({ round, seat, bet, total }: Awaited): boolean =>
      round === shownRound && (shownOn(seat, bet) ?? 0) >= total;
    const shown = this.awaited.filter(isShown);
    this.awaited = this.awaited.filter((each) => each.round >= shownRound && !shown.includes(each));
    for (const { seat, bet } of shown) this.onSeen(seat, bet);
  }
}
