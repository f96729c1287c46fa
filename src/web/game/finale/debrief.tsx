import './debrief.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Debrief } from '../../../analysis/story/debrief.ts';
import { debriefWords } from '../../platform/language/words.ts';
import { DebriefPages } from './debrief-pages.tsx';

/** The button under the podium, and the screen it opens. The browser's dialog handles Escape and the focus. */
export function DebriefButton({ debrief }: { debrief: Debrief }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  // Kept as it was at the opening: the story is fetched again at each change, which would restart the replay.
  const [shown, setShown] = useState<Debrief>();
  const { title, back } = debriefWords();
  return (
    <>
      <button
        type="button"
        class="button to-debrief"
        aria-haspopup="dialog"
        onClick={() => {
          setShown(debrief);
          dialog.current?.showModal();
        }}
      >
        {title}
      </button>
      <dialog class="debrief" ref={dialog} aria-label={title} onClose={() => setShown(undefined)}>
        <header>
          <h2>{title}</h2>
          <button type="button" class="button" onClick={() => dialog.current?.close()}>
            {back}
          </button>
        </header>
        {shown && <DebriefPages debrief={shown} />}
      </dialog>
    </>
  );
}
