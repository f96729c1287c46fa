import type { JSX } from 'preact';
import type { Backend } from '../../../client/backend.ts';
import { CROUPIER } from '../../../table/context.ts';
import type { Table } from '../../../table/state.ts';
import { ticketWords } from '../../platform/language/words.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Ticket } from './ticket.tsx';

interface Props {
  readonly backend: Backend;
  readonly table: Table;
  /** The croupier's token. */
  readonly token: string;
  readonly onClose: () => void;
}

/** Gives the desk to a phone. */
export function PairingDialog(props: Props): JSX.Element {
  const words = ticketWords();
  return (
    <Dialog title={words.pair} onClose={props.onClose}>
      <Ticket {...props} member={CROUPIER} hint={words.pairHint} doneMessage={words.paired} />
    </Dialog>
  );
}
