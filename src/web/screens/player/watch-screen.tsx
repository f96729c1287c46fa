import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { spectatorOf, whyNoSeat } from '../../../table/queries.ts';
import { MAX_NAME_UNITS } from '../../../table/seating/names.ts';
import type { Spectator } from '../../../table/state.ts';
import { scoresAsTold } from '../../betting/secret.ts';
import { GalleryDock } from '../../gallery/dock.tsx';
import { galleryWords, playerWords } from '../../i18n/words.ts';
import { Notices } from '../../live/notices.tsx';
import { useSender } from '../../live/use-sender.ts';
import { shownBets } from '../../show/reveal.ts';
import { useReveal } from '../../show/use-reveal.ts';
import { Stacks } from '../../tapis/stacks.tsx';
import { useOwners } from '../../ui/chip.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Fit } from '../../ui/fit.tsx';
import { Problem } from '../../ui/problem.tsx';
import { Announcer } from './announcer.tsx';
import { PhoneFrame, type TableProps } from './phone-frame.tsx';

interface Props extends TableProps {
  readonly token: string;
  readonly spectator: Spectator;
}

function SeatRequest({ table, live, token, spectator }: Props): JSX.Element {
  const words = galleryWords();
  const { send, refusal } = useSender(live, token);
  const [asking, setAsking] = useState(false);
  const place = table.totals?.placeInQueue ?? 0;
  const action = whyNoSeat(table) ? words.queue : words.play;

  async function ask(event: JSX.TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get('name'));
    if (await send({ type: 'queue', name })) setAsking(false);
  }

  return (
    <div class="row seat-request">
      <p class="grow" role="status">
        {place > 0 && words.queued(place)}
      </p>
      <button
        type="button"
        class="button quiet"
        onClick={() => (place > 0 ? send({ type: 'unqueue' }) : setAsking(true))}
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
        </Dialog>
      )}
    </div>
  );
}

export function WatchScreen(props: Props): JSX.Element {
  const { backend, table, live, token, spectator } = props;
  const words = galleryWords();
  const owners = useOwners(table.players);
  const { send, refusal } = useSender(live, token);
  const elapsed = useReveal(table, live);
  const scores = scoresAsTold(table, elapsed);
  const [quitting, setQuitting] = useState(false);
  return (
    <>
      <PhoneFrame
        backend={backend}
        live={live}
        table={table}
        me={spectator.id}
        elapsed={elapsed}
        badge={
          <span>
            <Fit text={spectator.name ?? words.gallery} />
            <b>{words.points((spectatorOf(scores, spectator.id) ?? spectator).points)}</b>
          </span>
        }
        layers={(orientation, shown) => (
          <Stacks orientation={orientation} owners={owners} bets={shownBets(table, shown)} signed />
        )}
        dock={
          <>
            <GalleryDock table={scores} live={live} me={spectator.id} send={send} prompt={words.guess} />
            <SeatRequest {...props} />
          </>
        }
        menu={
          <button type="button" class="button quiet" onClick={() => setQuitting(true)}>
            {words.quit}
          </button>
        }
      />
      <Notices live={live} refusal={refusal} />
      <Announcer table={table} live={live} elapsed={elapsed} me={spectator.id} />
      {quitting && (
        <Confirm
          question={words.quitQuestion}
          detail={words.quitDetail}
          action={words.quit}
          onConfirm={() => send({ type: 'quit' })}
          onClose={() => setQuitting(false)}
        />
      )}
    </>
  );
}
