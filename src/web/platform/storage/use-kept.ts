import { useMemo } from 'preact/hooks';
import { useRedraw } from '../hooks.ts';
import { recall, remember } from './remember.ts';

/** State that outlives a reload. A change is stored at once, and a value that `isBlank` is forgotten. */
export function useKept<Value>(
  key: string,
  initial: Value,
  isBlank: (value: Value) => boolean,
): [Value, (change: (now: Value) => Value) => void] {
  const redraw = useRedraw();
  const kept = useMemo(() => ({ value: (JSON.parse(recall(key) ?? 'null') as Value | null) ?? initial }), [key]);
  return [
    kept.value,
    (change) => {
      kept.value = change(kept.value);
      remember(key, isBlank(kept.value) ? '' : JSON.stringify(kept.value));
      redraw();
    },
  ];
}
