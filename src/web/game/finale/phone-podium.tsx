import './phone-podium.css';
import type { JSX } from 'preact';
import type { Table } from '../../../table/state.ts';
import { useOwners } from '../chips/chip.tsx';
import { Podium } from './podium.tsx';

/** A room may have no stage. */
export function PhonePodium({ table, told }: { table: Table; told: number }): JSX.Element {
  return (
    <div class="phone-podium">
      <Podium table={table} owners={useOwners(table)} told={told} />
    </div>
  );
}
