// The keys that run the wheel.
import { useLayoutEffect, useState } from 'preact/hooks';
import { digitOf } from '../../game/croupier/number-pad.tsx';

/** Presenters' clickers send one of these, depending on the make. */
const STEP_KEYS = [' ', 'Enter', 'PageDown', 'ArrowRight', 'ArrowDown'];

function isTakenByFocus({ key, target }: KeyboardEvent): boolean {
  const presses = key === ' ' || key === 'Enter';
  if (target instanceof Element && target.closest('form, input, select, textarea')) return true;
  return target instanceof HTMLAnchorElement ? key === 'Enter' : target instanceof HTMLButtonElement && presses;
}

/** A clicked button must not keep the focus, or the next space bar would press it again. */
function keepFocusOffButtons(event: MouseEvent): void {
  const { target } = event;
  if (!(target instanceof Element) || !target.closest('button') || target.closest('dialog')) return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Calls `onStep` at each press of the space bar or of a clicker, unless the key is meant for something else. */
export function useClicker(onStep: () => void): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key, repeat, altKey, ctrlKey, metaKey, shiftKey } = event;
      if (!STEP_KEYS.includes(key) || altKey || ctrlKey || metaKey || shiftKey) return;
      if (document.querySelector('dialog[open]')) return;
      // A held Enter would also press a focused button again and again.
      if (repeat && key === 'Enter') event.preventDefault();
      if (isTakenByFocus(event)) return;
      event.preventDefault();
      if (!repeat) onStep();
    }
    const listening = new AbortController();
    addEventListener('keydown', onKey, { signal: listening.signal });
    addEventListener('mousedown', keepFocusOffButtons, { signal: listening.signal });
    return () => listening.abort();
  }, [onStep]);
}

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
