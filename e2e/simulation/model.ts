// Judges a run from the stored log and from what people did and saw. It takes only types from the product.
import type { Entry } from '../../src/room/storage/store.ts';
import type { Wager } from '../../src/rules/settlement.ts';
import type { TableEvent } from '../../src/table/events.ts';
import { Books } from './books.ts';
import { checkBettingTime, checkOrder } from './order-and-time.ts';
import { type Statement, statementOf, wordsFor } from './statements.ts';
import { demand, Violation } from './violation.ts';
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

/** A simulated token ends with the secret that it was made from. */
const isVisit = (visit: string, { grant }: Entry): boolean => grant?.tokenHash.endsWith(`-${visit})`) ?? false;

/**
 * A join that was refused for the time being may still get through later: its secret holds the seat. One whose answer
 * was lost may find that a stand has closed, and that seat with it.
 */
const REFUSALS_WITH_A_PLACE = ['game-over', 'finalists-only', 'table-full', 'unauthorized'];

function checkArrivals(log: readonly Entry[], { arrivals }: Witness): void {
  const restarted = log.some(({ events }) => events.some(({ type }) => ['restarted', 'final-called'].includes(type)));
  for (const [visit, { told }] of arrivals) {
    if (told === undefined) continue;
    const places = log.filter((entry) => isVisit(visit, entry)).map(({ grant }) => grant?.member);
    const first = arrivals.get(visit.replace(/\d+$/, '0'))?.told;
    const isSamePlayer = typeof told !== 'string' || told === first || restarted;
    demand(isSamePlayer, () => `${visit} left as ${first}, and came back to the same game as ${told}`);
    const right =
      typeof told === 'string'
        ? `${places}` === told
        : REFUSALS_WITH_A_PLACE.includes(told.refused) && places.length <= 1;
    demand(right, () => `${visit} was answered ${JSON.stringify(told)} on arriving, and holds [${places}]`);
  }
}

/** Somebody sits at the table that they picked, or if new at the emptiest, and with the chips that they brought. */
function checkSeating(entry: Entry, { arrivals }: Witness, books: Books): void {
  const [event] = entry.events;
  if (!entry.grant || (event?.type !== 'joined' && event?.type !== 'returned')) return;
  const [visit, asked] = [...arrivals].find(([each]) => isVisit(each, entry)) ?? [];
  demand(asked !== undefined, () => `${event.player} is seated unasked`);
  const { table = 1 } = event;
  const usual = event.type === 'joined' ? books.emptiestTable : table;
  const due = books.inFinal ? 1 : (asked.table ?? usual);
  demand(table === due, () => `${visit} sits at table ${table}, and not at ${due}`);
  const { chips } = entry.events.find((each) => 'chips' in each) ?? {};
  demand((asked.chips ?? chips) === chips, () => `${visit} brought ${asked.chips}, and is given ${chips}`);
}

/** Without a join, only somebody who waits in the queue is given a seat. */
function checkAdmission(event: TableEvent, { grant }: Entry, books: Books): void {
  if (event.type !== 'joined' || event.bot || grant?.member === event.player) return;
  demand(books.isWaiting(event.player), () => `${event.player} is seated, and was not waiting`);
}

/** Returns the model's statement after each version. */
function keepBooks(log: readonly Entry[], witness: Witness): Statement[] {
  const books = new Books();
  return log.map((entry, index) => {
    try {
      demand(entry.version === index + 1, () => 'the log has a gap');
      demand(entry.time >= (log[index - 1]?.time ?? 0), () => 'table time goes back');
      const order = entry.refused ? undefined : witness.orders.get(entry.id ?? '');
      if (order) checkEffect(entry, order, books);
      else for (const event of entry.events) checkUnasked(event, books);
      checkSeating(entry, witness, books);
      for (const event of entry.events) {
        checkAdmission(event, entry, books);
        books.enter(event);
      }
      return books.statement;
    } catch (error) {
      throw error instanceof Violation ? new Violation(`at v${entry.version}, ${error.message}`) : error;
    }
  });
}

function checkUnasked(event: TableEvent, books: Books): void {
  const needsOrder =
    ['reverted', 'repaid', 'moved', 'final-called', 'backed', 'stood-up'].includes(event.type) ||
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
    case 'moved':
      return `moved ${event.player} ${event.table}`;
    case 'final-called':
      return `final-called ${event.seats}`;
    default:
      return event.type;
  }
}

/** What an order must do to the chips, the seats or the number, if it does anything to them. */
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
    case 'move':
      return books.accountOf(command.player).place.table === command.table
        ? ''
        : `moved ${command.player} ${command.table}`;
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

function checkEffect({ id, sender, events }: Entry, order: Order, books: Books): void {
  const { command, member, seen } = order;
  demand(sender === member, () => `${id} of ${member} is put down to ${sender}`);
  if ('round' in command) {
    const [meant, landed] = [`${seen.restarts}.${command.round}`, `${books.restarts}.${books.round}`];
    demand(meant === landed, () => `${id} (${command.type}) was for draw ${meant}, and landed in ${landed}`);
  }
  const givesSeats = command.type === 'rematch' && command.giveSeats;
  demand(givesSeats || !events.some(({ type }) => type === 'stood-up'), () => `${id} makes somebody stand up`);
  const expected = effectOf(order, books);
  // A number also sends away those who were leaving, and any command may let in somebody who waits.
  const own = events.filter(({ type }) => ('number' in command ? type === 'settled' : type !== 'joined'));
  const actual = own.map(describe).join(' and ');
  demand((expected ?? actual) === actual, () => `${id} should give "${expected}", and gave "${actual}"`);
}

/** Every table that a screen ever showed is one that the log finally holds, with the model's chips. */
function checkScreens(statements: readonly Statement[], { shown }: Witness): void {
  const lastSeen = new Map<string, number>();
  for (const sight of shown) {
    const { name, screen, table } = sight;
    const onScreen = wordsFor(sight, statementOf(table));
    const gives = (statement: Statement): boolean =>
      statement.restarts === table.restarts &&
      statement.round === table.round &&
      wordsFor(sight, statement) === onScreen;
    // Only the desk is told the version. For the others, the search starts where it last ended, which is quicker.
    const from = screen === 'desk' ? table.version - 1 : (lastSeen.get(name) ?? 0);
    let found = statements.findIndex(
      (each, index) => (screen === 'desk' ? index === from : index >= from) && gives(each),
    );
    if (found < 0 && screen !== 'desk') found = statements.findIndex(gives);
    demand(found >= 0, () => `${name} showed {${onScreen}}, which the log never gives`);
    lastSeen.set(name, found);
  }
}
