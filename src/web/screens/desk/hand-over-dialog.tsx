import type { JSX } from 'preact';
import type { Player } from '../../../table/state.ts';
import { Ticket } from '../../game/croupier/ticket.tsx';
import { ticketWords } from '../../platform/language/words.ts';
import { Dialog } from '../../ui/dialog.tsx';
import type { DeskProps } from './desk-props.ts';

interface Props extends DeskProps {
  readonly player: Player;
  readonly hint?: string;
  readonly onClose: () => void;
}

export function HandOverDialog({ player, hint, ...props }: Props): JSX.Element {
  const words = ticketWords();
  return (
    <Dialog title={words.handOverTo(player.name)} onClose={props.onClose}>
      <Ticket {...props} member={player.id} hint={hint ?? words.handOverHint} doneMessage={words.handedOver} />
    </Dialog>
  );
}
