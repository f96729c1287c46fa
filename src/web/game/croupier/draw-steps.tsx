import type { JSX } from 'preact';
import { RITUAL } from '../../../rules/call.ts';
import { DRAW_STEPS, type DrawStep } from '../../../rules/steps.ts';
import { wheelWords } from '../../platform/language/words.ts';
import { type Phrase, ritual } from '../ritual/headline.ts';

/** What the croupier says, or does. */
export function stepName(step: DrawStep): Phrase {
  return step === 'open' || step === 'close' ? ritual(RITUAL[step]) : { text: wheelWords().stepNames[step] };
}

/** Without numbers, which are kept for the turns of payment. */
export function DrawSteps(): JSX.Element {
  return (
    <ol class="draw-steps">
      {DRAW_STEPS.map((step) => (
        <li key={step}>
          <b lang={stepName(step).lang}>{stepName(step).text}</b> {wheelWords().stepHints[step]}
        </li>
      ))}
    </ol>
  );
}
