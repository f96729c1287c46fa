import type { Wager } from '../../src/rules/settlement.ts';
import type { EventOf, TableEvent } from '../../src/table/events.ts';
import type { PlacedWager } from '../../src/table/state.ts';
import { payout } from './payouts.ts';
import { checkFinalists, checkPlace, checkStandingUp, emptiestTable, type Place } from './seating.ts';
import type { Statement } from './statements.ts';
import { demand } from './violation.ts';

interface Account {
  readonly id: string;
  readonly bot: boolean;
  chips: number;
  advanced: number;
  /** The starting chips, or none at a stand, and all that was won and lost since. */
  score: number;
  /** `watching` a final, until the rematch. */
  status: 'seated' | 'watching' | 'gone';
  mayReturn: boolean;
  place: Place;
  /** When they sat down. A move or a final does not change it. */
  since: number;
  /** The place before the final. */
  home?: Place;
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
  inFinal = false;
  private readonly accounts = new Map<string, Account>();
  private readonly queue = new Set<string>();
  private seatings = 0;
  private rules = '';
  private startingChips = 0;
  private tables = 1;
  private stand = false;
  private finished = false;
  private stage: 'open' | 'closed' | 'over' = 'over';
  private ball: number | null = null;
  /** What a correction has to undo. */
  private lastDraw: { bets: PlacedWager[]; bank: number; paid: [PlacedWager, number][] } | undefined;
  /** At a stand: those who have taken the last draw's payments away, and come back with other chips. */
  private readonly cashedOut = new Set<Account>();

  get statement(): Statement {
    const { restarts, round, bank, handedOut } = this;
    const hands = [...this.accounts.values()]
      .filter(({ status }) => status !== 'watching')
      .map(({ id, chips, status, place, score }) => ({
        id,
        chips,
        gone: status === 'gone',
        table: place.table,
        score,
      }));
    const [history, bets] = [[...this.history], this.bets.map((bet) => ({ ...bet }))];
    return { restarts, round, history, bets, bank, handedOut, hands, ball: this.stage === 'closed' ? this.ball : null };
  }

  get emptiestTable(): number {
    return emptiestTable(this.placesTaken, this.tables);
  }

  private get seated(): Account[] {
    return [...this.accounts.values()].filter(({ status }) => status === 'seated');
  }

  private get placesTaken(): Place[] {
    return this.seated.map(({ place }) => place);
  }

  isWaiting(id: string): boolean {
    return this.queue.has(id);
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
        this.tables = event.settings.tables;
        this.stand = event.settings.stand;
        break;
      case 'joined':
        this.join(event);
        break;
      case 'left':
        this.leave(event.player);
        break;
      case 'queued':
        this.queue.add(event.spectator);
        break;
      case 'stood-up':
        this.standUp(this.accountOf(event.player));
        break;
      case 'returned':
        demand(
          this.accountOf(event.player).mayReturn,
          () => `${event.player} is back in a game that they did not leave`,
        );
        this.seat(this.accountOf(event.player), event);
        if (!this.inFinal) this.accountOf(event.player).since = this.seatings++;
        break;
      case 'brought':
        this.bringAgain(this.accountOf(event.player), event.chips);
        break;
      case 'moved':
        demand(this.stage === 'over', () => `${event.player} is moved during a draw`);
        this.seat(this.accountOf(event.player), event);
        break;
      case 'table-added':
        this.tables += 1;
        break;
      case 'final-called':
        this.callFinal(event);
        break;
      case 'backed':
        demand(
          this.inFinal && this.accountOf(event.player).status === 'seated',
          () => `${event.player} is no finalist`,
        );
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
        this.forgetLastDraw();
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
        this.finished = event.type === 'finished';
        break;
      case 'restarted':
        if (event.rematch) this.endFinal();
        this.restart(event.rematch);
        break;
    }
  }

  private join(event: EventOf<'joined'>): void {
    const { player: id, bot } = event;
    demand(!this.accounts.has(id), () => `${id} is seated twice`);
    demand(!this.inFinal, () => `${id} joins a final`);
    const score = this.stand ? 0 : this.startingChips;
    const since = this.seatings++;
    const account = { id, bot: !!bot, chips: 0, advanced: 0, score, since, placings: [], previous: [] } as Account;
    this.queue.delete(id);
    this.seat(account, event);
    this.accounts.set(id, account);
    this.handOut(account, this.stand ? event.chips : this.startingChips);
  }

  private seat(account: Account, { table = 1, seat }: { table?: number; seat: number }): void {
    checkPlace(account.id, { table, seat }, this.placesTaken, this.inFinal ? 1 : this.tables);
    Object.assign(account, { status: 'seated', mayReturn: false, place: { table, seat } });
  }

  private leave(id: string): void {
    const account = this.accounts.get(id);
    this.queue.delete(id);
    if (account?.status === 'seated') Object.assign(account, { status: 'gone', mayReturn: true });
    else this.accounts.delete(id);
  }

  private standUp(account: Account): void {
    demand(this.round === 0, () => `${account.id} gives up their seat during a game`);
    checkStandingUp(account, this.seated, this.queue.size, this.tables);
    this.handOut(account, -account.chips);
    this.accounts.delete(account.id);
    this.queue.add(account.id);
  }

  private bringAgain(account: Account, chips: number): void {
    demand(this.stand, () => `${account.id} brings chips to a table that is no stand`);
    this.handOut(account, chips - account.chips);
    if (this.lastDraw) this.cashedOut.add(account);
  }

  private forgetLastDraw(): void {
    this.lastDraw = undefined;
    this.cashedOut.clear();
  }

  private handOut(account: Account, chips: number): void {
    account.chips += chips;
    this.handedOut += chips;
  }

  private stake(player: string, stakes: readonly Wager[], sign: 1 | -1): void {
    const account = this.accountOf(player);
    demand(account.status === 'seated', () => `${player} plays with no seat`);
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

  private pay(row: PlacedWager, returned: number): void {
    this.credit(row, returned, 1);
    this.bank += row.stake - returned;
    this.lastDraw?.paid.push([row, returned]);
  }

  private credit({ player, stake }: PlacedWager, returned: number, sign: 1 | -1): void {
    const account = this.accountOf(player);
    account.score += sign * (returned - stake);
    if (this.cashedOut.has(account)) this.handedOut -= sign * returned;
    else account.chips += sign * returned;
  }

  private halve({ player, bet }: EventOf<'halved'>): void {
    const row = this.bets.find((each) => each.player === player && each.bet === bet && each.blocked);
    demand(row !== undefined, () => `${player} takes half of nothing on ${bet}`);
    this.lay({ ...row, stake: -row.stake });
    this.pay(row, row.stake / 2);
  }

  private takeBackLastDraw(): void {
    demand(this.lastDraw !== undefined, () => 'a number is corrected after the next draw has opened');
    for (const [row, returned] of this.lastDraw.paid) this.credit(row, returned, -1);
    this.bets = this.lastDraw.bets;
    this.bank = this.lastDraw.bank;
    this.history.pop();
    this.stage = 'closed';
  }

  private callFinal(event: EventOf<'final-called'>): void {
    demand(this.finished, () => 'a final is called before the end');
    checkFinalists(event, new Map(this.seated.map(({ id, score }) => [id, score])));
    for (const account of this.seated) {
      account.home ??= account.place;
      account.place = { table: 1, seat: event.finalists.indexOf(account.id) };
      account.status = event.finalists.includes(account.id) ? 'seated' : 'watching';
    }
    this.restart(true);
    this.inFinal = true;
  }

  private endFinal(): void {
    this.inFinal = false;
    for (const account of this.accounts.values()) {
      if (account.status === 'watching') account.status = 'seated';
      Object.assign(account, { place: account.home ?? account.place, home: undefined });
    }
  }

  private restart(newGame: boolean): void {
    Object.assign(this, { round: 0, history: [], bets: [], bank: 0, handedOut: 0, stage: 'over', ball: null });
    this.restarts += 1;
    this.finished = false;
    this.forgetLastDraw();
    for (const account of this.accounts.values()) {
      // A practice does not take a finalist's way back from them.
      account.mayReturn &&= this.inFinal && !newGame;
      Object.assign(account, { chips: 0, advanced: newGame ? 0 : account.advanced, placings: [], previous: [] });
      account.score = this.startingChips;
      if (account.status === 'seated' || account.mayReturn)
        this.handOut(account, this.startingChips + account.advanced);
    }
  }
}
