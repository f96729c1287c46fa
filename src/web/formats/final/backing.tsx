import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { mayBack, playerOf, rankingOf } from '../../../table/queries.ts';
import type { Spectator, Table } from '../../../table/state.ts';
import { hallWords, playerWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Fit } from '../../ui/fit.tsx';

interface Props {
  readonly table: Table;
  readonly spectator: Spectator;
  readonly send: Send;
  readonly children: ComponentChildren;
}

/** During a final, it takes the place of the request for a seat. */
export function Backing({ table, spectator, send, children }: Props): JSX.Element {
  const words = hallWords();
  const [choosing, setChoosing] = useState(false);
  const backed = playerOf(table, spectator.backs ?? null);
  const rank = table.history.length > 0 && rankingOf(table).find(({ player }) => player === backed?.id)?.rank;
  const open = mayBack(table, spectator);

  function back(player: string): void {
    setChoosing(false);
    void send({ type: 'back', player });
  }

  return (
    <div class="row seat-request">
      {!backed && spectator.declined && <p role="status">{playerWords().declined}</p>}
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
      {children}
      {choosing && open && (
        <Dialog title={words.back} onClose={() => setChoosing(false)}>
          {table.players.map(({ id, name }) => (
            <button key={id} type="button" class="button" aria-pressed={id === backed?.id} onClick={() => back(id)}>
              {name}
            </button>
          ))}
        </Dialog>
      )}
    </div>
  );
}
