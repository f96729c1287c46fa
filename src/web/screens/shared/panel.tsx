import type { ComponentChildren, JSX } from 'preact';
import type { LiveTable } from '../../../client/live-table.ts';
import { awaitsNumber } from '../../../table/queries.ts';
import type { Player, Table } from '../../../table/state.ts';
import type { Send } from '../../app/use-sender.ts';
import { sharedWords } from '../../i18n/shared.ts';
import { Fit } from '../../parts/fit.tsx';
import { RAKE_CUE } from '../../show/reveal.ts';
import { useReveal } from '../../show/use-reveal.ts';
import { NumberPad } from '../desk/number-pad.tsx';
import { awaitedChoices, Outcome } from '../player/outcome.tsx';

interface Props {
  readonly table: Table;
  readonly live: LiveTable;
  readonly seated: readonly Player[];
  readonly selected: Player | undefined;
  readonly sendAs: (player: string) => Send;
  readonly asCroupier: Send | undefined;
  readonly namesForm: ComponentChildren;
}

/** What needs an answer from this screen, over the wheel: the names, a real wheel's number, a choice after a zero. */
export function Panel({ table, live, seated, selected, sendAs, asCroupier, namesForm }: Props): JSX.Element | null {
  const elapsed = useReveal(table.draw, live);
  if (table.phase === 'lobby') {
    return (
      <section class="card panel">
        <h2>{sharedWords().who}</h2>
        {namesForm}
      </section>
    );
  }
  if (awaitsNumber(table) && asCroupier) {
    return (
      <section class="card panel">
        <NumberPad onConfirm={(number) => asCroupier({ type: 'result', number })} />
      </section>
    );
  }
  // The zero has its moment first. Then those who must choose are called in turn.
  const chooser = elapsed < RAKE_CUE ? undefined : seated.find(({ id }) => awaitedChoices(table, id).length > 0);
  const player =
    table.draw && (selected && (!chooser || awaitedChoices(table, selected.id).length > 0) ? selected : chooser);
  if (!player) return null;
  return (
    <section class="card panel" key={player.id}>
      <Fit text={player.name} />
      <Outcome table={table} live={live} send={sendAs(player.id)} me={player.id} />
    </section>
  );
}
