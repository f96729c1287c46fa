import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { POCKETS } from '../../../rules/wheel.ts';

interface Picked {
  readonly number?: number;
  /** Only a typed number takes a second digit. */
  readonly typed?: boolean;
}

function afterKey({ number, typed }: Picked, { key, code }: KeyboardEvent): Picked | undefined {
  if (key === 'Backspace') return typed && number && number > 9 ? { number: Math.floor(number / 10), typed } : {};
  // The top row of a French keyboard gives digits only with Shift.
  const digit = /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
  if (digit === undefined) return undefined;
  const longer = Number(`${typed ? number : ''}${digit}`);
  return { number: longer < POCKETS.length ? longer : Number(digit), typed: true };
}

/** A number that is touched, or typed anywhere in the page. Typing moves the focus to `confirm`, ready for Enter. */
export function useTypedNumber(confirm: RefObject<HTMLElement>): [number | undefined, (number: number) => void] {
  const [picked, setPicked] = useState<Picked>({});
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      const covered = document.querySelector('dialog[open]')?.contains(confirm.current) === false;
      const shortcut = event.ctrlKey || event.metaKey || event.altKey;
      const inField = event.target instanceof HTMLInputElement && event.target.type !== 'checkbox';
      if (covered || shortcut || inField || event.repeat || !afterKey({}, event)) return;
      event.preventDefault();
      setPicked((before) => afterKey(before, event) ?? before);
    }
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [confirm]);
  useLayoutEffect(() => {
    if (picked.typed) confirm.current?.focus();
  }, [picked, confirm]);
  return [picked.number, (number) => setPicked({ number })];
}
