// Judges a run from the stored log and from what people did and saw. It takes only types from the product.

import type { DeskView } from '../../src/protocol/views/host-views.ts';
import type { Entry } from '../../src/room/storage/store.ts';
import type { Wager } from '../../src/rules/settlement.ts';
import type { TableEvent } from '../../src/table/events.ts';
import { admit, checkAnswersToArrivals } from './arrivals.ts';
import { Books } from './books.ts';
import { countEntry } from './coverage.ts';
import { Holders } from './holders.ts';
import type { Journal } from './journal.ts';
import { checkBettingTime, checkCountdowns, checkOrder } from './order-and-time.ts';
import { type Statement, wordsFor, wordsOn } from './statements.ts';
import { demand, Violation } from './violation.ts';
import type { Order, Witness } from './witness.ts';

/** Throws a `Violation` at the first broken promise. */
export function judge(log: readonly Entry[], witness: Witness, journal: Journal): void {
  demand(witness.errors.length === 0, () => witness.errors[0]);
  const { statements, owners, holders } = keepBooks(log, witness, journal);
  checkAnswers(log, witness, holders);
  checkOrder(log, witness);
  checkBettingTime(log, witness, journal);
  checkCountdowns(log, witness, journal);
  checkAnswersToArrivals(log, witness, owners);
  checkScreens(statements, witness);
}

/** Accepted: once. Refused: never, whichever copy was still on its way. Never answered: at most once. */
function checkAnswers(log: readonly Entry[], { orders }: Witness, holders: Holders): void {
  const versions = new Map<string, number>();
  for (const { id, version, refused } of log) {
    if (id === undefined || refused) continue;
    demand(orders.has(id), () => `v${version} holds ${id}, which nobody sent`);
    demand(!versions.has(id), () => `${id} applied twice, at v${versions.get(id)} and v${version}`);
    versions.set(id, version);
  }
  for (const [id, { command, outcome, token }] of orders) {
    const version = versions.get(id);
    const fate = version === undefined ? 'it is not in the log' : `it applied at v${version}`;
    if (outcome === 'accepted')
      demand(version !== undefined, () => `${id} (${command.type}) was accepted, but ${fate}`);
    // A device that has lost its seat is told only that, whatever became of its last commands.
    if (typeof outcome === 'object' && (outcome.refused !== 'unauthorized' || holders.memberOf(token))) {
      demand(version === undefined, () => `${id} (${command.type}) was refused with ${outcome.refused}, but ${fate}`);
    }
  }
}

/** Without a join, a seat goes only to a bot, to somebody in the queue, or back to one whose ask is accepted. */
function checkAdmission(event: TableEvent, { grant, events }: Entry, books: Books): void {
  if ((event.type !== 'joined' && event.type !== 'returned') || grant?.member === event.player) return;
  if ('bot' in event && event.bot) return;
  if (events.some((each) => each.type === 'seat-given' && each.player === event.player)) return;
  const mayWait = event.type === 'joined' || books.mayComeBack(event.player);
  demand(mayWait && books.isWaiting(event.player), () => `${event.player} is seated, and was not waiting`);
}

/** After each version: the model's statement, and the tokens that lead to a seat with nobody's leave. */
function keepBooks(
  log: readonly Entry[],
  witness: Witness,
  journal: Journal,
): { statements: Statement[]; owners: string[][]; holders: Holders } {
  const [books, holders] = [new Books(), new Holders()];
  const owners: string[][] = [];
  const statements = log.map((entry, index) => {
    try {
      demand(entry.version === index + 1, () => 'the log has a gap');
      demand(entry.time >= (log[index - 1]?.time ?? 0), () => 'table time goes back');
      const order = entry.refused ? undefined : witness.orders.get(entry.id ?? '');
      if (order) checkEffect(entry, order, holders.memberOf(order.token), books);
      else for (const event of entry.events) checkUnasked(event, books);
      countEntry(entry, order, books, journal);
      admit(entry, witness, books, holders);
      holders.enter(entry, order);
      if (order) books.hear(order.command);
      for (const event of entry.events) {
        checkAdmission(event, entry, books);
        books.enter(event);
      }
      books.checkSeats(entry.events);
      owners.push([...holders.all].flatMap(([token, member]) => (books.mayComeBack(member) ? token : [])));
      return books.statement;
    } catch (error) {
      throw error instanceof Violation ? new Violation(`at v${entry.version}, ${error.message}`) : error;
    }
  });
  return { statements, owners, holders };
}

const NEED_AN_ORDER = 'reverted repaid move-saved final-called final-called-off backed stood-up handed-back'.split(' ');

function checkUnasked(event: TableEvent, books: Books): void {
  const needsOrder =
    NEED_AN_ORDER.includes(event.type) ||
    (event.type === 'placed' && !books.accountOf(event.player).bot) ||
    (event.type === 'advanced' && !event.automatic);
  demand(!needsOrder, () => `nobody asked for the event "${event.type}"`);
}

function listOf(stakes: readonly Wager[]): string {
  return `${stakes.map(({ bet, stake }) => `${stake} on ${bet}`).sort()}`;
}

function describe(event: TableEvent): string {
  switch (event.type) {
    case 'placed':
    case 'withdrawn':
      return `${event.type} ${event.player} ${listOf(event.stakes)}`;
    case 'halved':
    case 'kept':
      return `${event.type} ${event.player} ${event.bet}`;
    case 'advanced':
    case 'repaid':
    case 'handed-back':
      return `${event.type} ${event.player} ${event.chips}`;
    case 'settled':
      return `settled ${event.number}`;
    case 'final-called':
      return `final-called ${event.seats}`;
    default:
      return event.type;
  }
}

/** What an order must do to the chips, the seats or the number, if it does anything to them. */
function effectOf({ command }: Order, member: string, books: Books): string | undefined {
  switch (command.type) {
    case 'bet':
      return `placed ${member} ${listOf([command])}`;
    case 'repeat':
      return `placed ${member} ${listOf(books.accountOf(member).previous)}`;
    case 'undo':
    case 'clear': {
      const stakes = books.accountOf(member).placings.slice(command.type === 'undo' ? -1 : 0);
      return stakes.length === 0 ? '' : `withdrawn ${member} ${listOf(stakes.flat())}`;
    }
    case 'choose':
      return `${command.choice === 'half' ? 'halved' : 'kept'} ${member} ${command.bet}`;
    case 'advance':
      return `advanced ${command.player} ${command.chips}`;
    case 'take-back':
      return `repaid ${command.player} ${command.chips}`;
    case 'hand-back':
      return `handed-back ${command.player} ${command.chips}`;
    case 'final':
      return `final-called ${command.seats}`;
    case 'result':
      return `settled ${command.number}`;
    case 'correct':
      return books.history.at(-1) === command.number ? '' : `settled ${command.number}`;
    default:
      return undefined;
  }
}

function checkEffect({ id, sender, events }: Entry, order: Order, member: string | undefined, books: Books): void {
  const { command, seen } = order;
  demand(sender === member, () => `${id} of ${member ?? 'a device that has lost its seat'} is put down to ${sender}`);
  if (command.type === 'hand-back') {
    const { paid } = books.accountOf(command.player);
    demand(command.paid === paid, () => `${id} hands back chips to ${command.player} that another receipt covers`);
  }
  if ('round' in command) {
    const [meant, landed] = [`${seen.restarts}.${command.round}`, `${books.restarts}.${books.round}`];
    demand(meant === landed, () => `${id} (${command.type}) was for draw ${meant}, and landed in ${landed}`);
  }
  const givesSeats = command.type === 'rematch' && command.giveSeats;
  demand(givesSeats || !events.some(({ type }) => type === 'stood-up'), () => `${id} makes somebody stand up`);
  const expected = effectOf(order, member, books);
  // A number also sends away those who were leaving, and any command may let in somebody who waits.
  const own = events.filter(({ type }) =>
    'number' in command ? type === 'settled' : type !== 'joined' && type !== 'returned',
  );
  const actual = own.map(describe).join(' and ');
  demand((expected ?? actual) === actual, () => `${id} should give "${expected}", and gave "${actual}"`);
}

/** Every table that a screen ever showed is one that the log finally holds, with the model's chips. */
function checkScreens(statements: readonly Statement[], { shown }: Witness): void {
  const lastSeen = new Map<string, number>();
  for (const sight of shown) {
    const { name, screen, view } = sight;
    const onScreen = wordsOn(sight);
    const gives = (statement: Statement): boolean =>
      statement.restarts === view.restarts && statement.round === view.round && wordsFor(sight, statement) === onScreen;
    // Only the desk is told the version. For the others, the search starts where it last ended, which is quicker.
    const from = screen === 'desk' ? (view as DeskView).version - 1 : (lastSeen.get(name) ?? 0);
    let found = statements.findIndex(
      (each, index) => (screen === 'desk' ? index === from : index >= from) && gives(each),
    );
    if (found < 0 && screen !== 'desk') found = statements.findIndex(gives);
    demand(found >= 0, () => `${name} showed {${onScreen}}, which the log never gives`);
    lastSeen.set(name, found);
  }
}
