import './finalists.css';
import type { JSX } from 'preact';
import type { Table } from '../../../table/state.ts';
import { type Owner, OwnerChip } from '../../game/chips/chip.tsx';
import { hallHostWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';

/** On the stage, before the final: who plays it, and how they got there. */
export function Finalists({ table, owners }: { table: Table; owners: ReadonlyMap<string, Owner> }): JSX.Element {
  const words = hallHostWords();
  const lots = table.final?.lots;
  return (
    <section class="finalists" style={{ '--count': table.players.length }}>
      <h2>{words.finalists}</h2>
      <ol>
        {table.players.map(({ id, name }, index) => (
          <li key={id} style={{ '--turn': index }}>
            <OwnerChip owner={owners.get(id)} />
            <Fit text={name} />
            {lots?.drawn.includes(id) && <small>{words.byLot}</small>}
          </li>
        ))}
      </ol>
      {lots && <p>{words.lots(lots.among)}</p>}
    </section>
  );
}
