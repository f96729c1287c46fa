import './stage-finale.css';
import type { JSX } from 'preact';
import type { Backend } from '../../client/backend.ts';
import type { Table } from '../../table/state.ts';
import { useOwners } from '../ui/chip.tsx';
import { Standings } from '../ui/standings.tsx';
import { Awards } from './awards.tsx';
import { Chart } from './chart.tsx';
import { Confetti } from './confetti.tsx';
import { DebriefButton } from './debrief.tsx';
import { Podium } from './podium.tsx';
import { useStory } from './use-story.ts';

/** Up to this many players, the ranking is short: it gets larger type, and the awards run under it. */
const FEW = 6;

export function StageFinale({ backend, table }: { backend: Backend; table: Table }): JSX.Element {
  const story = useStory(backend, table);
  const owners = useOwners(table.players);
  const played = table.history.length > 0;
  const layout = table.players.length <= FEW ? 'few' : 'many';
  return (
    <div class="stage-finale" data-layout={played ? layout : 'unplayed'} data-waiting={!story}>
      {played && <Podium table={table} owners={owners} />}
      <div class="final-scores">
        <Standings table={table} />
      </div>
      {story && <Chart story={story} table={table} />}
      {story && <Awards story={story} table={table} />}
      {story && <DebriefButton debrief={story.debrief} />}
      {played && <Confetti />}
    </div>
  );
}
