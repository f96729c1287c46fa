import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatChips } from '../../../rules/amounts.ts';
import { playerOf, whyNoSeat } from '../../../table/queries.ts';
import { common } from '../../i18n/common.ts';
import { deskWords } from '../../i18n/desk.ts';
import { OwnerChip, useOwners } from '../../parts/chip.tsx';
import { Fit } from '../../parts/fit.tsx';
import { Icon, IconButton } from '../../parts/icon.tsx';
import { AddBotButton } from '../stage/add-bot-button.tsx';
import type { DeskProps } from './desk-props.ts';
import { NewSeatSheet } from './new-seat-sheet.tsx';
import { SeatSheet } from './seat-sheet.tsx';

interface Props extends DeskProps {
  readonly connected: readonly string[];
}

export function SeatsCard({ connected, ...desk }: Props): JSX.Element {
  const { backend, table, send } = desk;
  const words = deskWords();
  const owners = useOwners(table.players);
  const [managed, setManaged] = useState<string | null>(null);
  const [seating, setSeating] = useState(false);
  const noSeat = whyNoSeat(table, true) !== undefined;
  const player = playerOf(table, managed);
  return (
    <section class="card">
      <h2>{words.players}</h2>
      <ul class="standings">
        {table.players.map(({ id, name, chips, bot, advanced }) => (
          <li key={id}>
            <OwnerChip owner={owners.get(id)} />
            <Fit text={name} />
            {bot ? (
              <Icon name="bot" label={common().bot} />
            ) : (
              !backend.inPage && !connected.includes(id) && <Icon name="away" label={common().away} />
            )}
            {advanced > 0 && <small class="hint">{common().advanced(formatChips(advanced))}</small>}
            <b>{formatChips(chips)}</b>
            <IconButton name="menu" label={words.manage(name)} onClick={() => setManaged(id)} />
          </li>
        ))}
      </ul>
      <div class="row table-actions">
        <button type="button" class="button quiet" disabled={noSeat} onClick={() => setSeating(true)}>
          {words.seatPlayer}
        </button>
        <AddBotButton table={table} send={send} />
      </div>
      {player && <SeatSheet {...desk} player={player} onClose={() => setManaged(null)} />}
      {seating && <NewSeatSheet {...desk} onClose={() => setSeating(false)} />}
    </section>
  );
}
