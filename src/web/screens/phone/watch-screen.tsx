import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GalleryPlace } from '../../../protocol/views/own-view.ts';
import { type PhoneView, tapisIn } from '../../../protocol/views/phone-view.ts';
import { formatOf } from '../../../table/format.ts';
import { whyNoSeatAmong } from '../../../table/queries.ts';
import { MAX_NAME_UNITS } from '../../../table/seating/names.ts';
import { phoneSlotsOf } from '../../formats/phone-slots.ts';
import { useOwners } from '../../game/chips/chip.tsx';
import { GalleryDock } from '../../game/gallery/dock.tsx';
import { galleryScoreIn } from '../../game/gallery/ranking.tsx';
import { formatWords } from '../../game/ritual/format-words.ts';
import { Notices } from '../../game/ritual/notices.tsx';
import { scoresAsTold, shownBets, useReveal } from '../../game/ritual/reveal.ts';
import type { GuestProps } from '../../game/slots.ts';
import { Stacks } from '../../game/tapis/stacks.tsx';
import { galleryWords, hallWords, playerWords } from '../../platform/language/words.ts';
import { useLive } from '../../platform/live/use-live.ts';
import { type Send, useSender } from '../../platform/live/use-sender.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Problem } from '../../ui/fields.tsx';
import { Fit } from '../../ui/fit.tsx';
import { Announcer } from './announcer.tsx';
import { findGuests, GuestNames } from './guest-names.tsx';
import { PhoneFrame, QuitButton } from './phone-frame.tsx';

/** Asks under which name to sit. A listed guest finds theirs as on the join form. */
function NameDialog(props: GuestProps & { title: string; onClose: () => void }): JSX.Element {
  const { backend, view, live, token, own, title, onClose } = props;
  const { send, refusal } = useSender(live, token);
  // The gallery is not sent the list, which only a phone with no place gets.
  const guests = useLive(backend, view.code, 'phone').view?.guests ?? [];
  const [typed, setTyped] = useState(own.gallery?.name ?? '');
  const { found, sure } = findGuests(guests, typed);
  const isUnsure = found.length > 0 && !sure;
  const owned = refusal?.code === 'name-taken' ? refusal.seat : undefined;

  async function ask(name: string): Promise<void> {
    if (await send({ type: 'queue', name })) onClose();
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (!isUnsure) void ask(sure?.name ?? typed);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      {guests.length > 0 && <p class="hint">{hallWords().findName}</p>}
      <form class="row inline-form" onSubmit={submit}>
        <label class="grow">
          {playerWords().name}
          <input
            name="name"
            required
            maxLength={MAX_NAME_UNITS}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        {!isUnsure && (
          <button type="submit" class="button primary">
            OK
          </button>
        )}
      </form>
      <GuestNames view={view} found={found} onPick={(_, name) => ask(name)} />
      {isUnsure && (
        <button type="button" class="button quiet" onClick={() => ask(typed)}>
          {hallWords().unlisted}
        </button>
      )}
      <Problem problem={refusal} />
      {owned && (
        <button type="button" class="button primary" onClick={() => send({ type: 'ask', player: owned.player })}>
          {playerWords().itsMe(owned.name)}
        </button>
      )}
    </Dialog>
  );
}

function SeatRequest(props: GuestProps & { send: Send }): JSX.Element {
  const { view, own, send } = props;
  const words = galleryWords();
  const [asking, setAsking] = useState(false);
  const { placeInQueue: place = 0, declined } = own.gallery ?? {};
  const isBack = own.hasLeft;
  const { howToSit } = formatWords(view);
  const action = whyNoSeatAmong(view.freeSeats, view, false, isBack) ? words.queue : words.play;

  if (howToSit) return <p class="hint seat-request">{howToSit}</p>;
  return (
    <div class="row seat-request">
      <p class="grow" role="status">
        {place > 0 ? words.queued(place) : declined && playerWords().declined}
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
      {asking && <NameDialog {...props} title={action} onClose={() => setAsking(false)} />}
    </div>
  );
}

export function WatchScreen(props: GuestProps & { view: PhoneView; place: GalleryPlace }): JSX.Element {
  const { live, view, token, own, place } = props;
  const words = galleryWords();
  const owners = useOwners(view);
  const { send, refusal } = useSender(live, token);
  const elapsed = useReveal(view, live);
  const scores = scoresAsTold(view, elapsed);
  const stakes = tapisIn(view) ?? { bets: [], payments: [] };
  const { InsteadOfQueue = SeatRequest } = phoneSlotsOf(view);

  return (
    <>
      <PhoneFrame
        {...props}
        bets={stakes.bets}
        elapsed={elapsed}
        badge={
          <span>
            <Fit text={place.name ?? words.gallery} />
            <b>{words.points(galleryScoreIn(scores, place).points)}</b>
          </span>
        }
        layers={(orientation, shown) => (
          <Stacks
            orientation={orientation}
            owners={owners}
            bets={shownBets(view, stakes, shown)}
            signed
            summed={formatOf(view).hasTables}
          />
        )}
        dock={
          <>
            <GalleryDock view={scores} live={live} me={own.id} send={send} prompt={words.guess} />
            {place.asksFor ? (
              <p class="own-table" role="status">
                {playerWords().asking(place.asksFor)}
              </p>
            ) : (
              <InsteadOfQueue {...props} view={scores} send={send} />
            )}
          </>
        }
        menu={<QuitButton words={words} detail={formatWords(view).quitGalleryDetail} send={send} />}
        notices={<Notices live={live} refusal={refusal} />}
      />
      <Announcer view={view} live={live} elapsed={elapsed} rack={null} />
    </>
  );
}
