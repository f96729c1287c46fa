// What the rail marks once a draw is paid.
import { rankingOf, type Standing } from '../../../table/queries.ts';
import { beforePayment } from '../../../table/ritual/before-payment.ts';
import { summaryOf } from '../../../table/ritual/payments.ts';
import { BIG_WIN } from '../../../table/ritual/remarks.ts';
import type { Table } from '../../../table/state.ts';
import { paidCue } from '../ritual/reveal.ts';

const isTold = ({ draw }: Table, elapsed: number): boolean => !draw || elapsed >= paidCue(draw);

export function bigWinnersAt(table: Table, elapsed: number): string[] {
  const nets = table.draw && isTold(table, elapsed) ? summaryOf(table.draw).nets : {};
  return table.players.map(({ id }) => id).filter((id) => (nets[id] ?? 0) >= BIG_WIN * table.settings.chips);
}

/** The ranking that the room knows: the one before the draw, until its payments have been seen. */
export function rankingAt(table: Table, elapsed: number): Standing[] {
  return rankingOf(isTold(table, elapsed) ? table : beforePayment(table));
}
