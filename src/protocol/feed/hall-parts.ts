// What a phone is told of a hall: its own table, the leaders, and how the other tables stand.

import { NO_TABLE } from '../../table/evolve.ts';
import { talliesOf } from '../../table/hall/tables.ts';
import { freeSeatsOf, rankingOf } from '../../table/queries.ts';
import { beforePayment } from '../../table/ritual/before-payment.ts';
import { summaryOf } from '../../table/ritual/payments.ts';
import type { DrawSummary, HallTotals, Ranks, Table } from '../../table/state.ts';
import { memo } from './memo.ts';
import { LEADERS_LISTED, type Seat } from './parts.ts';

export interface HallParts {
  readonly seats: readonly Seat[];
  readonly summary: DrawSummary | null;
  readonly hall: HallTotals;
}

/** During the game. At its end, a phone gets as many as the stage lists. */
const LEADERS_ON_PHONE = 3;

/** By table number. Table 0 is for a phone that has no seat. */
function partsByTable(table: Table, all: readonly Seat[]): HallParts[] {
  const moments = [beforePayment(table), table];
  const rankings = moments.map(rankingOf);
  const [ranksBefore, ranksAfter] = rankings.map((rows) => new Map(rows.map(({ player, rank }) => [player, rank])));
  const listed = table.phase === 'finished' ? LEADERS_LISTED : LEADERS_ON_PHONE;
  const leaders = new Set(rankings.flatMap((rows) => rows.slice(0, listed).map(({ player }) => player)));
  const [before = [], after = []] = moments.map(talliesOf);
  const tables = freeSeatsOf(table).map((free, index): HallTotals['tables'][number] => {
    const seated = all.filter((seat) => seat.table === index + 1).length;
    return [seated, free, before[index] ?? [0, 0], after[index] ?? [0, 0]];
  });
  const whole = table.draw && summaryOf(table.draw);

  return Array.from({ length: table.settings.tables + 1 }, (_, number): HallParts => {
    const seats = [
      ...all.filter((seat) => seat.table === number),
      ...all.filter((seat) => seat.table !== number && leaders.has(seat.id)),
    ];
    const ranks = seats.map(({ id }): Ranks => [ranksBefore?.get(id) ?? 0, ranksAfter?.get(id) ?? 0]);
    const nets = Object.entries(whole?.nets ?? {}).filter(([player]) => seats.some(({ id }) => id === player));
    const summary = whole && { ...whole, nets: Object.fromEntries(nets) };
    return { seats, summary, hall: { ranks, tables } };
  });
}

export function hallParts(): (table: Table, seats: readonly Seat[], number: number) => HallParts {
  /** Only while the parts are worked out. */
  let table = NO_TABLE;
  // A bet changes none of these.
  const byTable = memo((seats: readonly Seat[], ..._changes: unknown[]) => partsByTable(table, seats));
  return (now, seats, number) => {
    table = now;
    const parts = byTable(seats, now.draw, now.departed, now.edition, now.settings, now.phase === 'finished');
    table = NO_TABLE;
    return parts[number] as HallParts;
  };
}
