// Judges a run from the stored log and from what people did and saw. It takes only types from the product.
import type { Entry } from '../../src/room/storage/store.ts';
import type { Wager } from '../../src/rules/settlement.ts';
import type { TableEvent } from '../../src/table/events.ts';
import { Books, demand, Violation } from './books.ts';
import { checkBettingTime, checkOrder } from './order-and-time.ts';
import { type Statement, statementOf, wordsFor } from './statements.ts';
import type { Order, Witness } from './witness.ts';

/** Throws a `Violation` at the first broken promise. */
export function judge(log: readonly Entry[], witness: Witness): void {
  demand(witness.errors.length === 0, () => witness.errors[0]);
  checkAnswers(log, witness);
  checkOrder(log, witness);
  checkBettingTime(log, witness);
  checkArrivals(log, witness);
  checkScreens(keepBooks(log, witness), witness);
}

/** Accepted: once. Refused: never, whichever copy was still on its way. Never answered: at most once. */
function checkAnswers(log: readonly Entry[], { orders }: Witness): void {
  const versions = new Map<string, number>();
  for (const { id, version, refused } of log) {
    if (id === undefined || refused) continue;
    demand(orders.has(id), () => `v${version} holds ${id}, which nobody sent`);
    demand(!versions.has(id), () => `${id} applied twice, at v${versions.get(id)} and v${version}`);
    versions.set(id, version);
  }
  for (const [id, { command, outcome }] of orders) {
    const version = versions.get(id);
    const fate = version === undefined ? 'it is not in the log' : `it applied at v${version}`;
    if (outcome === 'accepted')
      demand(version !== undefined, () => `${id} (${command.type}) was accepted, but ${fate}`);
    if (typeof outcome === 'object') {
      demand(version === undefined, () => `${id} (${command.type}) was refused with ${outcome.refused}, but ${fate}`);
    }
  }
}

function checkArrivals(log: readonly Entry[], { arrivals }: Witness): void {
  for (const [visit, told] of arrivals) {
    // A simulated token ends with the secret that it was made from.
    const places = log.flatMap(({ grant }) => (grant?.tokenHash.endsWith(`-${visit})`) ? grant.member : []));
    const first = arrivals.get(visit.replace(/\d+$/, '0'));
    const restarted = log.some(({ events }) => events.some(({ type }) => type === 'restarted'));
    const isSamePlayer = typeof told !== 'string' || told === first || restarted;
    demand(isSamePlayer, () => `${visit} left as ${first}, and came back to the same game as ${told}`);
    // A join that was refused because the game was over may still get through after a rematch: its secret holds the seat.
    const right = typeof told === 'string' ? `${places}` === told : told.refused === 'game-over' && places.length <= 1;
    demand(right, () => `${visit} was answered ${JSON.stringify(told)} on arriving, and holds [${places}]`);
  }
}

/** Returns the model's statement after each version. */
function keepBooks(log: readonly Entry[], { orders }: Witness): Statement[] {
  const books = new Books();
  return log.map((entry, index) => {
    try {
      demand(entry.version === index + 1, () => 'the log has a gap');
      demand(entry.time >= (log[index - 1]?.time ?? 0), () => 'table time goes back');
      const order = entry.refused ? undefined : orders.get(entry.id ?? '');
      if (order) checkEffect(entry, order, books);
      else for (const event of entry.events) checkUnasked(event, books);
      for (const event of entry.events) books.enter(event);
      return books.statement;
    } catch (error) {
      throw error instanceof Violation ? new Violation(`at v${entry.version}, ${error.message}`) : error;
    }
  });
}

function checkUnasked(event: TableEvent, books: Books): void {
  const needsOrder =
    event.type === 'reverted' ||
    event.type === 'repaid' ||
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
      return `${event.type} ${event.player} ${event.chips}`;
    case 'settled':
      return `settled ${event.number}`;
    default:
      return event.type;
  }
}

/** What an order must do to the chips or the number, if it does anything to them. */
function effectOf({ member, command }: Order, books: Books): string | undefined {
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
    case 'result':
      return `settled ${command.number}`;
    case 'correct':
      return books.history.at(-1) === command.number ? '' : `settled ${command.number}`;
    default:
      return undefined;
  }
}

function checkEffect({ id, sender, events }: Entry, order: Order, books: Books): void {
  const { command, member, seen } = order;
  demand(sender === member, () => `${id} of ${member} is put down to ${sender}`);
  if ('round' in command) {
    const [meant, landed] = [`${seen.restarts}.${command.round}`, `${books.restarts}.${books.round}`];
    demand(meant === landed, () => `${id} (${command.type}) was for draw ${meant}, and landed in ${landed}`);
  }
  const expected = effectOf(order, books);
  // A number also sends away those who were leaving.
  const own = 'number' in command ? events.filter(({ type }) => type === 'settled') : events;
  const actual = own.map(describe).join(' and ');
  demand((expected ?? actual) === actual, () => `${id} should give "${expected}", and gave "${actual}"`);
}

/** Every table that a screen ever showed is one that the log finally holds, with the model's chips. */
function checkScreens(statements: readonly Statement[], { shown }: Witness): void {
  const inLog = new Map<string, string[]>();
  for (const sight of shown) {
    const { name, screen, member, table } = sight;
    const key = `${screen} ${member}`;
    const versions = inLog.get(key) ?? statements.map((statement) => wordsFor(sight, statement));
    inLog.set(key, versions);
    // Only the desk is told the version.
    const candidates = screen === 'desk' ? versions.slice(table.version - 1, table.version) : versions;
    const onScreen = wordsFor(sight, statementOf(table));
    demand(candidates.includes(onScreen), () => `${name} showed {${onScreen}}, which the log never gives`);
  }
}
