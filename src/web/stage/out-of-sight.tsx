import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

const LAG_MS = 150;

/** While a close-up hides its children, they change a little late, which leaves a cut's first frames to what is seen. */
export function OutOfSight({ hidden, children }: { hidden: boolean; children: ComponentChildren }): JSX.Element {
  const [earlier, setEarlier] = useState(children);
  useEffect(() => void setTimeout(() => setEarlier(children), LAG_MS), [children]);
  return <>{hidden ? earlier : children}</>;
}
