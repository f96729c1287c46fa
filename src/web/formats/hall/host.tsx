// What a hall adds to the stage and the desk.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LEADERS_LISTED, rankedSeats } from '../../../protocol/views/game-view.ts';
import type { HostSeat, StageView } from '../../../protocol/views/host-views.ts';
import { destinationOf } from '../../../table/hall/moves.ts';
import { MAX_PLAYERS } from '../../../table/settings.ts';
import { OwnerChip, tableOwner } from '../../game/chips/chip.tsx';
import { NameForm, NameSearch, withName } from '../../game/croupier/name-fields.tsx';
import { tableNameOf } from '../../game/ritual/format-words.ts';
import type { DeskProps, HostSlots } from '../../game/slots.ts';
import { deskWords, hallHostWords } from '../../platform/language/words.ts';
import { Choice } from '../../ui/fields.tsx';
import { Fit } from '../../ui/fit.tsx';
import { FinalButton, offersFinal } from '../final/host.tsx';
import { TableChoice, TableStandings } from './phone.tsx';
import { TableRace } from './table-race.tsx';

interface Props extends DeskProps {
  readonly list: (players: readonly HostSeat[]) => JSX.Element;
}

/** A hall's players, by name or one table at a time. */
function HallSeats({ backend, view, send, list }: Props): JSX.Element {
  const words = hallHostWords();
  const [sought, setSought] = useState('');
  const [opened, setOpened] = useState<number>();
  const found = sought.trim() === '' ? undefined : withName(view.players, sought);

  function tableRow(number: number): JSX.Element {
    const seated = view.players.filter((player) => player.table === number);
    const isOpen = number === opened;
    return (
      <div key={number} class="hall-table">
        <button type="button" aria-expanded={isOpen} onClick={() => setOpened(isOpen ? undefined : number)}>
          <OwnerChip owner={tableOwner(number)} />
          <Fit text={tableNameOf(view, number)} />
          <span>
            {seated.length}/{MAX_PLAYERS}
          </span>
        </button>
        {isOpen && (
          <>
            <NameForm
              optional
              label={words.tableName}
              initial={view.tableNames[number]}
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
        <div>{Array.from({ length: view.settings.tables }, (_, index) => tableRow(index + 1))}</div>
      )}
      {found?.length === 0 && <p class="hint">{words.nobody}</p>}
      {found && found.length > MAX_PLAYERS && <p class="hint">{deskWords().more(found.length - MAX_PLAYERS)}</p>}
      {!backend.inPage && (
        <a class="button quiet" href={`/print?sheets=tables&code=${view.code}`} target="print">
          {words.cards}
        </a>
      )}
    </>
  );
}

/** Moves a player to another table. If that one is full, somebody there takes their place. */
function MoveForm({ view, send, player }: DeskProps & { player: HostSeat }): JSX.Element {
  const words = hallHostWords();
  const [full, setFull] = useState<number>();
  const goingTo = destinationOf(player);
  const goingThere = (number: number): HostSeat[] => view.players.filter((each) => destinationOf(each) === number);
  const keptAt = (number: number): number => view.guests.filter(({ table }) => table === number).length;
  const others = full ? goingThere(full) : [];

  function pick(number: number): void {
    const isFull = number !== goingTo && goingThere(number).length + keptAt(number) >= MAX_PLAYERS;
    setFull(isFull ? number : undefined);
    if (!isFull) void send({ type: 'move', player: player.id, table: number });
  }

  async function swap(other: string): Promise<void> {
    if (await send({ type: 'swap', player: player.id, with: other })) setFull(undefined);
  }

  return (
    <>
      <TableChoice view={view} label={words.moveTo} value={full ?? goingTo} evenFull onPick={pick} />
      {full && (
        <Choice
          label={words.swapWith(tableNameOf(view, full))}
          value=""
          among={['', ...others.map(({ id }) => id)]}
          nameOf={(id) => others.find((each) => each.id === id)?.name ?? words.swapHint}
          onPick={swap}
        />
      )}
      {!full && goingTo !== player.table && <p role="status">{words.willMove(tableNameOf(view, goingTo))}</p>}
    </>
  );
}

const BY_NAME = new Intl.Collator('fr', { numeric: true });

/** The racks of this screen, the latest arrivals, or the leaders. */
function onRail(view: StageView, racks: readonly string[] | undefined): readonly HostSeat[] {
  if (!racks && view.phase === 'lobby') return view.players.slice(-LEADERS_LISTED);
  const ids =
    racks ??
    rankedSeats(view)
      .slice(0, LEADERS_LISTED)
      .map(({ id }) => id);
  const listed = view.players.filter(({ id }) => ids.includes(id));
  // Among as many as 240 racks, people look for their name.
  return racks ? listed.sort((a, b) => BY_NAME.compare(a.name, b.name)) : listed;
}

export const HALL_HOST: HostSlots = {
  StageFooter: TableRace,
  onRail,
  firstStep: (view, send) => (offersFinal(view) ? <FinalButton view={view} send={send} /> : undefined),
  DeskSeats: HallSeats,
  SeatActions: MoveForm,
  AfterStandings: TableStandings,
};
