import './payouts.css';
import type { JSX } from 'preact';
import { positionOf } from '../../../rules/positions.ts';
import { RULE_SETS, type RuleSetName } from '../../../rules/settlement.ts';
import { betName, betWords, payoutOf, wheelWords } from '../../platform/language/words.ts';
import { Calculator, type Picked } from './calculator.tsx';
import type { Step } from './steps.ts';

interface Props {
  readonly number: number;
  readonly rules: RuleSetName;
  readonly steps: readonly Step[];
  readonly afterZero: boolean;
  readonly picked: Picked | undefined;
  readonly onPick: (bet: string) => void;
}

/** What to rake and to pay, in order, and the calculator for the position that the croupier picks. */
export function Payouts({ number, rules, steps, afterZero, picked, onPick }: Props): JSX.Element {
  const words = wheelWords();
  const { kinds, rules: ruleTexts } = betWords();
  const { sparedAs, blockedGains } = RULE_SETS[rules];
  const spared = steps.find(({ outcome }) => outcome !== 'won');
  const isSpared = (bet: string | undefined): boolean => !!spared?.positions.some(({ id }) => id === bet);

  function nameOf(bet: string): string {
    return isSpared(bet) ? `${kinds[positionOf(bet).kind]} ${words.withoutZero.toLowerCase()}` : betName(bet);
  }

  function choice(bet: string, text: string, pressed: boolean): JSX.Element {
    return (
      <button
        key={bet}
        type="button"
        class="button quiet"
        aria-label={nameOf(bet)}
        aria-pressed={pressed}
        onClick={() => onPick(bet)}
      >
        {text}
      </button>
    );
  }

  return (
    <section class="alone-payouts" aria-label={words.steps}>
      {number === 0 && <p class="alone-zero">{ruleTexts[rules]}</p>}
      {number !== 0 && afterZero && sparedAs === 'blocked' && !blockedGains && <p class="alone-zero">{words.noGain}</p>}
      <ol>
        <li>
          <p>
            <b>{words.rake}</b>
          </p>
          <div>{words.unmarked}</div>
        </li>
        {steps.map(({ outcome, kind, positions }) => (
          <li key={`${outcome} ${kind}`}>
            <p>
              {kinds[kind]} <b>{outcome === 'won' ? payoutOf(kind) : words.spared[outcome]}</b>
            </p>
            <div>
              {outcome === 'won'
                ? positions.map(({ id }) => choice(id, betName(id).replace(`${kinds[kind]} `, ''), picked?.bet === id))
                : choice(positions[0].id, words.withoutZero, isSpared(picked?.bet))}
            </div>
          </li>
        ))}
      </ol>
      {picked ? (
        <Calculator number={number} rules={rules} picked={picked} name={nameOf(picked.bet)} afterZero={afterZero} />
      ) : (
        <p class="alone-calculator">{words.pick}</p>
      )}
    </section>
  );
}
