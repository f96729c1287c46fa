import type { ComponentType, FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { downloadExtras, untilItWorks } from './extras.ts';
import { loadWords } from './language/language.ts';
import { useRedraw } from './use-redraw.ts';

const preparations: (() => Promise<void>)[] = [];

/** An extra: a part that the first bet does not need. The game goes on without it until it has arrived. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Meanwhile: FunctionComponent = () => null,
): FunctionComponent<Props> {
  let Loaded: ComponentType<Props> | undefined;
  async function prepare(): Promise<void> {
    await downloadExtras();
    [Loaded] = await untilItWorks(() => Promise.all([load(), loadWords('screens')]));
  }
  preparations.push(prepare);
  return function Lazy(props) {
    const redraw = useRedraw();
    const missing = !Loaded;
    useEffect(() => {
      if (missing) void prepare().then(redraw);
    }, [missing, redraw]);
    return Loaded ? <Loaded {...props} /> : <Meanwhile />;
  };
}

/** One at a time, so that no task is long enough to delay a tap. */
export async function prepareExtras(): Promise<void> {
  for (const prepare of preparations.splice(0)) await prepare();
}
