import './debrief.css';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Debrief } from '../../analysis/story/debrief.ts';
import { debriefWords } from '../i18n/words.ts';
import { DebriefCards } from './debrief-cards.tsx';

/** The button under the podium, and the screen it opens. The browser's dialog handles Escape and the focus. */
export function DebriefButton({ debrief }: { debrief: Debrief }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const { title, back } = debriefWords();
  return (
    <>
      <button
        type="button"
        class="button to-debrief"
        aria-haspopup="dialog"
        onClick={() => dialog.current?.showModal()}
      >
        {title}
      </button>
      <dialog class="debrief" ref={dialog} aria-label={title}>
        <header>
          <h2>{title}</h2>
          <button type="button" class="button" onClick={() => dialog.current?.close()}>
            {back}
          </button>
        </header>
        <DebriefCards debrief={debrief} />
      </dialog>
    </>
  );
}
