import type { JSX } from 'preact';
import { whyNoSeat } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { common } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';

export function AddBotButton({ table, send }: { table: Table; send: Send }): JSX.Element | null {
  // Its made-up chips would falsify the bank's balance.
  if (table.settings.stand) return null;
  return (
    <button
      type="button"
      class="button quiet"
      disabled={whyNoSeat(table, true) !== undefined}
      onClick={() => send({ type: 'add-bots', count: 1 })}
    >
      {common().addBot}
    </button>
  );
}
