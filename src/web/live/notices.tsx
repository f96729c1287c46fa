import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { LiveTable } from '../../client/live-table.ts';
import { commandNames } from '../i18n/commands.ts';
import { explain } from '../i18n/refusals.ts';
import { commandWords, common } from '../i18n/words.ts';
import { useRedraw } from '../ui/use-redraw.ts';
import { NEWS_MS, newsOf } from './news.ts';
import type { Refused } from './use-sender.ts';

interface Props {
  readonly live: LiveTable;
  readonly refusal?: Refused;
}

function useNews(live: LiveTable): string[] {
  const redraw = useRedraw();
  const now = live.now();
  const endsAt = live.table?.news.map(({ at }) => at + NEWS_MS).find((at) => at > now);
  useEffect(() => {
    const timer = endsAt === undefined ? undefined : setTimeout(redraw, endsAt - now + 1);
    return () => clearTimeout(timer);
  });
  return live.table ? newsOf(live.table, now) : [];
}

function refusalLine(refusal: Refused): string {
  // A chip that goes back for a limit is plain to see.
  const isPlain = refusal.code !== 'bets-closed' && refusal.commands.every(({ type }) => type === 'bet');
  return isPlain ? explain(refusal) : `${commandWords().refused(commandNames(refusal.commands))} ${explain(refusal)}`;
}

/** What has gone wrong, what has not been answered yet, and the table's news. */
export function Notices({ live, refusal }: Props): JSX.Element {
  const words = commandWords();
  const news = useNews(live);
  const [oldest] = live.pending;
  const trouble = live.online ? (live.status.saving ? '' : common().notSaving) : common().reconnecting;
  return (
    <div class="notices" role="alert">
      {trouble && <p class="trouble">{trouble}</p>}
      {oldest && (
        // Hidden from screen readers, which would say it at every tap.
        <p key={oldest.id} class="trouble" aria-hidden={!trouble}>
          {words.pending(commandNames(live.pending.map(({ command }) => command)))}
        </p>
      )}
      {refusal && <p class="refused">{refusalLine(refusal)}</p>}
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
      <p role="status" class="waiting">
        {problem ?? common().connecting}
      </p>
      {children}
      {problem && (
        <a class="button" href="/">
          {common().home}
        </a>
      )}
    </main>
  );
}
