import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Table } from '../../table/state.ts';
import type { Send } from '../app/use-sender.ts';
import { isSecondTap } from '../parts/double-tap.ts';
import { nextCroupierStep } from './croupier-step.ts';

export function StepButton({ table, send, arriving }: { table: Table; send: Send; arriving?: number }): JSX.Element {
  const [waiting, setWaiting] = useState(false);
  const { label, command } = nextCroupierStep(table, arriving);

  async function take(tap: MouseEvent): Promise<void> {
    if (!command || waiting || isSecondTap(tap)) return;
    setWaiting(true);
    await send(command);
    setWaiting(false);
  }

  // Not `disabled`, which would take the keyboard's focus away at every step.
  return (
    <button
      type="button"
      class="button primary step"
      lang={label.lang}
      aria-disabled={!command || waiting}
      onClick={take}
    >
      {label.text}
    </button>
  );
}
