// How long the interval lasts, and how to hold it.

import type { JSX } from 'preact';
import type { LiveTable } from '../../../client/live-table.ts';
import type { GameView } from '../../../protocol/views/game-view.ts';
import { common, intervalWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { IconButton } from '../../ui/icon.tsx';
import { namesOf } from '../acts/standing.ts';
import { Seconds } from '../ritual/countdown.tsx';
import { actTitle } from '../ritual/headline.ts';
import { useReveal } from '../ritual/reveal.ts';
import { isInterval } from '../ritual/shots.ts';

interface Props {
  readonly view: GameView;
  readonly live: LiveTable;
}

export function IntervalHint({ view, live }: Props): JSX.Element {
  const words = intervalWords();
  if (view.paused) return <span>{words.held}</span>;
  if (view.resultEndsAt === null) return <span>{words.untilStep}</span>;
  return (
    <>
      <Seconds view={view} live={live} say={words.resumesIn} /> <span>{words.howToHold}</span>
    </>
  );
}

/** In an interval that would end by itself, it says what a pause does. */
export function PauseButton({ view, live, send }: Props & { send: Send }): JSX.Element {
  useReveal(view, live);
  const pause = (): void => void send({ type: 'pause' });
  if (!isInterval(view, live.now()) || view.resultEndsAt === null)
    return <IconButton name="pause" label={common().pause} onClick={pause} />;
  return (
    <button type="button" class="button" onClick={pause}>
      {intervalWords().hold}
    </button>
  );
}

/** On the desk: what the croupier may tell the room. */
export function IntervalPrompt({ view, live, send }: Props & { send: Send }): JSX.Element | null {
  useReveal(view, live);
  const words = intervalWords();
  const act = view.acts.at(-1);
  if (!act || !isInterval(view, live.now())) return null;
  return (
    <>
      <p class="prompt" role="status">
        <b>{words.spokenWin(view.act, namesOf(act))}</b> {words.spokenNext(actTitle(view, view.act + 1))}
      </p>
      <p class="hint">
        <IntervalHint view={view} live={live} />
      </p>
      {!view.paused && view.resultEndsAt !== null && <PauseButton view={view} live={live} send={send} />}
    </>
  );
}
