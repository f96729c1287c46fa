import type { Wager } from '../../src/rules/settlement.ts';
import type { EventOf, TableEvent } from '../../src/table/events.ts';
import type { PlacedWager } from '../../src/table/state.ts';
import { payout } from './payouts.ts';
import type { Statement } from './statements.ts';

/** A promise of the product that a run has broken. */
export class Violation extends Error {}

export function demand(holds: boolean, otherwise: () => string): asserts holds {
  if (!holds) throw new Violation(otherwise());
}

interface Account {
  readonly id: string;
  readonly bot: boolean;
  chips: number;
  advanced: number;
  gone: boolean;
  placings: (readonly Wager[])[];
  previous: readonly Wager[];
}

/** The model's accounts. It takes causes from the log, and works out every payment and refund by itself. */
export class Books {
  restarts = 0;
  round = 0;
  history: number[] = [];
  bets: PlacedWager[] = [];
  bank = 0;
  handedOut = 0;
  private readonly accounts = new Map<string, Account>();
  private rules = '';
  private startingChips = 0;
  private stage: 'open' | 'closed' | 'over' = 'over';
  private ball: number | null = null;
  /** What a correction has to undo. */
  private lastDraw: { bets: PlacedWager[]; bank: number; paid: [Account, number][] } | undefined;

  get statement(): Statement {
    const { restarts, round, bank, handedOut } = this;
    const hands = [...this.accounts.values()].map(({ id, chips, gone }) => ({ id, chips, gone }));
    const [history, bets] = [[...this.history], this.bets.map((bet) => ({ ...bet }))];
    return { restarts, round, history, bets, bank, handedOut, hands, ball: this.stage === 'closed' ? this.ball : null };
  }

  accountOf(id: string): Account {
    const account = this.accounts.get(id);
    demand(account !== undefined, () => `${id} has no seat`);
    return account;
  }

  enter(event: TableEvent): void {
    switch (event.type) {
      case 'created':
        this.rules = event.settings.rules;
        this.startingChips = event.settings.chips;
        break;
      case 'joined': {
        const { player: id, bot } = event;
        demand(!this.accounts.has(id), () => `${id} is seated twice`);
        this.accounts.set(id, { id, bot: !!bot, chips: 0, advanced: 0, gone: false, placings: [], previous: [] });
        this.handOut(this.accountOf(id), this.startingChips);
        break;
      }
      case 'left':
        this.accountOf(event.player).gone = true;
        break;
      case 'returned':
        this.accountOf(event.player).gone = false;
        break;
      case 'repaid':
        this.accountOf(event.player).advanced -= event.chips;
        this.handOut(this.accountOf(event.player), -event.chips);
        break;
      case 'advanced':
        this.accountOf(event.player).advanced += event.chips;
        this.handOut(this.accountOf(event.player), event.chips);
        break;
      case 'opened':
        demand(this.stage === 'over', () => 'a draw opens before the last one is over');
        this.round = event.round;
        this.stage = 'open';
        this.lastDraw = undefined;
        break;
      case 'placed':
        demand(this.stage === 'open', () => 'a stake is placed while bets are closed');
        this.accountOf(event.player).placings.push(event.stakes);
        this.stake(event.player, event.stakes, 1);
        break;
      case 'withdrawn':
        demand(this.ball === null, () => 'a stake is taken back once the number is known');
        this.stake(event.player, this.accountOf(event.player).placings.splice(-event.placings).flat(), -1);
        break;
      case 'closed':
        demand(this.stage === 'open', () => 'a draw is closed twice');
        this.stage = 'closed';
        this.ball = event.number;
        break;
      case 'settled':
        this.payOut(event.number);
        break;
      case 'halved':
        this.halve(event);
        break;
      case 'reverted':
        this.takeBackLastDraw();
        break;
      case 'voided':
      case 'finished':
        demand(this.ball === null, () => `a draw that has its number is ${event.type}`);
        this.stage = 'over';
        break;
      case 'restarted':
        this.restart(event.rematch);
        break;
    }
  }

  private handOut(account: Account, chips: number): void {
    account.chips += chips;
    this.handedOut += chips;
  }

  private stake(player: string, stakes: readonly Wager[], sign: 1 | -1): void {
    const account = this.accountOf(player);
    for (const { bet, stake } of stakes) {
      account.chips -= sign * stake;
      this.lay({ player, bet, stake: sign * stake, blocked: false });
    }
    demand(account.chips >= 0, () => `${player} stakes more than they have`);
  }

  private lay(added: PlacedWager): void {
    const { player, bet, blocked } = added;
    const row = this.bets.find((each) => each.player === player && each.bet === bet && each.blocked === blocked);
    const stake = added.stake + (row?.stake ?? 0);
    this.bets = [...this.bets.filter((each) => each !== row), ...(stake === 0 ? [] : [{ ...added, stake }])];
  }

  private payOut(number: number): void {
    demand(this.stage === 'closed', () => 'a draw is settled twice, or before its close');
    demand((this.ball ?? number) === number, () => `one draw has two numbers, ${this.ball} and ${number}`);
    const { bets, bank } = this;
    this.lastDraw = { bets, bank, paid: [] };
    this.bets = [];
    for (const row of bets) {
      const returned = payout(row, number, this.rules);
      if (returned === 'blocked') this.lay({ ...row, blocked: true });
      else this.pay(row, returned);
    }
    for (const account of this.accounts.values()) {
      const fresh = bets.filter(({ player, blocked }) => player === account.id && !blocked);
      if (fresh.length > 0) account.previous = fresh;
      account.placings = [];
    }
    this.history.push(number);
    this.stage = 'over';
    this.ball = null;
  }

  private pay({ player, stake }: PlacedWager, returned: number): void {
    const account = this.accountOf(player);
    account.chips += returned;
    this.bank += stake - returned;
    this.lastDraw?.paid.push([account, returned]);
  }

  private halve({ player, bet }: EventOf<'halved'>): void {
    const row = this.bets.find((each) => each.player === player && each.bet === bet && each.blocked);
    demand(row !== undefined, () => `${player} takes half of nothing on ${bet}`);
    this.lay({ ...row, stake: -row.stake });
    this.pay(row, row.stake / 2);
  }

  private takeBackLastDraw(): void {
    demand(this.lastDraw !== undefined, () => 'a number is corrected after the next draw has opened');
    for (const [account, chips] of this.lastDraw.paid) account.chips -= chips;
    this.bets = this.lastDraw.bets;
    this.bank = this.lastDraw.bank;
    this.history.pop();
    this.stage = 'closed';
  }

  private restart(rematch: boolean): void {
    Object.assign(this, { round: 0, history: [], bets: [], bank: 0, handedOut: 0, stage: 'over', ball: null });
    this.restarts += 1;
    this.lastDraw = undefined;
    for (const account of this.accounts.values()) {
      Object.assign(account, { chips: 0, advanced: rematch ? 0 : account.advanced, placings: [], previous: [] });
      if (!account.gone) this.handOut(account, this.startingChips + account.advanced);
    }
  }
}
