import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { randomHex } from '../../../client/backend.ts';
import { playerOf } from '../../../table/queries.ts';
import { leaverNamed } from '../../../table/seating/name-owners.ts';
import { ArrivalForm } from '../../formats/stand/arrival-form.tsx';
import { formatChips } from '../../platform/language/typography.ts';
import { deskWords } from '../../platform/language/words.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import { keepSharedSeat } from '../../platform/storage/shared-seats.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Problem } from '../../ui/problem.tsx';
import type { DeskProps } from './desk-props.ts';
import { HandOverDialog } from './hand-over-dialog.tsx';
import { NameForm } from './name-form.tsx';

/** The seat is played on this device's shared screen, until a phone takes it. */
export function NewSeatDialog(props: DeskProps & { onClose: () => void }): JSX.Element {
  const { backend, table, token, onClose } = props;
  const words = deskWords();
  const request = useRequest();
  const [secret] = useState(() => randomHex(16));
  const [seated, setSeated] = useState<string | null>(null);

  const [typed, setTyped] = useState('');
  const leaver = leaverNamed(table, typed);

  const offerPhone = (id: string): void => (backend.inPage ? onClose() : setSeated(id));

  function seat(name: string, fresh?: boolean): void {
    void request.run(
      () => backend.join(table.code, { name, secret, fresh }, token),
      (taken) => {
        keepSharedSeat(table.code, taken.token);
        offerPhone(taken.playerId);
      },
    );
  }

  const player = playerOf(table, seated);
  if (player) return <HandOverDialog {...props} player={player} hint={words.seated} />;
  if (table.settings.stand) {
    return (
      <Dialog title={words.seatPlayer} onClose={onClose}>
        <ArrivalForm backend={backend} table={table} token={token} onSeated={offerPhone} />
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
            {words.freshStart(table.settings.chips)}
          </button>
        </>
      )}
      <Problem problem={request.problem} />
    </Dialog>
  );
}
