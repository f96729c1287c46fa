import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** Shows its children some frames after the one that brought it, so that a slow device draws them in turn. */
export function Later({ children, frames = 1 }: { children: ComponentChildren; frames?: number }): JSX.Element {
  const [waited, setWaited] = useState(0);
  // `useEffect` would give up on a frame that is late, and several turns would then share the next.
  useLayoutEffect(() => {
    if (waited < frames) requestAnimationFrame(() => setTimeout(() => setWaited(waited + 1)));
  }, [frames, waited]);
  return <>{waited >= frames && children}</>;
}
