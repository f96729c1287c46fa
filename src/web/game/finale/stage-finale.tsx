import './stage-finale.css';
import './crowd.css';
import type { JSX } from 'preact';
import type { Backend } from '../../../client/backend.ts';
import { contestantsOf } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { hadCrowd, rowsFor } from '../../formats/stand/results.ts';
import { useOwners } from '../chips/chip.tsx';
import { Awards } from './awards.tsx';
import { CEREMONY, hasPodium } from './ceremony.ts';
import { Chart } from './chart.tsx';
import { Confetti } from './confetti.tsx';
import { DebriefButton } from './debrief.tsx';
import { Podium } from './podium.tsx';
import { Standings } from './standings.tsx';
import { useCeremony } from './use-ceremony.ts';
import { useStory } from './use-story.ts';

/** Up to this many players, the ranking is short: it gets larger type, and the awards run under it. */
const FEW = 6;

interface Props {
  readonly backend: Backend;
  readonly table: Table;
  readonly time: { now(): number };
}

/** The podium has the stage to itself, until the winner has had a moment on it. */
export function StageFinale({ backend, table, time }: Props): JSX.Element {
  const told = useCeremony(table, time);
  const over = told >= CEREMONY.scores;
  const fetched = useStory(backend, table);
  const played = hasPodium(table);
  const story = over && fetched;
  const owners = useOwners(table);
  const count = contestantsOf(table).length;
  const layout = !over ? 'podium' : hadCrowd(table) ? 'crowd' : count <= FEW ? 'few' : 'many';
  return (
    <div class="stage-finale" data-layout={played ? layout : 'unplayed'} data-waiting={over && played && !story}>
      {played && <Podium table={table} owners={owners} told={told} />}
      {over && (
        <div class="final-scores" style={{ '--rows': rowsFor(count) }}>
          <Standings table={table} />
        </div>
      )}
      {story && played && layout !== 'crowd' && <Chart story={story} table={table} />}
      {story && played && <Awards story={story} table={table} />}
      {story && <DebriefButton debrief={story.debrief} />}
      {played && told >= CEREMONY.first && <Confetti />}
    </div>
  );
}
