import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { randomHex } from '../../../client/backend.ts';
import { formatChips } from '../../../rules/amounts.ts';
import { leaverNamed, playerOf } from '../../../table/queries.ts';
import { keepSharedSeat } from '../../app/shared-seats.ts';
import { useRequest } from '../../app/use-request.ts';
import { deskWords } from '../../i18n/desk.ts';
import { Problem } from '../../parts/problem.tsx';
import { Sheet } from '../../parts/sheet.tsx';
import type { DeskProps } from './desk-props.ts';
import { HandOverSheet } from './hand-over-sheet.tsx';
import { NameForm } from './name-form.tsx';

/** The seat is played on this device's shared screen, until a phone takes it. */
export function NewSeatSheet(props: DeskProps & { onClose: () => void }): JSX.Element {
  const { backend, table, token, onClose } = props;
  const words = deskWords();
  const request = useRequest();
  const [secret] = useState(() => randomHex(16));
  const [seated, setSeated] = useState<string | null>(null);

  const [typed, setTyped] = useState('');
  const leaver = leaverNamed(table, typed);

  function seat(name: string, fresh?: boolean): void {
    void request.run(
      () => backend.join(table.code, name, secret, token, fresh),
      (taken) => {
        keepSharedSeat(table.code, taken.token);
        if (backend.inPage) onClose();
        else setSeated(taken.playerId);
      },
    );
  }

  const player = playerOf(table, seated);
  if (player) return <HandOverSheet {...props} player={player} hint={words.seated} />;
  return (
    <Sheet title={words.seatPlayer} onClose={onClose}>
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
    </Sheet>
  );
}
