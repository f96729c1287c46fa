import './stage-finale.css';
import type { JSX } from 'preact';
import type { Backend } from '../../../client/backend.ts';
import type { GameView } from '../../../protocol/views/game-view.ts';
import { MAX_PLAYERS } from '../../../table/settings.ts';
import { useOwners } from '../chips/chip.tsx';
import { CEREMONY, hasPodium } from './ceremony.ts';
import { Chart, hadCrowd } from './chart.tsx';
import { DebriefButton } from './debrief/debrief.tsx';
import { useCeremony } from './ending.ts';
import { Confetti, Podium } from './podium.tsx';
import { Standings } from './standings.tsx';
import { Awards, useStory } from './story.tsx';

/** Up to this many players, the ranking is short: it gets larger type, and the awards run under it. */
const FEW = 6;

/** A crowd's ranking takes two columns, or three. */
const rowsFor = (count: number): number => Math.ceil(count / (count > 2 * MAX_PLAYERS ? 3 : 2));

interface Props {
  readonly backend: Backend;
  readonly view: GameView;
  readonly time: { now(): number };
}

/** The podium has the stage to itself, until the winner has had a moment on it. */
export function StageFinale({ backend, view, time }: Props): JSX.Element {
  const told = useCeremony(view, time);
  const over = told >= CEREMONY.scores;
  const fetched = useStory(backend, view);
  const played = hasPodium(view);
  const story = over && fetched;
  const owners = useOwners(view);
  const count = view.playerCount;
  const layout = !over ? 'podium' : hadCrowd(view) ? 'crowd' : count <= FEW ? 'few' : 'many';
  return (
    <div class="stage-finale" data-layout={played ? layout : 'unplayed'} data-waiting={over && played && !story}>
      {played && <Podium view={view} owners={owners} told={told} />}
      {over && (
        <div class="final-scores" style={{ '--rows': rowsFor(count) }}>
          <Standings view={view} />
        </div>
      )}
      {story && played && layout !== 'crowd' && <Chart story={story} view={view} />}
      {story && played && <Awards story={story} view={view} />}
      {story && <DebriefButton backend={backend} code={view.code} debrief={story.debrief} />}
      {played && told >= CEREMONY.first && <Confetti />}
    </div>
  );
}
