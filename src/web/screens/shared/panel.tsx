import type { JSX } from 'preact';
import { awaitsNumber } from '../../../table/queries.ts';
import type { Player } from '../../../table/state.ts';
import { awaitedChoices, Outcome } from '../../game/betting/outcome.tsx';
import { NumberPad } from '../../game/croupier/number-pad.tsx';
import { QUESTION_CUE, useReveal } from '../../game/ritual/reveal.ts';
import { sharedWords, standWords } from '../../platform/language/words.ts';
import { AbsentSeats } from './absent-seats.tsx';
import { BettorName } from './bettor-name.tsx';
import { NamesForm } from './names-form.tsx';
import { StandCounter } from './stand-counter.tsx';
import type { SharedTable } from './use-shared-table.ts';

/** After a zero, its show plays first. Then those who must choose are called in turn. */
export function playerInPanel({ table, seated, selected }: SharedTable, elapsed: number): Player | undefined {
  if (!table.draw) return undefined;
  const mustChoose = ({ id }: Player): boolean => awaitedChoices(table, id).length > 0;
  const chooser = elapsed < QUESTION_CUE ? undefined : seated.find(mustChoose);
  return selected && (!chooser || mustChoose(selected)) ? selected : chooser;
}

/** Whether the panel shows in this phase of a draw, now or once the result is told. */
export function needsPanel(shared: SharedTable): boolean {
  return awaitsNumber(shared.table) || playerInPanel(shared, Number.POSITIVE_INFINITY) !== undefined;
}

/** What needs an answer from this screen, over the wheel: the names, a real wheel's number, a choice after a zero. */
export function Panel({ shared, teamsAside }: { shared: SharedTable; teamsAside?: boolean }): JSX.Element | null {
  const { table, live, draft, croupierToken, asCroupier, sendAs } = shared;
  const elapsed = useReveal(table, live);
  const player = playerInPanel(shared, elapsed);
  if (table.phase === 'lobby') {
    return (
      <section class="card panel">
        <h2>{(table.settings.stand ? standWords() : sharedWords()).who}</h2>
        <AbsentSeats shared={shared} />
        {table.settings.stand ? (
          <StandCounter shared={shared} />
        ) : (
          <NamesForm table={table} draft={draft} teamsAside={teamsAside} />
        )}
      </section>
    );
  }
  if (awaitsNumber(table) && croupierToken) {
    return (
      <section class="card panel">
        <NumberPad
          key={table.round}
          onConfirm={(number) => asCroupier({ type: 'result', number, inRound: table.round })}
        />
      </section>
    );
  }
  if (!player) return null;
  return (
    <section class="card panel" key={player.id}>
      <BettorName table={table} player={player} />
      <Outcome table={table} live={live} send={sendAs(player.id)} me={player.id} elapsed={elapsed} />
    </section>
  );
}
