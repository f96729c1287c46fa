import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LiveTable } from '../../../client/live-table.ts';
import { leaverOf, whyNoSeat } from '../../../table/queries.ts';
import { MAX_NAME_UNITS } from '../../../table/seating/names.ts';
import type { Spectator, Table } from '../../../table/state.ts';
import { galleryWords, playerWords } from '../../platform/language/words.ts';
import { useSender } from '../../platform/live/use-sender.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Problem } from '../../ui/problem.tsx';

interface Props {
  readonly table: Table;
  readonly live: LiveTable;
  readonly token: string;
  readonly spectator: Spectator;
}

export function SeatRequest({ table, live, token, spectator }: Props): JSX.Element {
  const words = galleryWords();
  const { send, refusal } = useSender(live, token);
  const [asking, setAsking] = useState(false);
  const place = table.totals?.placeInQueue ?? 0;
  const isBack = leaverOf(table, spectator.id) !== undefined;
  const owned = refusal?.code === 'name-taken' ? refusal.seat : undefined;
  const action = whyNoSeat(table, false, isBack) ? words.queue : words.play;

  async function ask(event: JSX.TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get('name'));
    if (await send({ type: 'queue', name })) setAsking(false);
  }

  if (table.settings.stand) return <p class="hint seat-request">{playerWords().atStand}</p>;
  return (
    <div class="row seat-request">
      <p class="grow" role="status">
        {place > 0 ? words.queued(place) : spectator.declined && playerWords().declined}
      </p>
      <button
        type="button"
        class="button quiet"
        onClick={() =>
          place > 0 ? send({ type: 'unqueue' }) : isBack ? send({ type: 'queue', name: '' }) : setAsking(true)
        }
      >
        {place > 0 ? words.unqueue : action}
      </button>
      {asking && (
        <Dialog title={action} onClose={() => setAsking(false)}>
          <form class="row inline-form" onSubmit={ask}>
            <label class="grow">
              {playerWords().name}
              <input name="name" required maxLength={MAX_NAME_UNITS} defaultValue={spectator.name ?? ''} />
            </label>
            <button type="submit" class="button primary">
              OK
            </button>
          </form>
          <Problem problem={refusal} />
          {owned && (
            <button type="button" class="button primary" onClick={() => send({ type: 'ask', player: owned.player })}>
              {playerWords().itsMe(owned.name)}
            </button>
          )}
        </Dialog>
      )}
    </div>
  );
}
