import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Table } from '../../table/state.ts';
import type { Send } from '../app/use-sender.ts';
import { nextCroupierStep } from './croupier-step.ts';

/** The second half of a double tap would otherwise take the next step too. */
const DOUBLE_TAP_MS = 350;

export function StepButton({ table, send }: { table: Table; send: Send }): JSX.Element {
  const [waiting, setWaiting] = useState(false);
  const lastTap = useRef(Number.NEGATIVE_INFINITY);
  const { label, command } = nextCroupierStep(table);

  async function take({ timeStamp, detail }: MouseEvent): Promise<void> {
    if (!command || waiting || (detail > 1 && timeStamp - lastTap.current < DOUBLE_TAP_MS)) return;
    lastTap.current = timeStamp;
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
