import './phone-story.css';
import type { JSX } from 'preact';
import type { Backend } from '../../../client/backend.ts';
import type { GameView } from '../../../protocol/views/game-view.ts';
import { Awards } from './awards.tsx';
import { hasPodium } from './ceremony.ts';
import { Chart, hadCrowd } from './chart.tsx';
import { useStory } from './use-story.ts';

interface Props {
  readonly backend: Backend;
  readonly view: GameView;
  readonly me?: string;
}

export function PhoneStory({ backend, view, me }: Props): JSX.Element | null {
  const story = useStory(backend, view);
  if (!story || !hasPodium(view)) return null;
  return (
    <div class="phone-story">
      {!hadCrowd(view) && <Chart story={story} view={view} me={me} />}
      <Awards story={story} view={view} me={me} />
    </div>
  );
}
