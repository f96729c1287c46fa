import { nextStep } from '../automation/next-step.ts';
import { decide } from '../decide.ts';
import { applyChange, NO_TABLE } from '../evolve.ts';
import { seededRandom } from '../random.ts';
import { isRefusal } from '../refusal.ts';
import { completeSettings } from '../settings.ts';
import { EDITION } from '../state.ts';

/** A table driven by hand, with Ada, Bob and Cyd seated as p1, p2 and p3. The wheel is real unless told. */
export class Game {
  table = NO_TABLE;
  changes = [];
  now = 0;
  random = seededRandom(1);
  isPresent = undefined;
  connected = new Set(['p1', 'p2', 'p3']);

  constructor(settings = {}, names = ['Ada', 'Bob', 'Cyd']) {
    this.apply([
      { type: 'created', code: 'TEST', edition: EDITION, settings: completeSettings({ wheel: 'real', ...settings }) },
    ]);
    for (const name of names) this.must('room', { type: 'join', name, invited: true });
  }

  apply(events) {
    const change = { version: this.table.version + 1, time: this.now, events };
    this.changes.push(change);
    this.table = applyChange(this.table, change);
  }

  /** Returns `ok` or the refusal's code. */
  send(sender, command) {
    const context = { sender, now: this.now, random: this.random, isPresent: this.isPresent };
    const decision = decide(this.table, { round: this.table.round, ...command }, context);
    if (isRefusal(decision)) return decision.code;
    this.apply(decision);
    return 'ok';
  }

  must(sender, command) {
    const outcome = this.send(sender, command);
    if (outcome !== 'ok') throw new Error(`${sender}'s ${command.type} was refused: ${outcome}`);
    return this;
  }

  croupier(...commands) {
    for (const command of commands) this.must('croupier', typeof command === 'string' ? { type: command } : command);
    return this;
  }

  bet(player, bet, stake) {
    return this.send(player, { type: 'bet', bet, stake });
  }

  draw(number) {
    return this.croupier('launch', 'close', { type: 'result', number });
  }

  /** A whole draw. Each bet is `[player, position, stake]`, and must be accepted. */
  play(number, ...bets) {
    this.croupier('open');
    for (const [player, bet, stake] of bets) this.must(player, { type: 'bet', bet, stake });
    return this.draw(number);
  }

  chips(id) {
    return [...this.table.players, ...this.table.departed].find((player) => player.id === id).chips;
  }

  /** Lets the automatic croupier and the bots play until `done`, or until they have nothing to do. */
  runUntil(done) {
    while (!done(this.table)) {
      const step = nextStep(this.table, this.now, (player) => this.connected.has(player));
      if (!step) break;
      this.now = Math.max(this.now, step.at);
      for (const command of step.commands(this.random)) this.send(step.sender, command);
    }
    return this;
  }
}

/** `count` guests, as p1, p2 and so on. */
export function hallOf(count, settings = {}) {
  const names = Array.from({ length: count }, (_, index) => `Guest ${index + 1}`);
  const game = new Game({ tables: Math.ceil(count / 12), ...settings }, names);
  game.connected = new Set(game.table.players.map(({ id }) => id));
  return game;
}
