import '../../ui/standings.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { HostSeat } from '../../../protocol/views/host-views.ts';
import { playerOf } from '../../../table/queries.ts';
import { SeatedTeams } from '../../formats/teams/seated-teams.tsx';
import { OwnerChip, useOwners } from '../../game/chips/chip.tsx';
import { AddBotButton, AddTableButton, whyNoRoom } from '../../game/croupier/table-actions.tsx';
import { tableNameOf } from '../../game/ritual/format-words.ts';
import type { DeskProps, HostSlots } from '../../game/slots.ts';
import { common, deskWords, formatChips } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { NewSeatDialog, SeatDialog } from './seat-dialog.tsx';

interface Props extends DeskProps {
  readonly slots: HostSlots;
}

export function SeatsCard(desk: Props): JSX.Element {
  const {
    backend,
    view,
    send,
    slots: { DeskSeats },
  } = desk;
  const words = deskWords();
  const owners = useOwners(view);
  const [managed, setManaged] = useState<string | null>(null);
  const [seating, setSeating] = useState(false);
  const noSeat = whyNoRoom(view) !== undefined;
  const player = playerOf(view, managed);

  const list = (players: readonly HostSeat[]): JSX.Element => (
    <ul class="standings">
      {players.map(({ id, name, chips, bot, advanced, movesTo }) => (
        <li key={id}>
          <OwnerChip owner={owners.get(id)} />
          <Fit text={name} />
          {bot ? (
            <Icon name="bot" label={common().bot} />
          ) : (
            !backend.inPage && !view.connected.includes(id) && <Icon name="away" label={common().away} />
          )}
          {advanced > 0 && <small class="hint">{common().advanced(formatChips(advanced))}</small>}
          {movesTo && <small class="hint">→ {tableNameOf(view, movesTo)}</small>}
          <b>{formatChips(chips)}</b>
          <IconButton name="menu" label={words.manage(name)} onClick={() => setManaged(id)} />
        </li>
      ))}
    </ul>
  );

  return (
    <section class="card">
      <h2>{words.players}</h2>
      {DeskSeats ? <DeskSeats {...desk} list={list} /> : list(view.players)}
      {view.phase !== 'finished' && <SeatedTeams players={view.players} send={send} takesNames />}
      <div class="row table-actions">
        <button type="button" class="button quiet" disabled={noSeat} onClick={() => setSeating(true)}>
          {words.seatPlayer}
        </button>
        <AddBotButton view={view} send={send} />
        {!backend.inPage && <AddTableButton view={view} send={send} />}
      </div>
      {player && <SeatDialog {...desk} player={player} onClose={() => setManaged(null)} />}
      {seating && <NewSeatDialog {...desk} onClose={() => setSeating(false)} />}
    </section>
  );
}
