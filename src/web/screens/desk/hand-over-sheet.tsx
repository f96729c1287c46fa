import type { JSX } from 'preact';
import type { Player } from '../../../table/state.ts';
import { ticketWords } from '../../i18n/tickets.ts';
import { Sheet } from '../../parts/sheet.tsx';
import type { DeskProps } from './desk-props.ts';
import { Ticket } from './ticket.tsx';

interface Props extends DeskProps {
  readonly player: Player;
  readonly hint?: string;
  readonly onClose: () => void;
}

export function HandOverSheet({ player, hint, ...props }: Props): JSX.Element {
  const words = ticketWords();
  return (
    <Sheet title={words.handOverTo(player.name)} onClose={props.onClose}>
      <Ticket {...props} member={player.id} hint={hint ?? words.handOverHint} doneMessage={words.handedOver} />
    </Sheet>
  );
}
