import type { JSX } from 'preact';
import type { Backend } from '../../client/backend.ts';
import type { Table } from '../../table/state.ts';
import { useOwners } from '../parts/chip.tsx';
import { Standings } from '../parts/standings.tsx';
import { Podium } from './podium.tsx';

export function StageFinale({ table }: { backend: Backend; table: Table }): JSX.Element {
  return (
    <>
      <Podium table={table} owners={useOwners(table.players)} />
      <Standings table={table} />
    </>
  );
}
