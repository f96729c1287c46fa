import './phone-story.css';
import type { JSX } from 'preact';
import type { Backend } from '../../../client/backend.ts';
import type { Table } from '../../../table/state.ts';
import { hadCrowd } from '../../formats/stand/results.ts';
import { Awards } from './awards.tsx';
import { hasPodium } from './ceremony.ts';
import { Chart } from './chart.tsx';
import { useStory } from './use-story.ts';

interface Props {
  readonly backend: Backend;
  readonly table: Table;
  readonly me?: string;
}

export function PhoneStory({ backend, table, me }: Props): JSX.Element | null {
  const story = useStory(backend, table);
  if (!story || !hasPodium(table)) return null;
  return (
    <div class="phone-story">
      {!hadCrowd(table) && <Chart story={story} table={table} me={me} />}
      <Awards story={story} table={table} me={me} />
    </div>
  );
}
