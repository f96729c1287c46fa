import type { JSX } from 'preact';
import { type Step, turnOf } from '../../../rules/steps.ts';
import { betName, betWords, payoutOf, wheelWords } from '../../platform/language/words.ts';
import { Icon } from '../../ui/icon.tsx';

/** The stakes that zero spares are all treated alike, so they go by one name. */
export function nameInStep({ outcome, kind }: Step, bet: string): string {
  return outcome === 'won' ? betName(bet) : `${betWords().kinds[kind]} ${wheelWords().withoutZero.toLowerCase()}`;
}

function Title({ step: { outcome, kind } }: { step: Step }): JSX.Element {
  return (
    <>
      <span class="alone-turn">{outcome === 'blocked' ? <Icon name="lock" /> : turnOf(kind)}</span>{' '}
      {betWords().kinds[kind]} <b>{outcome === 'won' ? payoutOf(kind) : wheelWords().spared[outcome]}</b>
    </>
  );
}

interface Props {
  readonly steps: readonly Step[];
  /** 0 is the rake. */
  readonly index: number;
  readonly onTurn: (index: number) => void;
  readonly onPick: (step: Step, bet: string) => void;
}

/** What the croupier does now, and the way to the step before and after. */
export function StepCard({ steps, index, onTurn, onPick }: Props): JSX.Element {
  const words = wheelWords();
  const step = steps[index - 1];

  const arrow = (to: number, label: string, look: string): JSX.Element => (
    <button
      type="button"
      class={`button square ${look}`}
      data-repeatable
      aria-label={label}
      disabled={to < 0 || to > steps.length}
      onClick={() => onTurn(to)}
    >
      <Icon name="back" />
    </button>
  );

  return (
    <div class="alone-step">
      {arrow(index - 1, words.previous, 'quiet')}
      <h2 aria-live="polite">{step ? <Title step={step} /> : <b>{words.stepNames.rake}</b>}</h2>
      {arrow(index + 1, words.next, 'primary')}
      <div>
        {step
          ? step.positions.slice(0, step.outcome === 'won' ? undefined : 1).map(({ id }) => (
              <button
                key={id}
                type="button"
                class="button quiet"
                aria-label={nameInStep(step, id)}
                onClick={() => onPick(step, id)}
              >
                {step.outcome === 'won'
                  ? betName(id).replace(`${betWords().kinds[step.kind]} `, '')
                  : words.withoutZero}
              </button>
            ))
          : words.unmarked}
      </div>
    </div>
  );
}
