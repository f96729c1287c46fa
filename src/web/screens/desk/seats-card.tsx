import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatChips } from '../../../rules/amounts.ts';
import { playerOf } from '../../../table/queries.ts';
import { MAX_PLAYERS } from '../../../table/settings.ts';
import type { Table } from '../../../table/state.ts';
import type { Send } from '../../app/use-sender.ts';
import { common } from '../../i18n/common.ts';
import { deskWords } from '../../i18n/desk.ts';
import { OwnerChip, useOwners } from '../../parts/chip.tsx';
import { Fit } from '../../parts/fit.tsx';
import { Icon, IconButton } from '../../parts/icon.tsx';
import { SeatSheet } from './seat-sheet.tsx';

interface Props {
  readonly table: Table;
  readonly connected: readonly string[];
  readonly send: Send;
}

export function SeatsCard({ table, connected, send }: Props): JSX.Element {
  const words = deskWords();
  const owners = useOwners(table.players);
  const [managed, setManaged] = useState<string | null>(null);
  const player = playerOf(table, managed);
  return (
    <section class="card">
      <h2>{words.players}</h2>
      <ul class="standings">
        {table.players.map(({ id, name, chips, bot }) => (
          <li key={id}>
            <OwnerChip owner={owners.get(id)} />
            <Fit text={name} />
            {bot ? (
              <Icon name="bot" label={common().bot} />
            ) : (
              !connected.includes(id) && <Icon name="away" label={common().away} />
            )}
            <b>{formatChips(chips)}</b>
            <IconButton name="menu" label={words.manage(name)} onClick={() => setManaged(id)} />
          </li>
        ))}
      </ul>
      <button
        type="button"
        class="button quiet"
        disabled={table.players.length >= MAX_PLAYERS}
        onClick={() => send({ type: 'add-bots', count: 1 })}
      >
        {common().addBot}
      </button>
      {player && <SeatSheet table={table} player={player} send={send} onClose={() => setManaged(null)} />}
    </section>
  );
}
