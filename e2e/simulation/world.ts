// One evening at a table, in a hall or at a stand, decided wholly by a seed: a storm of faults, a calm, then the model's verdict.
import type { Opening } from '../../src/client/backend.ts';
import type { OpenedTable } from '../../src/protocol/answers.ts';
import { Room } from '../../src/room/running/room.ts';
import { RULE_SET_NAMES } from '../../src/rules/settlement.ts';
import { CROUPIER, type Random } from '../../src/table/context.ts';
import { pick } from '../../src/table/random.ts';
import { MAX_PLAYERS } from '../../src/table/settings.ts';
import { Actor, type Role } from './actors.ts';
import { divergence } from './convergence.ts';
import { judge } from './model.ts';
import { cashierMove, croupierMove, fanMove, playerMove } from './moves.ts';
import { Network } from './network.ts';
import { Server } from './server.ts';
import { FaultyStore } from './store.ts';
import { Surroundings } from './surroundings.ts';
import { demand, Violation } from './violation.ts';

const STORM_SECONDS = 55;
/** A final is called late, and needs time of its own. */
const FINAL_SECONDS = 35;
/** From the last effect of a fault. A screen pings after 10 s of silence, waits 4 s, and may dial for 10 s. */
const CALM_SECONDS = 30;

export interface Options {
  /** How many servers share the store. */
  readonly servers?: number;
  readonly tracing?: boolean;
}

export interface Run {
  readonly failure: string | undefined;
  readonly counts: ReadonlyMap<string, number>;
  readonly trace: readonly string[];
}

function anyOpening({ random, faults }: Surroundings): Opening {
  const rules: Opening = {
    rules: pick(RULE_SET_NAMES, random),
    ...pick<Opening>([{ croupier: 'auto' }, { croupier: 'human' }, { wheel: 'real' }], random),
    bots: pick([0, 0, 1, 3], random),
    minutes: pick([null, 5], random),
    maxPerDraw: pick([null, 20], random),
    autoAdvances: random(2),
    drawSeconds: 25,
    draws: pick([null, null, null, 3], random),
  };
  // Acts need a length to share out.
  const table = { ...rules, acts: rules.minutes && !rules.draws && rules.maxPerDraw ? 3 : 1 };
  // With more than twelve, a tie at the final's cut may take lots. Twenty bots fill two tables.
  const hall = { tables: 2 + random(2), bots: pick([0, 0, 2, 2, 2, 10, 20], random) };
  // A real wheel is the quickest way to a final.
  const quickHall: Opening = { ...hall, bots: Math.max(3, hall.bots), croupier: 'human', wheel: 'real' };
  // With few faults, what is tried is the countdown.
  if (faults.areRare) return { ...table, croupier: 'auto', wheel: 'virtual', ...pick([{}, hall], random) };
  // Its hardest case is a corrected number.
  const stand: Opening = { stand: true, acts: 1, bots: 0, ...(random(4) > 0 && { wheel: 'real' }) };
  return { ...table, ...pick([{}, {}, {}, hall, quickHall, quickHall, stand], random) };
}

function anyPlayers({ tables = 1, stand, bots = 0 }: Opening, random: Random): string[] {
  const names = [...(tables > 1 ? ['Dan'] : []), 'Ada', 'Bob', 'Cyd'];
  // At a full table, spectators queue, and a rematch may give them seats.
  const isFull = tables === 1 && !stand && random(8) === 0;
  while (isFull && names.length + bots < MAX_PLAYERS) names.push(`Guest${names.length}`);
  return random(2) === 0 ? names : [...names, 'Late'];
}

class World {
  private readonly around: Surroundings;
  private readonly store: FaultyStore;
  private readonly servers: Server[];
  private readonly network: Network;
  private readonly actors: Actor[] = [];
  private readonly opening: Opening;
  private code = '';
  private lastStep = { at: 0, alive: true, awake: true };

  constructor(around: Surroundings, servers: number) {
    this.around = around;
    this.opening = anyOpening(around);
    this.store = new FaultyStore(around, servers > 1);
    this.servers = Array.from({ length: servers }, (_, index) => new Server(`srv${index + 1}`, around, this.store));
    this.network = new Network(around, this.servers);
  }

  async play(): Promise<void> {
    const { faults, journal, witness } = this.around;
    const { code, croupierToken } = await this.openTable();
    this.code = code;
    faults.active = true;
    this.gather(croupierToken);
    for (let second = 0; second < STORM_SECONDS + (this.hasCalledFinal() ? FINAL_SECONDS : 0); second += 1) {
      for (const { process } of this.servers) process.machine.tick();
      for (const actor of this.actors) actor.tick();
      this.riskNewPhone();
      await this.pass(1_000);
    }
    faults.active = false;
    journal.write('world', () => 'the faults stop');
    const diverging = await this.calmDown();

    const log = this.store.logOf(code);
    judge(log, witness, journal);
    demand(diverging === undefined, () => `${CALM_SECONDS} s after the last fault, ${diverging}`);
  }

  private async openTable(): Promise<OpenedTable> {
    const opened = this.servers[0].process.house.open(this.opening);
    await this.pass(100);
    return (await opened) as OpenedTable;
  }

  private gather(token: string): void {
    const { around, code, actors, network } = this;
    const desks = Object.entries({ Desk: croupierMove, ...(this.opening.stand && { Till: cashierMove }) });
    for (const [name, move] of desks) {
      const desk = new Actor(name, { screen: 'desk', move }, code, around, network);
      desk.settleIn({ member: CROUPIER, token });
      actors.push(desk);
    }
    const { random } = around;
    const names = anyPlayers(this.opening, random);
    for (const name of names.length > 5 ? ['Fan', 'Gus'] : ['Fan']) {
      const spectator = new Actor(name, { screen: 'phone', watching: true, move: fanMove }, code, around, network);
      void spectator.arrive('watch');
      actors.push(spectator);
    }
    const { tables = 1, stand } = this.opening;
    const wishes: Role['wishes'] = () => ({
      ...(stand && { chips: 1 + random(150) }),
      ...(tables > 1 && random(2) === 0 && { table: 1 + random(tables) }),
    });
    for (const name of names) {
      const screen = name === 'Cyd' ? 'stage' : 'phone';
      const role: Role = { screen, move: playerMove, wishes, seatedBy: stand ? token : undefined };
      const player = new Actor(name, role, code, around, network);
      around.clock.after(around.random(name === 'Late' ? 40_000 : 500), () => void player.arrive('join'));
      actors.push(player);
    }
  }

  private hasCalledFinal(): boolean {
    return this.store.logOf(this.code).some(({ events }) => events[0]?.type === 'final-called');
  }

  /** Now and then somebody picks up another phone, and types their name. */
  private riskNewPhone(): void {
    const { around, code, actors } = this;
    if (this.opening.stand || around.random(this.hasCalledFinal() ? 25 : 120) > 0) return;
    const role: Role = { person: pick(['Ada', 'Bob', 'Cyd'], around.random), screen: 'phone', move: playerMove };
    const phone = new Actor(`${role.person}${actors.length}`, role, code, around, this.network);
    actors.push(phone);
    void phone.arrive('join');
  }

  private async calmDown(): Promise<string | undefined> {
    const { around, code } = this;
    const stormEndedAt = around.clock.elapsed();
    const tableTimes = (): number[] =>
      this.servers.flatMap(({ process }) => {
        const room = process.house.tablesInMemory > 0 && process.house.roomOf(code);
        return room instanceof Room ? room.time.now() : [];
      });
    for (;;) {
      // Not a round figure, so that the looks do not keep step with the automatic croupier.
      await this.pass(730);
      const calmMs = around.clock.elapsed() - Math.max(around.troubledUntil, stormEndedAt);
      if (calmMs < 1_000) continue;
      const diverging = divergence(this.actors, this.store.logOf(code), tableTimes);
      if (diverging === undefined || calmMs > CALM_SECONDS * 1_000) return diverging;
    }
  }

  private watchServers(): void {
    const at = this.around.clock.elapsed();
    if (this.lastStep.awake) this.around.awakeMs += at - this.lastStep.at;
    const machines = this.servers.map(({ process }) => process.machine);
    const alive = machines.some(({ dead }) => !dead);
    if (alive && !this.lastStep.alive) this.around.witness.restartedAt.push(at);
    this.lastStep = { at, alive, awake: machines.some(({ awake }) => awake) };
  }

  private pass(ms: number): Promise<void> {
    return this.around.clock.advance(ms, async () => {
      this.watchServers();
      // Queued from a promise, a tick runs once every ready promise has: a full flush, with no turn of the event loop.
      await undefined;
      await new Promise(process.nextTick);
      for (const server of this.servers) server.riskRestart();
    });
  }
}

export async function simulate(seed: number, { servers = 1, tracing = false }: Options = {}): Promise<Run> {
  const around = new Surroundings(seed, tracing);
  let failure: string | undefined;
  try {
    await new World(around, servers).play();
  } catch (error) {
    failure = error instanceof Violation ? error.message : `${(error as Error).stack}`;
  }
  return { failure, counts: around.journal.counts, trace: around.journal.trace };
}
