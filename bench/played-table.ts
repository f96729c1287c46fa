import { type Answer, DRAW_SECONDS, OBSERVER, Script, SEATS, type SystemClient, type TableClient } from './game.ts';

/** What became of the bets that were scheduled in one stretch of time. */
export class Tally {
  /** Bets that are not refused, and not yet both acknowledged and seen. */
  unfinished = 0;
  draws = 0;
  readonly ackMs: number[] = [];
  readonly seenMs: number[] = [];
  readonly refusals: string[] = [];
}

interface Flight {
  readonly seat: number;
  readonly dueAt: number;
  readonly tally: Tally;
  bet?: string;
  acknowledged: boolean;
  seen: boolean;
}

async function accepted(answers: readonly Promise<Answer>[]): Promise<void> {
  const refusal = (await Promise.all(answers)).find(Boolean);
  if (refusal) throw new Error(`The table cannot be played: ${refusal}`);
}

/** One table's players and croupier. A bet that falls due during a draw waits for it, with its stopwatch running. */
export class PlayedTable {
  client!: TableClient;
  private readonly script: Script;
  private readonly flights = new Set<Flight>();
  private held: Flight[] = [];
  private state: 'betting' | 'closing' | 'drawing' = 'betting';
  private round = 0;
  private secondsPlayed = 0;

  private constructor(index: number) {
    this.script = new Script(index);
  }

  static async open(system: SystemClient, port: number, index: number): Promise<PlayedTable> {
    const table = new PlayedTable(index);
    table.client = await system.seat(port, index, (seat, bet) => table.see(seat, bet));
    await accepted([table.client.step({ type: 'open' })]);
    table.round = table.client.round + 1;
    return table;
  }

  /** Plays that many seconds of the game at once, unmeasured. */
  async fastForward(seconds: number): Promise<void> {
    for (let second = 0; second < seconds; second += 1) {
      await accepted(Array.from({ length: SEATS }, (_, seat) => this.client.bet(seat, this.script.bet(this.round))));
      if (this.endSecond()) await this.draw();
    }
  }

  play(seat: number, dueAt: number, tally: Tally): void {
    const flight = { seat, dueAt, tally, acknowledged: false, seen: seat === OBSERVER };
    tally.unfinished += 1;
    if (this.state === 'betting') this.send(flight);
    else this.held.push(flight);
    if (seat === SEATS - 1 && this.endSecond() && this.state === 'betting') {
      tally.draws += 1;
      this.state = 'closing';
      this.drawOnceQuiet();
    }
  }

  /** Whether a draw is due. */
  private endSecond(): boolean {
    this.secondsPlayed += 1;
    return this.secondsPlayed % DRAW_SECONDS === 0;
  }

  private send(flight: Flight): void {
    const bet = this.script.bet(this.round);
    flight.bet = bet.bet;
    this.flights.add(flight);
    void this.client.bet(flight.seat, bet).then((refusal) => {
      if (refusal) flight.tally.refusals.push(refusal);
      else flight.tally.ackMs.push(performance.now() - flight.dueAt);
      flight.acknowledged = true;
      if (refusal || flight.seen) this.land(flight);
    });
  }

  private see(seat: number, bet: string): void {
    for (const flight of this.flights) {
      if (flight.seen || flight.seat !== seat || flight.bet !== bet) continue;
      flight.seen = true;
      flight.tally.seenMs.push(performance.now() - flight.dueAt);
      if (flight.acknowledged) this.land(flight);
      return;
    }
  }

  private land(flight: Flight): void {
    this.flights.delete(flight);
    flight.tally.unfinished -= 1;
    this.drawOnceQuiet();
  }

  private drawOnceQuiet(): void {
    if (this.state === 'closing' && this.flights.size === 0) void this.draw();
  }

  private async draw(): Promise<void> {
    this.state = 'drawing';
    await accepted([...this.script.draw(), { type: 'open' } as const].map((step) => this.client.step(step)));
    this.round += 1;
    this.state = 'betting';
    for (const flight of this.held) this.send(flight);
    this.held = [];
  }
}
