import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { randomHex } from '../../../client/backend.ts';
import { playerOf } from '../../../table/queries.ts';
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

  function seat(name: string): void {
    void request.run(
      () => backend.join(table.code, name, secret, token),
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
      <NameForm action={words.seat} onSubmit={seat} />
      <Problem problem={request.problem} />
    </Sheet>
  );
}
