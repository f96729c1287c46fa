// Who is given which place on arriving, and what they are told.
import type { Entry } from '../../src/room/storage/store.ts';
import type { Books } from './books.ts';
import type { Holders } from './holders.ts';
import { demand } from './violation.ts';
import type { Arrival, Witness } from './witness.ts';

/** A simulated hash is its token in brackets, and a guest's token ends with the secret that it was made from. */
const tokenOf = ({ grant }: Entry): string => grant?.tokenHash.slice('hash('.length, -1) ?? '';
const isVisit = (visit: string, entry: Entry): boolean => tokenOf(entry).endsWith(`-${visit}`);

/**
 * A join that was refused for the time being may still get through later: its secret holds the seat. One whose answer
 * was lost may find that the seat is gone.
 */
const PASSING_REFUSALS = 'game-over finalists-only table-full table-locked too-late name-taken unauthorized'.split(' ');

/** `owners` has, for each version, the tokens that lead to a seat with nobody's leave. */
export function checkAnswersToArrivals(log: readonly Entry[], { arrivals }: Witness, owners: string[][]): void {
  for (const [visit, { told, holding = '', sentAtVersion, toldAtVersion }] of arrivals) {
    if (told === undefined) continue;
    const places = log.filter((entry) => isVisit(visit, entry)).map(({ grant }) => grant?.member);
    const right =
      typeof told === 'string' ? `${places}` === told : PASSING_REFUSALS.includes(told.refused) && places.length <= 1;
    demand(right, () => `${visit} was answered ${JSON.stringify(told)} on arriving, and holds [${places}]`);
    if (typeof told === 'string' || !['name-taken', 'too-late', 'finalists-only'].includes(told.refused)) continue;
    const isOwner = owners.slice(sentAtVersion - 1, toldAtVersion).every((tokens) => tokens.includes(holding));
    demand(!isOwner, () => `${visit} comes from the device that held the seat, and is told ${told.refused}`);
  }
}

/** Checks an entry that grants a token, before the books take it. */
export function admit(entry: Entry, { arrivals }: Witness, books: Books, holders: Holders): void {
  if (!entry.grant) return;
  const { member } = entry.grant;
  const [visit, asked] = [...arrivals].find(([each]) => isVisit(each, entry)) ?? [];
  demand(asked !== undefined || entry.version === 1, () => `${member} is let in unasked`);
  const former = holders.memberOf(asked?.holding);
  if (asked?.invited) holders.revoke(member);
  else if (books.knows(member)) {
    demand(member === former && books.mayComeBack(member), () => `${visit} becomes ${member} without the croupier`);
  } else {
    demand(!books.hasLeftFreely(former), () => `${visit} left as ${former}, and comes back as ${member}`);
    demand(!books.inLastThree || entry.events[0].type !== 'joined', () => `${visit} sits down in the last three`);
  }
  holders.grant(tokenOf(entry), member);
  if (asked) checkSeating(entry, asked, books);
}

/** A newcomer sits at the table that they picked or at the emptiest, and has the chips that they brought. */
function checkSeating({ events }: Entry, asked: Arrival, books: Books): void {
  const [event] = events;
  if (event?.type === 'joined') {
    const { table = 1 } = event;
    const due = asked.table ?? books.emptiestTable ?? table;
    demand(table === due, () => `${event.player} sits at table ${table}, and not at ${due}`);
  }
  const { chips } = events.find((each) => 'chips' in each) ?? {};
  demand((asked.chips ?? chips) === chips, () => `somebody brought ${asked.chips}, and is given ${chips}`);
}
