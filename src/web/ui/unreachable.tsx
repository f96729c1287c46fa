import type { JSX } from 'preact';
import { UNREACHABLE } from '../platform/language/refusals.ts';
import { common } from '../platform/language/words.ts';
import { Problem } from './problem.tsx';

/** Stands in for a screen whose code did not arrive. Only a reload makes a browser ask for it again. */
export function Unreachable(): JSX.Element {
  return (
    <main class="page">
      <h1>La Roulette</h1>
      <Problem problem={UNREACHABLE} />
      <button type="button" class="button" onClick={() => location.reload()}>
        {common().retry}
      </button>
    </main>
  );
}
