import { useLayoutEffect, useState } from 'preact/hooks';
import { digitOf } from '../../game/croupier/number-pad.tsx';

/**
 * While payouts hide the number pad, a digit means the next number: it calls `onStart`, and is kept for the pad that
 * then appears.
 */
export function useFirstDigit(waiting: boolean, onStart: () => void): string | undefined {
  const [first, setFirst] = useState<string>();
  useLayoutEffect(() => setFirst(undefined), [waiting]);
  useLayoutEffect(() => {
    if (!waiting) return undefined;
    function listen(event: KeyboardEvent): void {
      const digit = digitOf(event);
      if (!digit || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      setFirst(digit);
      onStart();
    }
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [waiting, onStart]);
  return first;
}
