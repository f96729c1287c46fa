import type { JSX } from 'preact';
import { randomHex } from '../../../client/backend.ts';
import { isRefusal } from '../../../table/refusal.ts';
import type { Player } from '../../../table/state.ts';
import { sharedWords } from '../../platform/language/words.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import { keepSharedSeat } from '../../platform/storage/shared-seats.ts';
import { Problem } from '../../ui/problem.tsx';
import type { SharedTable } from './use-shared-table.ts';

/** Brings to this screen the seats that no device is playing: another browser's, or a dead phone's. */
export function AbsentSeats({
  shared,
  onAllTaken,
}: {
  shared: SharedTable;
  onAllTaken?: () => void;
}): JSX.Element | null {
  const words = sharedWords();
  const request = useRequest();
  const { backend, table, absent, croupierToken } = shared;
  if (!croupierToken || absent.length === 0) return null;

  async function take(players: readonly Player[], token: string): Promise<object> {
    for (const { id } of players) {
      const issued = await backend.ticket(table.code, id, token);
      const seat = isRefusal(issued) ? issued : await backend.claim(table.code, issued.ticket, randomHex(16));
      if (isRefusal(seat)) return seat;
      keepSharedSeat(table.code, seat.token);
    }
    return {};
  }

  function taken(players: readonly Player[]): void {
    shared.redraw();
    if (players.length === absent.length) onAllTaken?.();
  }

  const button = (label: string, players: readonly Player[]): JSX.Element => (
    <button
      key={label}
      type="button"
      class="button"
      onClick={() =>
        request.run(
          () => take(players, croupierToken),
          () => taken(players),
        )
      }
    >
      {label}
    </button>
  );
  return (
    <div class="row">
      <p>{words.absent}</p>
      {absent.length > 1 && button(words.everybodyHere, absent)}
      {absent.map((player) => button(words.playsHere(player.name), [player]))}
      <Problem problem={request.problem} />
    </div>
  );
}
