import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Shows its children once the frame that brought it is painted, so that a slow phone draws the two in turn. */
export function Later({ children }: { children: ComponentChildren }): JSX.Element {
  const [due, setDue] = useState(false);
  useEffect(() => setDue(true), []);
  return <>{due && children}</>;
}
