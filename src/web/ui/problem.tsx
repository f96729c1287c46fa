import type { JSX } from 'preact';
import { explain } from '../platform/language/refusals.ts';

/** Always in the page, so that a screen reader hears it fill. */
export function Problem({ problem }: { problem: Parameters<typeof explain>[0] }): JSX.Element {
  return (
    <p class="problem" role="alert">
      {explain(problem)}
    </p>
  );
}
