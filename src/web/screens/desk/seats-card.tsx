import '../../ui/standings.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { playerOf, whyNoSeat } from '../../../table/queries.ts';
import { AddBotButton } from '../../croupier/add-bot-button.tsx';
import { formatChips } from '../../i18n/typography.ts';
import { common, deskWords } from '../../i18n/words.ts';
import { OwnerChip, useOwners } from '../../ui/chip.tsx';
import { Fit } from '../../ui/fit.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import type { DeskProps } from './desk-props.ts';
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
      {player && <SeatDialog {...desk} player={player} onClose={() => setManaged(null)} />}
      {seating && <NewSeatDialog {...desk} onClose={() => setSeating(false)} />}
    </section>
  );
}
