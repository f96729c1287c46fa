// What a stand adds to the stage, the desk and a shared screen.
import '../../ui/standings.css';
import type { JSX } from 'preact';
import type { HostView } from '../../../protocol/views/host-views.ts';
import { OwnerChip, useOwners } from '../../game/chips/chip.tsx';
import { BankBalance } from '../../game/finale/standings.tsx';
import type { HostSlots } from '../../game/slots.ts';
import { formatChips, formatNet, standWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { ArrivalForm } from './arrival-form.tsx';
import { HandBackDialog } from './hand-back-dialog.tsx';

/** What each left with, the latest first, for a croupier who has closed the figure too soon. */
function Leavers({ view }: { view: HostView }): JSX.Element | null {
  const leavers = [...view.leavers].reverse();
  if (leavers.length === 0) return null;
  return (
    <details>
      <summary>{standWords().leavers(leavers.length)}</summary>
      <ul class="standings">
        {leavers.map(({ id, name, chips }) => (
          <li key={id}>
            <Fit text={name} />
            <b>{formatChips(chips)}</b>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** Who may leave. It gives no figure: the one to hand back is known only once the stakes are off the tapis. */
function SeatedList({ view, onLeave }: { view: HostView; onLeave: (player: string) => void }): JSX.Element {
  const words = standWords();
  const owners = useOwners(view);
  return (
    <ul class="standings">
      {view.players.map(({ id, name, leaving }) => (
        <li key={id}>
          <OwnerChip owner={owners.get(id)} />
          <Fit text={name} />
          <button
            type="button"
            class="button quiet"
            aria-label={words.leavesNamed(name)}
            disabled={leaving}
            onClick={() => onLeave(id)}
          >
            {words.leaves}
          </button>
        </li>
      ))}
    </ul>
  );
}

export const STAND_HOST: HostSlots = {
  // People bring different amounts, so their chips alone do not explain their ranks.
  RailNote({ view, player, showsNet }) {
    const score = view.scores.players[player]?.score;
    return score && !showsNet ? <small>{standWords().score(formatNet(score))}</small> : null;
  },
  SeatActions({ player, send, onDone }) {
    const leave = async (): Promise<unknown> => (await send({ type: 'remove', player: player.id })) && onDone();
    return (
      <button type="button" class="button primary" onClick={leave}>
        {standWords().leavesNamed(player.name)}
      </button>
    );
  },
  DeskCard: ({ view }) => (
    <section class="card">
      <h2>{standWords().title}</h2>
      <Leavers view={view} />
      {view.phase !== 'finished' && <BankBalance bank={view.bank} />}
    </section>
  ),
  Arrivals({ backend, view, token, send, onSeated, onLeave }) {
    function leave(player: string): void {
      onLeave?.();
      void send({ type: 'remove', player });
    }
    return (
      <>
        <ArrivalForm backend={backend} view={view} token={token} onSeated={onSeated} />
        {onLeave && <SeatedList view={view} onLeave={leave} />}
        <Leavers view={view} />
      </>
    );
  },
  Overlay: HandBackDialog,
};
