import type { JSX } from 'preact';
import type { Table } from '../../../table/state.ts';
import { BankBalance } from '../../formats/stand/bank-balance.tsx';
import { Leavers } from '../../formats/stand/leavers.tsx';
import { standWords } from '../../platform/language/words.ts';

export function StandCard({ table }: { table: Table }): JSX.Element {
  return (
    <section class="card">
      <h2>{standWords().title}</h2>
      <Leavers table={table} />
      {table.phase !== 'finished' && <BankBalance bank={table.bank} />}
    </section>
  );
}
