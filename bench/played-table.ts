import { type Answer, observerOf, Script, type Step, type SystemClient, type TableClient } from './game.ts';
import type { Action, Move, Workload } from './workloads.ts';

/** What became of the bets that were scheduled at one table, in one stretch of time. */
export class Tally {
  /** Bets that are not refused, and not yet both acknowledged and seen. */
  unfinished = 0;
  draws = 0;
  /** These two run from the time when the bet was due. */
  readonly ackMs: number[] = [];
  readonly seenMs: number[] = [];
  /** From the time when it was sent. */
  readonly roundTripMs: number[] = [];
  readonly refusals: string[] = [];
}

interface Due {
  readonly action: Action;
  readonly dueAt: number;
  readonly tally: Tally;
}

interface Flight extends Due {
  readonly bet: string;
  acknowledged: boolean;
  seen: boolean;
}

async function accepted(answers: readonly Promise<Answer>[]): Promise<void> {
  const refusal = (await Promise.all(answers)).find(Boolean);
  if (refusal) throw new Error(`The table cannot be played: ${refusal}`);
}

/** One table's players and croupier. A step waits for the bets before it, and a bet for the steps, with its stopwatch running. */
export class PlayedTable {
  client!: TableClient;
  round = 0;
  onOpened: (() => void) | undefined;
  readonly moves: readonly Move[];
  private readonly workload: Workload;
  private readonly script: Script;
  private readonly flights = new Set<Flight>();
  private readonly waiting: Due[] = [];
  private stepsUnanswered = 0;

  private constructor(workload: Workload, index: number) {
    this.workload = workload;
    this.moves = workload.moves(index);
    this.script = new Script(index);
  }

  static async open(system: SystemClient, port: number, workload: Workload, index: number): Promise<PlayedTable> {
    const table = new PlayedTable(workload, index);
    table.client = await system(port, index, workload, (seat, bet) => table.see(seat, bet));
    table.round = table.client.round;
    await table.step('open');
    return table;
  }

  /** Plays the start of a draw at once, unmeasured. */
  async fastForward(untilMs: number): Promise<void> {
    const bets: Promise<Answer>[] = [];
    for (const { action } of this.moves.filter(({ atMs }) => atMs <= untilMs)) {
      if (typeof action === 'number') bets.push(this.client.bet(action, this.script.bet(this.round)));
      if (typeof action !== 'number' || bets.length === this.workload.players) await accepted(bets.splice(0));
      if (typeof action !== 'number') await this.step(action);
    }
    await accepted(bets);
  }

  play(action: Action, dueAt: number, tally: Tally): void {
    if (typeof action === 'number') tally.unfinished += 1;
    if (action === 'result') tally.draws += 1;
    this.waiting.push({ action, dueAt, tally });
    this.advance();
  }

  private advance(): void {
    for (let [next] = this.waiting; next; [next] = this.waiting) {
      const { action } = next;
      if ((typeof action === 'number' ? this.stepsUnanswered : this.flights.size) > 0) return;
      this.waiting.shift();
      if (typeof action === 'number') this.send(action, next);
      else void this.step(action);
    }
  }

  private async step(type: Step['type']): Promise<void> {
    this.stepsUnanswered += 1;
    await accepted([this.client.step(this.script.step(type))]);
    this.stepsUnanswered -= 1;
    if (type === 'open') {
      this.round += 1;
      this.onOpened?.();
    }
    this.advance();
  }

  private send(seat: number, due: Due): void {
    const bet = this.script.bet(this.round);
    const flight = { ...due, bet: bet.bet, acknowledged: false, seen: seat === observerOf(this.workload) };
    const sentAt = performance.now();
    this.flights.add(flight);
    void this.client.bet(seat, bet).then((refusal) => {
      if (refusal) due.tally.refusals.push(refusal);
      else {
        due.tally.ackMs.push(performance.now() - due.dueAt);
        due.tally.roundTripMs.push(performance.now() - sentAt);
      }
      flight.acknowledged = true;
      if (refusal || flight.seen) this.land(flight);
    });
  }

  private see(seat: number, bet: string): void {
    for (const flight of this.flights) {
      if (flight.seen || flight.action !== seat || flight.bet !== bet) continue;
      flight.seen = true;
      flight.tally.seenMs.push(performance.now() - flight.dueAt);
      if (flight.acknowledged) this.land(flight);
      return;
    }
  }

  private land(flight: Flight): void {
    this.flights.delete(flight);
    flight.tally.unfinished -= 1;
    this.advance();
  }
}
