import './gallery.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LiveTable } from '../../../client/live-table.ts';
import type { Reaction } from '../../../protocol/frames.ts';

export const EMOJI: Record<Reaction, string> = {
  bravo: '👏',
  wow: '😮',
  laugh: '😂',
  fear: '😱',
  luck: '🍀',
  love: '❤️',
};

const SHOWN_MS = 3_000;
const LANES = 11;

let serial = 0;

/** They rise at the edge of the stage, clear of the tapis and of the call. */
export function FloatingReactions({ live }: { live: LiveTable }): JSX.Element {
  const [shown, setShown] = useState<{ key: number; reaction: Reaction }[]>([]);
  useEffect(() => {
    live.onReactions = (reactions) => {
      const fresh = reactions.map(({ reaction }) => ({ key: ++serial, reaction }));
      setShown((before) => [...before, ...fresh]);
      setTimeout(() => setShown((before) => before.filter((each) => !fresh.includes(each))), SHOWN_MS);
    };
    return () => {
      live.onReactions = undefined;
    };
  }, [live]);
  return (
    <div class="floating" aria-hidden="true">
      {shown.map(({ key, reaction }) => (
        <span key={key} style={{ '--lane': ((key * 4) % LANES) / LANES }}>
          {EMOJI[reaction]}
        </span>
      ))}
    </div>
  );
}
