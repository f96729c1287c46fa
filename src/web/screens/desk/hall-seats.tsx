import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_PLAYERS } from '../../../table/settings.ts';
import type { Player } from '../../../table/state.ts';
import { tableNameOf } from '../../formats/hall/table-name.ts';
import { OwnerChip, tableOwner } from '../../game/chips/chip.tsx';
import { deskWords, hallHostWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import type { DeskProps } from './desk-props.ts';
import { NameForm } from './name-form.tsx';
import { NameSearch, named } from './name-search.tsx';

interface Props extends DeskProps {
  readonly list: (players: readonly Player[]) => JSX.Element;
}

/** A hall's players, by name or one table at a time. */
export function HallSeats({ table, send, list }: Props): JSX.Element {
  const words = hallHostWords();
  const [sought, setSought] = useState('');
  const [opened, setOpened] = useState<number>();
  const found = sought.trim() === '' ? undefined : named(table.players, sought);

  function tableRow(number: number): JSX.Element {
    const seated = table.players.filter((player) => player.table === number);
    const isOpen = number === opened;
    return (
      <div key={number} class="hall-table">
        <button type="button" aria-expanded={isOpen} onClick={() => setOpened(isOpen ? undefined : number)}>
          <OwnerChip owner={tableOwner(number)} />
          <Fit text={tableNameOf(table, number)} />
          <span>
            {seated.length}/{MAX_PLAYERS}
          </span>
        </button>
        {isOpen && (
          <>
            <NameForm
              optional
              label={words.tableName}
              initial={table.tableNames[number]}
              action={words.name}
              onSubmit={(name) => send({ type: 'name-table', table: number, name })}
            />
            {list(seated)}
          </>
        )}
      </div>
    );
  }

  return (
    <>
      <NameSearch sought={sought} onInput={setSought} />
      {found ? (
        list(found.slice(0, MAX_PLAYERS))
      ) : (
        <div>{Array.from({ length: table.settings.tables }, (_, index) => tableRow(index + 1))}</div>
      )}
      {found?.length === 0 && <p class="hint">{words.nobody}</p>}
      {found && found.length > MAX_PLAYERS && <p class="hint">{deskWords().more(found.length - MAX_PLAYERS)}</p>}
    </>
  );
}
