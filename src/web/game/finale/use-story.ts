import { useEffect, useState } from 'preact/hooks';
import type { Story } from '../../../analysis/story/story.ts';
import type { Backend } from '../../../client/backend.ts';
import type { GameView } from '../../../protocol/views/game-view.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { IS_HOSTED } from '../../platform/edition.ts';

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
