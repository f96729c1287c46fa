// A tap does one thing, to what was on screen. Nothing here reads `detail` as a count, since iOS keeps it at 1.
import { useLayoutEffect, useState } from 'preact/hooks';

/** Longer than a child's double tap. */
export const TAP_GUARD_MS = 600;

const CONTROLS = 'button, a, label, summary, dialog, [type=checkbox], [type=radio]';
/** Chips must stack fast, and so must whatever is harmless to repeat. */
const UNGUARDED = '[data-repeatable], select, textarea, input:not([type=checkbox], [type=radio])';

/** After a tap on a control, neither it nor whatever comes under the finger takes another. See tap-guard.css. */
export function guardTaps(): void {
  const root = document.documentElement;
  let tapped: Element | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function release(): void {
    clearTimeout(timer);
    tapped?.removeAttribute('data-tapped');
    root.removeAttribute('data-guarded');
    tapped = undefined;
  }

  /** The cover is a pseudo-element, so a tap on it goes to the body or to the open dialog. */
  function swallow(event: MouseEvent): boolean {
    const target = event.target as Element;
    const isSecondTap = tapped && (target.matches('body, dialog') || target.closest(CONTROLS) === tapped);
    // A key's click has no position, and a `detail` of 0.
    if (!isSecondTap || event.detail === 0) return false;
    event.preventDefault();
    event.stopImmediatePropagation();
    return true;
  }

  function guard(event: MouseEvent): void {
    const target = event.target as Element;
    const control = target.closest(CONTROLS);
    if (swallow(event) || event.detail === 0 || !control || target.closest(UNGUARDED)) return;
    if (control.matches('dialog') && control !== target) return;
    release();
    tapped = control;
    control.setAttribute('data-tapped', '');
    root.setAttribute('data-guarded', '');
    root.style.setProperty('--tap-x', `${event.clientX}px`);
    root.style.setProperty('--tap-y', `${event.clientY}px`);
    timer = setTimeout(release, TAP_GUARD_MS);
  }

  // Or the second tap would take the focus from a field that has just opened.
  addEventListener('mousedown', swallow, true);
  addEventListener('click', guard, true);
}

/** For a control that appears, or changes its `meaning`, by itself: `data-fresh` holds off a tap already on its way. */
export function useFresh(meaning: string): true | undefined {
  const [settled, setSettled] = useState<string>();
  useLayoutEffect(() => {
    setSettled(undefined);
    const timer = setTimeout(() => setSettled(meaning), TAP_GUARD_MS);
    return () => clearTimeout(timer);
  }, [meaning]);
  return settled !== meaning || undefined;
}
