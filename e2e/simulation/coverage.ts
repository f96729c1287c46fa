import type { Entry } from '../../src/room/storage/store.ts';
import type { TableEvent } from '../../src/table/events.ts';
import type { Books } from './books.ts';
import type { Journal } from './journal.ts';
import type { Order } from './witness.ts';

/** Counts each type of event, apart too for a hall, a final and a stand, and the cases that the rules single out. */
export function countEntry(entry: Entry, order: Order | undefined, books: Books, journal: Journal): void {
  for (const event of entry.events) {
    journal.count(`event: ${event.type}`);
    if (books.kind) journal.count(`${books.kind}: ${event.type}`);
    const special = caseOf(event, entry, order, books);
    if (special) journal.count(special);
  }
}

function caseOf(event: TableEvent, { grant }: Entry, order: Order | undefined, books: Books): string | false {
  switch (event.type) {
    case 'final-called':
      return event.lots ? 'final: lots' : books.seated.some(({ played }) => !played) && 'final: without a bystander';
    case 'restarted':
      return books.inFinal && event.rematch && 'final: rematch';
    case 'joined':
      return !grant && !event.bot && 'queue: seated';
    case 'returned':
      return grant
        ? books.kind !== 'stand' && 'seat: back from its device'
        : books.isWaiting(event.player) && 'queue: back';
    case 'seat-given': {
      const { status, removed } = books.accountOf(event.player);
      return `seat: given, ${removed ? 'removed' : status}`;
    }
    case 'move-saved':
      return order?.command.type === 'swap' && 'hall: swap saved';
    case 'moved':
      return !order && 'hall: moved as the ball lands';
    case 'left':
      return (
        books.kind === 'hall' &&
        books.seated.some(({ id, played }) => id === event.player && played) &&
        'hall: leaver counted'
      );
    default:
      return false;
  }
}
