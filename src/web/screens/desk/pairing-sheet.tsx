import type { JSX } from 'preact';
import type { Backend } from '../../../client/backend.ts';
import { CROUPIER } from '../../../table/commands.ts';
import { useCroupier } from '../../app/use-croupier.ts';
import { common } from '../../i18n/common.ts';
import { deskWords } from '../../i18n/desk.ts';
import { ticketWords } from '../../i18n/tickets.ts';
import { Sheet } from '../../parts/sheet.tsx';
import { Ticket } from './ticket.tsx';

interface Props {
  readonly backend: Backend;
  readonly code: string;
  readonly onClose: () => void;
}

/** Gives the desk to a phone. It follows the table by itself, so that any screen can open it. */
export function PairingSheet({ backend, code, onClose }: Props): JSX.Element {
  const words = ticketWords();
  const { live, token, inCharge } = useCroupier({ backend, code });
  return (
    <Sheet title={words.pair} onClose={onClose}>
      {live.table && token ? (
        <Ticket
          {...{ backend, token, onClose }}
          table={live.table}
          member={CROUPIER}
          hint={words.pairHint}
          doneMessage={words.paired}
        />
      ) : (
        <p role="status">{inCharge === false ? deskWords().noToken : common().connecting}</p>
      )}
    </Sheet>
  );
}
