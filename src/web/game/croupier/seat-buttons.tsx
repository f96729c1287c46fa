import type { JSX } from 'preact';
import type { GameView } from '../../../protocol/views/game-view.ts';
import type { HostView } from '../../../protocol/views/host-views.ts';
import { formatOf } from '../../../table/format.ts';
import { seatCount, whyNoSeatAmong } from '../../../table/queries.ts';
import type { Refusal } from '../../../table/refusal.ts';
import { MAX_TABLES } from '../../../table/settings.ts';
import { common, hallHostWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';

interface Props {
  readonly view: HostView;
  readonly send: Send;
}

/** Why the croupier cannot seat one more, if they cannot. */
export const whyNoRoom = (view: GameView): Refusal | undefined => whyNoSeatAmong(view.freeSeats, view, true);

export function AddBotButton({ view, send }: Props): JSX.Element | null {
  if (!formatOf(view).allows.bots) return null;
  return (
    <button
      type="button"
      class="button quiet"
      disabled={whyNoRoom(view) !== undefined}
      onClick={() => send({ type: 'add-bots', count: 1 })}
    >
      {common().addBot}
    </button>
  );
}

/** It shows once every seat is taken, so a second tap cannot add a second table. */
export function AddTableButton({ view, send }: Props): JSX.Element | null {
  const isFull = view.players.length >= seatCount(view);
  if (!isFull || !formatOf(view).allows.moreTables || view.settings.tables === MAX_TABLES) return null;
  return (
    <button type="button" class="button quiet" onClick={() => send({ type: 'add-table' })}>
      {hallHostWords().addTable}
    </button>
  );
}
