import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Send } from '../../platform/live/use-sender.ts';
import { Confirm } from '../../ui/dialog.tsx';

interface Props {
  /** The table's words for it, or the gallery's. */
  readonly words: Readonly<Record<'quit' | 'quitQuestion' | 'quitDetail', string>>;
  readonly send: Send;
}

export function QuitButton({ words, send }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button quiet" onClick={() => setAsking(true)}>
        {words.quit}
      </button>
      {asking && (
        <Confirm
          question={words.quitQuestion}
          detail={words.quitDetail}
          action={words.quit}
          onConfirm={() => send({ type: 'quit' })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
