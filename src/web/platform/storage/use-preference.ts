import { useRedraw } from '../use-redraw.ts';
import { recall, remember } from './remember.ts';

/** Each default has its own key: a voice wanted for a human croupier says nothing about an automatic one. */
export function usePreference(name: string, byDefault: boolean): [boolean, (value: boolean) => void] {
  const redraw = useRedraw();
  const key = `${name}.${byDefault ? 'off' : 'on'}`;
  function set(value: boolean): void {
    remember(key, value === byDefault ? '' : 'yes');
    redraw();
  }
  return [recall(key) ? !byDefault : byDefault, set];
}
