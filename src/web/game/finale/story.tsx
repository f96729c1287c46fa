// A finished game's story: its fetching, its awards, and the two with the chart for a small screen.
import './awards.css';
import './phone-story.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Story } from '../../../analysis/story/story.ts';
import type { Backend } from '../../../client/backend.ts';
import type { GameView } from '../../../protocol/views/game-view.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { IS_HOSTED } from '../../platform/edition.ts';
import { betName, storyWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { OwnerChip, useOwners } from '../chips/chip.tsx';
import { hasPodium } from './ceremony.ts';
import { Chart, hadCrowd, nameIn, type StoryProps } from './chart.tsx';

const FIRST_RETRY_MS = 1_000;
/** The hosted edition pays for each request. */
const SLOWEST_RETRY_MS = IS_HOSTED ? 600_000 : 4_000;

/** The story of a finished game, once it has come. It keeps asking until then. */
export function useStory(backend: Backend, view: GameView): Story | undefined {
  const { code, finishedIn: version } = view;
  const [story, setStory] = useState<Story>();
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function ask(retryMs: number): Promise<void> {
      const answer = await backend.story(code).catch(() => undefined);
      if (!wanted) return;
      if (answer && !isRefusal(answer) && answer.version >= version) setStory(answer);
      else timer = setTimeout(() => void ask(Math.min(2 * retryMs, SLOWEST_RETRY_MS)), retryMs);
    }
    void ask(FIRST_RETRY_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [backend, code, version]);
  // With no draw, there is nothing to tell.
  return view.history.length > 0 ? story : undefined;
}

export function Awards({ story, view, me }: StoryProps): JSX.Element | null {
  const words = storyWords();
  const owners = useOwners(view);
  const awards = story.awards.filter(({ player }) => owners.has(player));
  if (awards.length === 0) return null;
  return (
    <ul class="awards" aria-label={words.awards}>
      {awards.map((award, index) => (
        <li key={award.kind} aria-current={award.player === me} style={{ '--turn': index }}>
          <h3>{words.titles[award.kind]}</h3>
          <div class="laureate">
            <OwnerChip owner={owners.get(award.player)} />
            <Fit text={nameIn(view, award.player)} />
          </div>
          <p>{words.feat(award, betName)}</p>
        </li>
      ))}
    </ul>
  );
}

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
