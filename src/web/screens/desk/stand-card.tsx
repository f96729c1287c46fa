import type { JSX } from 'preact';
import type { Table } from '../../../table/state.ts';
import { standWords } from '../../i18n/words.ts';
import { BankBalance } from '../../stand/bank-balance.tsx';
import { Leavers } from '../../stand/leavers.tsx';

export function StandCard({ table }: { table: Table }): JSX.Element {
  return (
    <section class="card">
      <h2>{standWords().title}</h2>
      <Leavers table={table} />
      {table.phase !== 'finished' && <BankBalance bank={table.bank} />}
    </section>
  );
}
