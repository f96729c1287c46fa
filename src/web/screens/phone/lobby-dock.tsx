import type { JSX } from 'preact';
import type { LiveTable } from '../../../client/live-table.ts';
import { playersMissing } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { explain } from '../../platform/language/refusals.ts';
import { common, playerWords } from '../../platform/language/words.ts';
import { useSender } from '../../platform/live/use-sender.ts';
import { recall } from '../../platform/storage/remember.ts';
import { croupierKey } from '../../platform/storage/tokens.ts';

/** An organiser who also plays can start from here, with no stage and no desk. */
export function LobbyDock({ table, live }: { table: Table; live: LiveTable }): JSX.Element {
  const words = common();
  const croupierToken = recall(croupierKey(table.code));
  const { send, refusal } = useSender(live, croupierToken);
  const missing = playersMissing(table);
  return (
    <div class="aside-note">
      <p class="hint">{explain(refusal) || playerWords().tryTapis}</p>
      {missing > 0 || !croupierToken ? (
        <p>{missing > 0 ? words.missing(missing) : words.waitingForStart}</p>
      ) : (
        <button type="button" class="button primary" onClick={() => send({ type: 'open' })}>
          {words.start}
        </button>
      )}
    </div>
  );
}
