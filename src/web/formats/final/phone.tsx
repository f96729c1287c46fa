// What a final adds to a phone.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { randomHex } from '../../../client/backend.ts';
import { mayBack, playerOf } from '../../../table/queries.ts';
import type { GuestProps, PhoneSlots } from '../../game/slots.ts';
import { galleryWords, hallWords, playerWords } from '../../platform/language/words.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Problem } from '../../ui/fields.tsx';
import { Fit } from '../../ui/fit.tsx';

/** For a finalist who left to watch. A final has no queue, so they join again with the token that they hold. */
function BackToFinal({ backend, view, token, onEntered }: GuestProps): JSX.Element {
  const { busy, problem, run } = useRequest();
  const sit = (): Promise<void> =>
    run(
      () => backend.join(view.code, { name: '', secret: randomHex(16), holding: token }),
      (seat) => onEntered(seat.token, seat.playerId),
    );
  return (
    <>
      {problem && <Problem problem={problem} />}
      <button type="button" class="button quiet" aria-disabled={busy} onClick={sit}>
        {galleryWords().play}
      </button>
    </>
  );
}

function Backing(props: GuestProps & { send: Send }): JSX.Element {
  const { view, own, send } = props;
  const { backs, declined } = own.gallery ?? {};
  const words = hallWords();
  const [choosing, setChoosing] = useState(false);
  const backed = playerOf(view, backs ?? null);
  const rank = view.history.length > 0 && view.scores.players[backed?.id ?? '']?.rank;
  const open = mayBack(view, { backs });

  function back(player: string): void {
    setChoosing(false);
    void send({ type: 'back', player });
  }

  return (
    <div class="row seat-request">
      {!backed && declined && <p role="status">{playerWords().declined}</p>}
      {backed && (
        <p class="grow" role="status">
          <Fit text={words.backing(backed.name) + (rank ? ` · ${playerWords().rank(rank)}` : '')} />
        </p>
      )}
      {open && (
        <button type="button" class={backed ? 'button quiet' : 'button primary grow'} onClick={() => setChoosing(true)}>
          {backed ? words.change : words.back}
        </button>
      )}
      {own.hasLeft && <BackToFinal {...props} />}
      {choosing && open && (
        <Dialog title={words.back} onClose={() => setChoosing(false)}>
          {view.players.map(({ id, name }) => (
            <button key={id} type="button" class="button" aria-pressed={id === backed?.id} onClick={() => back(id)}>
              {name}
            </button>
          ))}
        </Dialog>
      )}
    </div>
  );
}

export const FINAL_PHONE: PhoneSlots = { InsteadOfQueue: Backing };
