import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { common } from '../platform/language/words.ts';
import { IconButton } from './icon.tsx';

interface Props {
  readonly title: string;
  /** Without it, only what is in the dialog can end it. */
  readonly onClose?: () => void;
  readonly children: ComponentChildren;
}

/** A modal panel. The browser's dialog keeps the focus inside it, and gives it back. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    return () => shown?.close();
  }, []);
  return (
    <dialog
      class="dialog"
      ref={dialog}
      aria-label={title}
      onCancel={onClose}
      // Were it to close for an instant, the next key would reach the page behind it.
      onKeyDown={(event) => !onClose && event.key === 'Escape' && event.preventDefault()}
      onClose={() => onClose || dialog.current?.showModal()}
      onClick={({ target }) => target === dialog.current && onClose?.()}
    >
      <div>
        <header>
          <h2>{title}</h2>
          {onClose && <IconButton name="cross" label={common().close} onClick={onClose} />}
        </header>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  readonly question: string;
  readonly detail: string;
  readonly action: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

export function Confirm({ question, detail, action, onConfirm, onClose, children }: ConfirmProps): JSX.Element {
  function confirm(): void {
    onClose();
    onConfirm();
  }
  return (
    <Dialog title={question} onClose={onClose}>
      <p>{detail}</p>
      {children}
      <div class="row">
        <button type="button" class="button grow" onClick={onClose}>
          {common().cancel}
        </button>
        <button type="button" class="button primary grow" onClick={confirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
