import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { randomHex } from '../../../client/backend.ts';
import { playerOf } from '../../../table/queries.ts';
import { leaverNamed } from '../../../table/seating/name-owners.ts';
import { NameForm } from '../../game/croupier/name-fields.tsx';
import type { DeskProps, HostSlots } from '../../game/slots.ts';
import { formatChips } from '../../platform/language/typography.ts';
import { deskWords } from '../../platform/language/words.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import { keepSharedSeat } from '../../platform/storage/tokens.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Problem } from '../../ui/fields.tsx';
import { HandOverDialog } from './seat-dialog.tsx';

/** The seat is played on this device's shared screen, until a phone takes it. */
export function NewSeatDialog(props: DeskProps & { slots: HostSlots; onClose: () => void }): JSX.Element {
  const {
    backend,
    view,
    token,
    slots: { Arrivals },
    onClose,
  } = props;
  const words = deskWords();
  const request = useRequest();
  const [secret] = useState(() => randomHex(16));
  const [seated, setSeated] = useState<string | null>(null);

  const [typed, setTyped] = useState('');
  const leaver = leaverNamed(view.leavers, typed);

  const offerPhone = (id: string): void => (backend.inPage ? onClose() : setSeated(id));

  function seat(name: string, fresh?: boolean): void {
    void request.run(
      () => backend.join(view.code, { name, secret, fresh }, token),
      (taken) => {
        keepSharedSeat(view.code, taken.token);
        offerPhone(taken.playerId);
      },
    );
  }

  const player = playerOf(view, seated);
  if (player) return <HandOverDialog {...props} player={player} hint={words.seated} />;
  if (Arrivals) {
    return (
      <Dialog title={words.seatPlayer} onClose={onClose}>
        <Arrivals {...props} onSeated={offerPhone} />
      </Dialog>
    );
  }
  return (
    <Dialog title={words.seatPlayer} onClose={onClose}>
      <NameForm action={words.seat} onSubmit={seat} onInput={setTyped} />
      {leaver && (
        <>
          <p>{words.hasPlayed(leaver.name)}</p>
          <button type="button" class="button primary" onClick={() => seat(typed)}>
            {words.seatAgain(formatChips(leaver.chips), formatChips(leaver.advanced))}
          </button>
          <button type="button" class="button quiet" onClick={() => seat(typed, true)}>
            {words.freshStart(view.settings.chips)}
          </button>
        </>
      )}
      <Problem problem={request.problem} />
    </Dialog>
  );
}
