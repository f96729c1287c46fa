import type { JSX } from 'preact';
import { netOf, playerOf } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { gapLine } from '../../game/betting/lead.ts';
import { LastNumbers } from '../../game/chips/plate.tsx';
import { paymentsOf } from '../../game/ritual/reveal.ts';
import { formatNet, netClass } from '../../platform/language/typography.ts';
import { playerWords } from '../../platform/language/words.ts';

/** One line to bet by: what the last draw made, or in the last three how far the lead is, then the last numbers. */
export function Recap({ table, me }: { table: Table; me: string }): JSX.Element {
  const gap = playerOf(table, me) && gapLine(table, me);
  const net = netOf(paymentsOf({ draw: table.previousDraw }, me));
  return (
    <div class="recap">
      {gap && <b class="lead-gap">{gap}</b>}
      {!gap && net !== 0 && (
        <b class={netClass(net)} title={playerWords().net}>
          {formatNet(net)}
        </b>
      )}
      {table.history.length > 0 && <LastNumbers history={table.history} />}
    </div>
  );
}
