import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { canCallOff } from '../../../table/hall/final.ts';
import type { Table } from '../../../table/state.ts';
import { CallOffButton, FinalButton, offersFinal } from '../../formats/final/final-button.tsx';
import type { Send } from '../../platform/live/use-sender.ts';
import { Confirm } from '../../ui/dialog.tsx';
import { useFresh } from '../../ui/tap-guard.ts';
import { nextCroupierStep } from './croupier-step.ts';

export function StepButton({ table, send, arriving }: { table: Table; send: Send; arriving?: number }): JSX.Element {
  const [waiting, setWaiting] = useState(false);
  const [askedAbout, setAskedAbout] = useState<string>();
  const { label, command, confirm, otherwise } = nextCroupierStep(table, arriving);
  const step = `${table.restarts} ${table.round} ${table.phase} ${table.paused}`;
  const fresh = useFresh(step);

  const beforeFinal = offersFinal(table);

  async function take(chosen = command): Promise<void> {
    setAskedAbout(undefined);
    if (!chosen || waiting) return;
    setWaiting(true);
    await send(chosen);
    setWaiting(false);
  }

  // Not `disabled`, which would take the keyboard's focus away at every step.
  return (
    <>
      {canCallOff(table) && <CallOffButton send={send} />}
      {beforeFinal && <FinalButton table={table} send={send} />}
      <button
        type="button"
        class={beforeFinal ? 'button' : 'button primary step'}
        lang={label.lang}
        aria-disabled={!command || waiting}
        data-fresh={fresh}
        onClick={confirm && !waiting ? () => setAskedAbout(step) : () => take()}
      >
        {label.text}
      </button>
      {confirm && askedAbout === step && (
        <Confirm {...confirm} onConfirm={() => take()} onClose={() => setAskedAbout(undefined)}>
          {otherwise && (
            <button type="button" class="button" onClick={() => take(otherwise.command)}>
              {otherwise.label}
            </button>
          )}
        </Confirm>
      )}
    </>
  );
}
