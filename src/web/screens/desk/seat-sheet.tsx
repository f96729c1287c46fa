import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RANGES } from '../../../table/settings.ts';
import type { Player, Table } from '../../../table/state.ts';
import type { Send } from '../../app/use-sender.ts';
import { deskWords } from '../../i18n/desk.ts';
import { Confirm, Sheet } from '../../parts/sheet.tsx';

interface Props {
  readonly table: Table;
  readonly player: Player;
  readonly send: Send;
  readonly onClose: () => void;
}

export function SeatSheet({ table, player, send, onClose }: Props): JSX.Element {
  const words = deskWords();
  const [removing, setRemoving] = useState(false);

  function advance(event: JSX.TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    void send({ type: 'advance', player: player.id, chips: Number(new FormData(event.currentTarget).get('chips')) });
    onClose();
  }

  if (removing) {
    return (
      <Confirm
        question={words.removeQuestion(player.name)}
        detail={words.removeDetail}
        action={words.remove}
        onConfirm={() => send({ type: 'remove', player: player.id })}
        onClose={onClose}
      />
    );
  }
  return (
    <Sheet title={player.name} onClose={onClose}>
      <form class="row inline-form" onSubmit={advance}>
        <label class="grow">
          {words.advanceAmount}
          <input
            name="chips"
            type="number"
            required
            min={RANGES.chips[0]}
            max={RANGES.chips[1]}
            defaultValue={table.settings.chips}
          />
        </label>
        <button type="submit" class="button">
          {words.advance}
        </button>
      </form>
      <p class="hint">{words.advanceHint}</p>
      <button type="button" class="button quiet" onClick={() => setRemoving(true)}>
        {words.remove}
      </button>
    </Sheet>
  );
}
