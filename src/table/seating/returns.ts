// The way back to a seat: at once from the device that held it, and from any other by asking the croupier.
import type { TableEvent } from '../events.ts';
import { evolveAll } from '../evolve.ts';
import { seatHolderOf } from '../hall/main-game.ts';
import { isAtTable, leaverOf, whyNoSeat } from '../queries.ts';
import { type Decision, isRefusal, refuse } from '../refusal.ts';
import type { KeptPlace, NamedAsk, Table } from '../state.ts';
import { askableOf, personOf } from './name-owners.ts';
import { seatAgain } from './seats.ts';

/** Who held a device's token and has left, and whether it was of their own will. */
export function absentOwner(table: Table, former: string | undefined): (KeptPlace & { quit: boolean }) | undefined {
  const person = former === undefined ? undefined : personOf(table, former);
  const leaver = leaverOf(table, former);
  if (!person || (!leaver && isAtTable(table, person.id))) return undefined;
  // Whoever was removed from a final's gallery has no place left, and is nobody here.
  return { ...person, quit: !leaver || leaver.quit === true };
}

/** A leaver sits down again, and somebody who was watching a final goes back to its gallery. */
export function comingBack(table: Table, { id, name }: KeptPlace, invited = false, chips?: number): Decision {
  const leaver = leaverOf(table, id);
  if (leaver && table.phase !== 'finished')
    return whyNoSeat(table, invited, true) ?? seatAgain(table, leaver, { name, chips });
  if (isAtTable(table, id)) return [];
  return seatHolderOf(table, id) ? [{ type: 'arrived', spectator: id, name }] : refuse('game-over');
}

/** Those that the croupier can answer, oldest first. */
export function asksOf(table: Table): NamedAsk[] {
  return table.asks.flatMap((ask) => {
    const person = askableOf(table, ask.player);
    return person ? [{ ...ask, name: person.name }] : [];
  });
}

/** Grants as many as there is room for. The others go on waiting, and it is a refusal only if all do. */
export function accepting(table: Table, ids: readonly number[], now: number): Decision {
  const events: TableEvent[] = [];
  let refusal = refuse('unknown-ask');
  let next = table;
  for (const id of ids) {
    const ask = next.asks.find((each) => each.id === id);
    const person = ask && askableOf(next, ask.player);
    if (!person) continue;
    const back = comingBack(next, person, true);
    if (isRefusal(back)) refusal = back;
    else {
      const granted: TableEvent[] = [
        ...back,
        { type: 'seat-given', ask: id, spectator: ask.spectator, player: person.id },
      ];
      events.push(...granted);
      next = evolveAll(next, granted, now);
    }
  }
  return events.length > 0 ? events : refusal;
}
