import '../../ui/standings.css';
import type { JSX } from 'preact';
import { leaversOf } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { formatChips } from '../../platform/language/typography.ts';
import { standWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';

/** What each left with, the latest first, for a croupier who has closed the figure too soon. */
export function Leavers({ table }: { table: Table }): JSX.Element | null {
  const leavers = leaversOf(table).reverse();
  if (leavers.length === 0) return null;
  return (
    <details>
      <summary>{standWords().leavers(leavers.length)}</summary>
      <ul class="standings">
        {leavers.map(({ id, name, chips }) => (
          <li key={id}>
            <Fit text={name} />
            <b>{formatChips(chips)}</b>
          </li>
        ))}
      </ul>
    </details>
  );
}
