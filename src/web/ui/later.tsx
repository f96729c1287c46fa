import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Shows its children some frames after the one that brought it, so that a slow device draws them in turn. */
export function Later({ children, frames = 1 }: { children: ComponentChildren; frames?: number }): JSX.Element {
  const [waited, setWaited] = useState(0);
  useEffect(() => setWaited(Math.min(frames, waited + 1)), [frames, waited]);
  return <>{waited === frames && children}</>;
}
