import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CROUPIER } from '../../../table/context.ts';
import { explain } from '../../platform/language/refusals.ts';
import { ticketWords } from '../../platform/language/words.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import { Confirm } from '../../ui/dialog.tsx';
import type { DeskProps } from './desk-props.ts';

/** Shown once a desk has been paired. */
export function UnpairButton({ backend, table, token }: Pick<DeskProps, 'backend' | 'table' | 'token'>): JSX.Element {
  const words = ticketWords();
  const { problem, run } = useRequest();
  const [step, setStep] = useState<'asking' | 'done'>();
  const paired = (table.claims[CROUPIER] ?? 0) > 0;

  function unpair(): void {
    void run(
      () => backend.unpair(table.code, token),
      () => setStep('done'),
    );
  }

  return (
    <>
      {paired && (
        <button type="button" class="button quiet" onClick={() => setStep('asking')}>
          {words.unpair}
        </button>
      )}
      {step === 'done' && !paired && <p role="status">{words.unpaired}</p>}
      <p class="problem" role="alert">
        {problem?.code === 'forbidden' ? words.onlyOrganiser : explain(problem)}
      </p>
      {step === 'asking' && (
        <Confirm
          question={words.unpairQuestion}
          detail={words.unpairDetail}
          action={words.unpair}
          onConfirm={unpair}
          onClose={() => setStep(undefined)}
        />
      )}
    </>
  );
}
