import type { JSX } from 'preact';
import { randomHex } from '../../../client/backend.ts';
import type { Seat } from '../../../protocol/views/game-view.ts';
import { awaitsNumber } from '../../../table/queries.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { BettorName } from '../../formats/teams/bettor-name.tsx';
import { SeatedTeams } from '../../formats/teams/seated-teams.tsx';
import { Outcome } from '../../game/betting/outcome.tsx';
import { NumberPad } from '../../game/croupier/number-pad.tsx';
import { formatWords } from '../../game/ritual/format-words.ts';
import { QUESTION_CUE, useReveal } from '../../game/ritual/reveal.ts';
import { sharedWords } from '../../platform/language/words.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import { keepSharedSeat } from '../../platform/storage/tokens.ts';
import { Problem } from '../../ui/fields.tsx';
import { NamesForm } from './names-form.tsx';
import type { SharedTable } from './use-shared-table.ts';
import type { Holder } from './use-turns.ts';

/** Brings to this screen the seats that no device is playing: another browser's, or a dead phone's. */
function AbsentSeats({ shared, onAllTaken }: { shared: SharedTable; onAllTaken?: () => void }): JSX.Element | null {
  const words = sharedWords();
  const request = useRequest();
  const { backend, view, absent, host } = shared;
  if (!host || absent.length === 0) return null;

  async function take(players: readonly Seat[], token: string): Promise<object> {
    for (const { id } of players) {
      const issued = await backend.ticket(view.code, id, token);
      const seat = isRefusal(issued) ? issued : await backend.claim(view.code, issued.ticket, randomHex(16));
      if (isRefusal(seat)) return seat;
      keepSharedSeat(view.code, seat.token);
    }
    return {};
  }

  function taken(players: readonly Seat[]): void {
    shared.redraw();
    if (players.length === absent.length) onAllTaken?.();
  }

  const button = (label: string, players: readonly Seat[]): JSX.Element => (
    <button
      key={label}
      type="button"
      class="button"
      onClick={() =>
        request.run(
          () => take(players, host.token),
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

/** After a zero, its show plays first. Then those who must choose are called in turn. */
export function playerInPanel({ view, picked, chooser }: SharedTable, elapsed: number): Holder | undefined {
  if (!view.draw) return undefined;
  return elapsed < QUESTION_CUE ? picked : (chooser ?? picked);
}

/** Whether the panel shows in this phase of a draw, now or once the result is told. */
export function needsPanel(shared: SharedTable): boolean {
  return awaitsNumber(shared.view) || playerInPanel(shared, Number.POSITIVE_INFINITY) !== undefined;
}

interface SeatingProps {
  readonly shared: SharedTable;
  readonly teamsAside?: boolean;
  /** For a dialog. The lobby has none, and its rail frees the seats. */
  readonly onDone?: () => void;
}

/** The ways to get more people playing on this screen. */
export function Seating({ shared, teamsAside, onDone }: SeatingProps): JSX.Element {
  const {
    view,
    draft,
    host,
    slots: { Arrivals },
  } = shared;

  function seated(): void {
    shared.redraw();
    onDone?.();
  }

  return (
    <>
      <AbsentSeats shared={shared} onAllTaken={onDone} />
      {!Arrivals && <NamesForm view={view} draft={draft} teamsAside={teamsAside} onSeated={onDone} />}
      {!draft.inTeams && <SeatedTeams players={view.players} send={host?.send} />}
      {Arrivals &&
        (host ? <Arrivals {...host} onSeated={seated} onLeave={onDone} /> : <p>{formatWords(view).empty}</p>)}
    </>
  );
}

/** What needs an answer from this screen, over the wheel: the names, a real wheel's number, a choice after a zero. */
export function Panel({ shared, teamsAside }: { shared: SharedTable; teamsAside?: boolean }): JSX.Element | null {
  const { view, live, host, sendAs } = shared;
  const elapsed = useReveal(view, live);
  const player = playerInPanel(shared, elapsed);
  if (view.phase === 'lobby') {
    return (
      <section class="card panel">
        <h2>{formatWords(view).who}</h2>
        <Seating shared={shared} teamsAside={teamsAside} />
      </section>
    );
  }
  if (awaitsNumber(view) && host) {
    return (
      <section class="card panel">
        <NumberPad
          key={view.round}
          onConfirm={(number) => host.send({ type: 'result', number, inRound: view.round })}
        />
      </section>
    );
  }
  if (!player) return null;
  return (
    <section class="card panel" key={player.id}>
      <BettorName view={view} player={player} />
      <Outcome view={view} live={live} send={sendAs(player.id)} rack={player.rack} elapsed={elapsed} />
    </section>
  );
}
