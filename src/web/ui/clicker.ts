import { useLayoutEffect } from 'preact/hooks';

/** Presenters' clickers send one of these, depending on the make. */
const FORWARD_KEYS = ['PageDown', 'ArrowRight', 'ArrowDown'];
const STEP_KEYS = [' ', 'Enter', ...FORWARD_KEYS];
const BACK_KEYS = ['PageUp', 'ArrowLeft', 'ArrowUp'];

function isTakenByFocus({ key, target, defaultPrevented }: KeyboardEvent): boolean {
  const presses = key === ' ' || key === 'Enter';
  if (!(target instanceof Element)) return false;
  if (defaultPrevented || target.closest('form, input, select, textarea')) return true;
  return target.matches('a') ? key === 'Enter' : target.matches('button, summary') && presses;
}

/** A clicked button must not keep the focus, or the next space bar would press it again. */
function keepFocusOffButtons(event: MouseEvent): void {
  const { target } = event;
  if (!(target instanceof Element) || !target.closest('button') || target.closest('dialog')) return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Calls `onStep` at each press of the space bar or of a clicker, unless the key is meant for something else. */
export function useClicker(onStep: () => void, onBack?: () => void): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key, repeat, altKey, ctrlKey, metaKey, shiftKey } = event;
      const action = STEP_KEYS.includes(key) ? onStep : BACK_KEYS.includes(key) && onBack;
      if (!action || altKey || ctrlKey || metaKey || shiftKey) return;
      if (document.querySelector('dialog[open]')) return;
      // A held Enter would also press a focused button again and again.
      if (repeat && key === 'Enter') event.preventDefault();
      if (isTakenByFocus(event)) return;
      event.preventDefault();
      if (!repeat) action();
    }
    const listening = new AbortController();
    addEventListener('keydown', onKey, { signal: listening.signal });
    addEventListener('mousedown', keepFocusOffButtons, { signal: listening.signal });
    return () => listening.abort();
  }, [onStep, onBack]);
}

/** A clicker goes through pages within a step. Past the `last`, its key is left to `useClicker`, as the space bar always is. */
export function usePaging(index: number, last: number, onTurn: (index: number) => void): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const to = index + Number(FORWARD_KEYS.includes(event.key)) - Number(BACK_KEYS.includes(event.key));
      if (to === index || to < 0 || to > last || event.altKey || event.ctrlKey || event.metaKey) return;
      if (isTakenByFocus(event) || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) onTurn(to);
    }
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, [index, last, onTurn]);
}
