import '../../ui/standings.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isHall, playerOf, whyNoSeat } from '../../../table/queries.ts';
import type { Player } from '../../../table/state.ts';
import { AddTableButton } from '../../formats/hall/add-table-button.tsx';
import { tableNameOf } from '../../formats/hall/table-name.ts';
import { OwnerChip, useOwners } from '../../game/chips/chip.tsx';
import { AddBotButton } from '../../game/croupier/add-bot-button.tsx';
import { formatChips } from '../../platform/language/typography.ts';
import { common, deskWords, hallHostWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import type { DeskProps } from './desk-props.ts';
import { HallSeats } from './hall-seats.tsx';
import { MoveForm } from './move-form.tsx';
import { NewSeatDialog } from './new-seat-dialog.tsx';
import { SeatDialog } from './seat-dialog.tsx';

interface Props extends DeskProps {
  readonly connected: readonly string[];
}

export function SeatsCard({ connected, ...desk }: Props): JSX.Element {
  const { backend, table, send } = desk;
  const words = deskWords();
  const owners = useOwners(table);
  const [managed, setManaged] = useState<string | null>(null);
  const [seating, setSeating] = useState(false);
  const noSeat = whyNoSeat(table, true) !== undefined;
  const player = playerOf(table, managed);

  const list = (players: readonly Player[]): JSX.Element => (
    <ul class="standings">
      {players.map(({ id, name, chips, bot, advanced, movesTo }) => (
        <li key={id}>
          <OwnerChip owner={owners.get(id)} />
          <Fit text={name} />
          {bot ? (
            <Icon name="bot" label={common().bot} />
          ) : (
            !backend.inPage && !connected.includes(id) && <Icon name="away" label={common().away} />
          )}
          {advanced > 0 && <small class="hint">{common().advanced(formatChips(advanced))}</small>}
          {movesTo && <small class="hint">→ {tableNameOf(table, movesTo)}</small>}
          <b>{formatChips(chips)}</b>
          <IconButton name="menu" label={words.manage(name)} onClick={() => setManaged(id)} />
        </li>
      ))}
    </ul>
  );

  return (
    <section class="card">
      <h2>{words.players}</h2>
      {isHall(table) ? <HallSeats {...desk} list={list} /> : list(table.players)}
      <div class="row table-actions">
        <button type="button" class="button quiet" disabled={noSeat} onClick={() => setSeating(true)}>
          {words.seatPlayer}
        </button>
        <AddBotButton table={table} send={send} />
        {!backend.inPage && <AddTableButton table={table} send={send} />}
        {!backend.inPage && isHall(table) && (
          <a class="button quiet" href={`/print?sheets=tables&code=${table.code}`} target="print">
            {hallHostWords().cards}
          </a>
        )}
      </div>
      {player && (
        <SeatDialog {...desk} player={player} onClose={() => setManaged(null)}>
          {isHall(table) && table.phase !== 'finished' && <MoveForm {...desk} player={player} />}
        </SeatDialog>
      )}
      {seating && <NewSeatDialog {...desk} onClose={() => setSeating(false)} />}
    </section>
  );
}
