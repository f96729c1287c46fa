import type { ComponentType, FunctionComponent, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadWords } from '../platform/language/language.ts';
import { UNREACHABLE } from '../platform/language/refusals.ts';
import { common } from '../platform/language/words.ts';
import { Problem } from './fields.tsx';

/** Stands in for code that did not arrive. Only a reload makes a browser ask for it again. */
export function NotLoaded(): JSX.Element {
  return (
    <>
      <Problem problem={UNREACHABLE} />
      <button type="button" class="button" onClick={() => location.reload()}>
        {common().retry}
      </button>
    </>
  );
}

/** A part that no draw needs, fetched when it is first shown. `Failed` is shown if it does not come. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Failed: ComponentType = NotLoaded,
): FunctionComponent<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props) {
    const [state, setState] = useState<'loading' | 'loaded' | 'failed'>('loading');
    useEffect(() => {
      if (Loaded) return setState('loaded');
      Promise.all([load(), loadWords('screens')]).then(
        ([component]) => {
          Loaded = component;
          setState('loaded');
        },
        () => setState('failed'),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return state === 'failed' ? <Failed /> : null;
  };
}
