import type { Wager } from '../../src/rules/settlement.ts';
import type { Command } from '../../src/table/commands.ts';
import type { EventOf, TableEvent } from '../../src/table/events.ts';
import type { PlacedWager } from '../../src/table/state.ts';
import { payout } from './payouts.ts';
import { checkFinalists, rankOf, tableMeans } from './ranking.ts';
import { checkPlaces, checkStandingUp, emptiestTable, type Place, SEATS } from './seating.ts';
import type { Statement } from './statements.ts';
import { demand } from './violation.ts';

interface Account {
  readonly id: string;
  readonly name: string;
  readonly bot: boolean;
  chips: number;
  advanced: number;
  /** The starting chips, or none at a stand, and all that was won and lost since. */
  score: number;
  /** `watching` a final, until the rematch. */
  status: 'seated' | 'watching' | 'gone';
  /** They are gone from this game, and not from an earlier one. */
  mayReturn: boolean;
  removed?: boolean;
  /** They have quit a final's gallery. */
  away?: boolean;
  played: boolean;
  /** At a stand: what they left with on earlier visits or in earlier games, and what the desks have handed over. */
  takenAway: number;
  paid: number;
  place: Place;
  movesTo?: number;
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
  inLastThree = false;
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
  /** Until a final's first draw opens. */
  private beforeFinal: { books: Pick<Books, 'bank'> & { accounts: Map<string, Account> }; seats: number } | undefined;
  /** What a correction has to undo. */
  private lastDraw: { bets: PlacedWager[]; bank: number; paid: [PlacedWager, number][] } | undefined;
  /** At a stand: those who have taken the last draw's payments away, and come back with other chips. */
  private readonly cashedOut = new Set<Account>();

  get statement(): Statement {
    const { restarts, round, bank, handedOut } = this;
    const all = [...this.accounts.values()];
    const inGame = all.filter(({ status, mayReturn }) => status === 'seated' || mayReturn);
    const ranked = this.stand && this.finished ? inGame : this.seated;
    const hands = all
      .filter(({ status }) => status !== 'watching')
      .map((account) => {
        const { id, chips, status, place, movesTo, score, takenAway, paid } = account;
        const gone = status === 'gone';
        const rank = ranked.includes(account) ? rankOf(account, ranked) : undefined;
        const owed = this.stand ? takenAway + (gone || this.finished ? chips : 0) - paid : 0;
        return { id, chips, gone, table: place.table, movesTo, score, rank, owed };
      });
    const [history, bets] = [[...this.history], this.bets.map((bet) => ({ ...bet }))];
    const means = this.kind === 'hall' ? tableMeans(inGame) : [];
    const ball = this.stage === 'closed' ? this.ball : null;
    return { restarts, round, history, bets, bank, handedOut, hands, means, ball };
  }

  get kind(): 'final' | 'stand' | 'hall' | undefined {
    if (this.inFinal) return 'final';
    if (this.stand) return 'stand';
    return this.tables > 1 ? 'hall' : undefined;
  }

  /** The rules do not say which it is while somebody waits to move. */
  get emptiestTable(): number | undefined {
    return this.seated.some(({ movesTo }) => movesTo) ? undefined : emptiestTable(this.placesTaken, this.tables);
  }

  get seated(): Account[] {
    return [...this.accounts.values()].filter(({ status }) => status === 'seated');
  }

  private get placesTaken(): Place[] {
    return this.seated.map(({ place }) => place);
  }

  /** In a final's lobby: those who could replace a finalist, with the scores that they had. */
  private get substitutes(): Account[] {
    const isAtHand = (now?: Account): boolean => now?.status === 'watching' && !now.away;
    const before = [...(this.beforeFinal?.books.accounts.values() ?? [])];
    return before.filter(({ id, status, played }) => status === 'seated' && played && isAtHand(this.accounts.get(id)));
  }

  isWaiting(id: string): boolean {
    return this.queue.has(id);
  }

  knows(id: string): boolean {
    return this.accounts.has(id);
  }

  /** Whether their own device leads to their place, with nobody's leave. */
  mayComeBack(id: string): boolean {
    const account = this.accounts.get(id);
    return account !== undefined && this.ownsName(account) && (account.status === 'seated' || !account.removed);
  }

  hasLeftFreely(id = ''): boolean {
    return this.mayComeBack(id) && this.accountOf(id).mayReturn;
  }

  accountOf(id: string): Account {
    const account = this.accounts.get(id);
    demand(account !== undefined, () => `${id} has no seat`);
    return account;
  }

  /** Takes from an accepted command what it means for later. */
  hear(command: Command): void {
    const destinationOf = (id: string): number => this.accountOf(id).movesTo ?? this.accountOf(id).place.table;
    if (command.type === 'remove' && this.knows(command.player)) this.accountOf(command.player).removed = true;
    if (command.type === 'move') this.planMove(command.player, command.table);
    if (command.type === 'swap') {
      const [one, other] = [command.player, command.with].map(destinationOf);
      this.planMove(command.player, other);
      this.planMove(command.with, one);
    }
  }

  /** After all of an entry's events, since two who swap are on one chair in between. */
  checkSeats(events: readonly TableEvent[]): void {
    checkPlaces(this.placesTaken, this.inFinal ? 1 : this.tables);
    const late = this.stage === 'over' && this.seated.find(({ movesTo }) => movesTo);
    demand(!late, () => `${late.id} has not been moved, and no draw is under way`);
    demand(this.stage === 'over' || !events.some(({ type }) => type === 'moved'), () => 'a move is made during a draw');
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
      case 'arrived':
        if (this.knows(event.spectator)) this.accountOf(event.spectator).away = false;
        break;
      case 'queued':
        this.queue.add(event.spectator);
        break;
      case 'stood-up':
        this.standUp(this.accountOf(event.player));
        break;
      case 'returned':
        this.seatAgain(this.accountOf(event.player), event);
        break;
      case 'brought':
        this.bringAgain(this.accountOf(event.player), event.chips);
        break;
      case 'handed-back':
        this.accountOf(event.player).paid += event.chips;
        break;
      case 'moved':
        demand(this.accountOf(event.player).movesTo === event.table, () => `${event.player} is moved unasked`);
        Object.assign(this.accountOf(event.player), {
          place: { table: event.table, seat: event.seat },
          movesTo: undefined,
        });
        break;
      case 'table-added':
        this.tables += 1;
        break;
      case 'final-called':
        this.callFinal(event);
        break;
      case 'final-called-off':
        this.callOff();
        break;
      case 'promoted':
        this.promote(event.finalists);
        break;
      case 'clock-set':
        this.inLastThree = event.drawsLeft !== null;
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
        if (!event.practice) this.closeLobby();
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
        if (this.finished) this.beforeFinal = undefined;
        break;
      case 'restarted':
        if (event.rematch) this.endFinal();
        this.restart(event.rematch);
        break;
    }
  }

  /** A name is its player's for the whole game, and through a final for those who keep their place. */
  private ownsName({ status, mayReturn, home, removed }: Account): boolean {
    return status !== 'gone' || mayReturn || (home !== undefined && !removed);
  }

  private join(event: EventOf<'joined'>): void {
    const { player: id, name, bot } = event;
    const owner = [...this.accounts.values()].find(
      (each) => (each.id === id || each.name === name) && this.ownsName(each),
    );
    demand(!owner, () => `${id} sits down as ${name}, who is ${owner?.id}`);
    demand(!this.inFinal, () => `${id} joins a final`);
    const account = {
      ...{ id, name, bot: !!bot, since: this.seatings++, placings: [], previous: [], played: false },
      ...{ chips: 0, advanced: 0, score: this.stand ? 0 : this.startingChips, takenAway: 0, paid: 0 },
    } as Account;
    this.seat(account, event);
    this.accounts.set(id, account);
    this.handOut(account, this.stand ? event.chips : this.startingChips);
  }

  private seat(account: Account, { table = 1, seat }: { table?: number; seat: number }): void {
    this.queue.delete(account.id);
    Object.assign(account, { status: 'seated', mayReturn: false, removed: false, away: false, place: { table, seat } });
  }

  /** At their own table, if it has room: another's mean would otherwise get their score. */
  private seatAgain(account: Account, event: EventOf<'returned'>): void {
    const { id, mayReturn, place } = account;
    demand(mayReturn, () => `${id} is back in a game that they did not leave`);
    const there = this.seated.filter((each) => each.place.table === place.table || each.movesTo === place.table);
    demand((event.table ?? 1) === place.table || there.length >= SEATS, () => `${id} is back at another table`);
    this.seat(account, event);
    if (!this.inFinal) account.since = this.seatings++;
  }

  private planMove(id: string, table: number): void {
    const account = this.accountOf(id);
    account.movesTo = table === account.place.table ? undefined : table;
  }

  private leave(id: string): void {
    const account = this.accounts.get(id);
    this.queue.delete(id);
    if (account?.status === 'seated') Object.assign(account, { status: 'gone', mayReturn: true, movesTo: undefined });
    else if (account?.status === 'watching' && account.removed) this.accounts.delete(id);
    else if (account) account.away = true;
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
    account.takenAway += account.chips;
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
      account.played ||= bets.some(({ player }) => player === account.id);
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
    account.chips += sign * returned;
    if (!this.cashedOut.has(account)) return;
    this.handOut(account, -sign * returned);
    account.takenAway += sign * returned;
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
    checkFinalists(event.finalists, this.seated, event.seats);
    const books = structuredClone({ ...this });
    for (const account of this.seated) {
      account.home ??= account.place;
      account.place = { table: 1, seat: event.finalists.indexOf(account.id) };
      account.status = event.finalists.includes(account.id) ? 'seated' : 'watching';
    }
    this.restart(true);
    this.inFinal = true;
    this.beforeFinal = { books, seats: event.seats };
  }

  private callOff(): void {
    demand(this.beforeFinal !== undefined, () => 'a final is called off after its first draw has opened');
    Object.assign(this, this.beforeFinal.books, { queue: this.queue, restarts: this.restarts + 1 });
  }

  private promote(finalists: readonly string[]): void {
    demand(this.beforeFinal !== undefined, () => 'a finalist is replaced after the first draw has opened');
    const { length } = this.seated;
    checkFinalists(finalists, this.substitutes, this.beforeFinal.seats - length, SEATS - length);
    for (const id of finalists) {
      const seat = [...Array(SEATS).keys()].find((free) => !this.placesTaken.some((place) => place.seat === free));
      this.seat(this.accountOf(id), { seat });
      this.handOut(this.accountOf(id), this.startingChips);
    }
  }

  private closeLobby(): void {
    const isShort = this.seated.length < (this.beforeFinal?.seats ?? 0);
    demand(!isShort || this.substitutes.length === 0, () => 'a final starts with a finalist who was not replaced');
    this.beforeFinal = undefined;
  }

  private endFinal(): void {
    this.inFinal = false;
    for (const account of this.accounts.values()) {
      if (account.home && (account.status === 'seated' || !account.removed)) this.seat(account, account.home);
      account.home = undefined;
    }
  }

  private restart(newGame: boolean): void {
    Object.assign(this, { round: 0, history: [], bets: [], bank: 0, handedOut: 0, stage: 'over', ball: null });
    this.restarts += 1;
    this.finished = false;
    this.inLastThree = false;
    this.forgetLastDraw();
    for (const account of this.accounts.values()) {
      // A practice does not take a finalist's way back from them.
      account.mayReturn &&= this.inFinal && !newGame;
      if (this.stand) account.takenAway += account.chips;
      Object.assign(account, { chips: 0, advanced: newGame ? 0 : account.advanced, placings: [], previous: [] });
      Object.assign(account, { score: this.startingChips, played: false });
      if (account.status === 'seated' || account.mayReturn)
        this.handOut(account, this.startingChips + account.advanced);
    }
  }
}
