import './notices.css';
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { LiveTable } from '../../../client/live-table.ts';
import { refuse } from '../../../table/refusal.ts';
import { IS_HOSTED } from '../../platform/edition.ts';
import { useRedraw } from '../../platform/hooks.ts';
import { explain } from '../../platform/language/refusals.ts';
import { commandWords, common, hostedWords } from '../../platform/language/words.ts';
import { type Refused, useRestoredRefusal } from '../../platform/live/use-sender.ts';
import { Connecting } from '../../ui/connecting.tsx';
import { commandNames, NEWS_MS, newsOf } from './notice-lines.ts';

interface Props {
  readonly live: LiveTable;
  readonly refusal?: Refused;
}

function useNews(live: LiveTable): string[] {
  const redraw = useRedraw();
  const now = live.now();
  const endsAt = live.view?.news.map(({ at }) => at + NEWS_MS).find((at) => at > now);
  useEffect(() => {
    const timer = endsAt === undefined ? undefined : setTimeout(redraw, endsAt - now + 1);
    return () => clearTimeout(timer);
  });
  return live.view ? newsOf(live.view, now) : [];
}

function refusalLine(refusal: Refused, isRestored: boolean): string {
  // A chip that goes back for a limit is plain to see.
  const isPlain = !isRestored && refusal.code !== 'bets-closed' && refusal.commands.every(({ type }) => type === 'bet');
  return isPlain ? explain(refusal) : `${commandWords().refused(commandNames(refusal.commands))} ${explain(refusal)}`;
}

function troubleOf({ online, asleep, view, obstacle, pending }: LiveTable): string {
  const words = common();
  if (online && view?.spent) return explain(refuse('allowance-spent'));
  // Only a game under way shows it: elsewhere nothing has stopped, and the next tap works as ever.
  if (asleep && view?.phase !== 'lobby' && view?.phase !== 'finished' && !view?.paused) return hostedWords().asleep;
  if (online) return view?.saving ? '' : words.notSaving;
  if (IS_HOSTED && obstacle === 'unreachable') return hostedWords().unreachableBriefly;
  if (obstacle === 'blocked') return words.blockedBriefly;
  if (typeof obstacle === 'object') return explain(obstacle);
  // What waits is said next, and needs the room.
  return pending.length > 0 ? words.connectionLost : words.reconnecting;
}

const pendingLine = ({ pending }: LiveTable): string =>
  commandWords().pending(commandNames(pending.map(({ command }) => command)));

/** In pixels: how small the text may get so that every notice is in sight, and so that the first is whole. */
const [SMALL, SMALLEST] = [10, 9];

const isOutOfSight = ({ offsetLeft }: HTMLElement): boolean => offsetLeft < 0;

/** Where the box has a size of its own, notices that find no room wrap out of it sideways: see notices.css. */
function fit(box: HTMLElement): void {
  const spills = (size: number): boolean =>
    box.scrollHeight > box.clientHeight || (size >= SMALL && [...box.querySelectorAll('p')].some(isOutOfSight));
  box.style.fontSize = '';
  let size = Math.ceil(Number.parseFloat(getComputedStyle(box).fontSize));
  for (size -= 1; size >= SMALLEST && spills(size); size -= 1) box.style.fontSize = `${size}px`;
}

/** `text` leaves out a command that has only just been given: measuring would delay the frame of the tap. */
function useFitted(text: string): RefObject<HTMLDivElement> {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { current } = box;
    if (!current) return undefined;
    const refit = (): void => fit(current);
    if (text) refit();
    else current.style.fontSize = '';
    const listening = new AbortController();
    // A notice that comes late takes its room when its animation ends.
    current.addEventListener('animationend', refit, listening);
    addEventListener('resize', refit, listening);
    return () => listening.abort();
  }, [text]);
  return box;
}

/** What has gone wrong, what has not been answered yet, and the table's news: the most urgent first. */
export function Notices({ live, refusal }: Props): JSX.Element {
  const news = useNews(live);
  const restored = useRestoredRefusal(live);
  const refused = refusal ? refusalLine(refusal, false) : restored && refusalLine(restored, true);
  const trouble = troubleOf(live);
  const [oldest] = live.pending;
  const box = useFitted([refused, trouble, trouble && pendingLine(live), ...news].join(''));
  return (
    <div class="notices" role="alert" ref={box}>
      {refused && <p class="refused">{refused}</p>}
      {trouble && <p class="trouble">{trouble}</p>}
      {oldest && (
        // Hidden from screen readers, which would say it at every tap.
        <p key={oldest.id} class="trouble" aria-hidden={!trouble}>
          {pendingLine(live)}
        </p>
      )}
      {news.map((line) => (
        <p key={line} class="news">
          {line}
        </p>
      ))}
    </div>
  );
}

interface WaitingProps {
  readonly live: LiveTable;
  readonly message?: string;
  readonly children?: ComponentChildren;
}

/** Stands in for a screen until there is a table to show, or says why there is none. */
export function Waiting({ live, message, children }: WaitingProps): JSX.Element {
  const problem = explain(live.failure) || message;
  return (
    <main class="page">
      <h1>La Roulette</h1>
      <div class="waiting">{problem ? <p role="status">{problem}</p> : <Connecting live={live} />}</div>
      {!problem && live.pending.length > 0 && <p class="waiting">{pendingLine(live)}</p>}
      {children}
      {problem && (
        <a class="button" href="/">
          {common().home}
        </a>
      )}
    </main>
  );
}
