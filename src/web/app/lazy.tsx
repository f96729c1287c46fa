import type { ComponentType, FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { loadWords } from '../i18n/language.ts';
import { useRedraw } from '../ui/use-redraw.ts';

/** An extra that is fetched when first shown. The game goes on without it if the Wi-Fi drops it. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Meanwhile: FunctionComponent = () => null,
): FunctionComponent<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props) {
    const redraw = useRedraw();
    useEffect(() => {
      Promise.all([load(), loadWords('screens')]).then(
        ([component]) => {
          Loaded = component;
          redraw();
        },
        () => {},
      );
    }, [redraw]);
    return Loaded ? <Loaded {...props} /> : <Meanwhile />;
  };
}
