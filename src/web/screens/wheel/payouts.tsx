import './payouts.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Position } from '../../../rules/positions.ts';
import type { RuleSetName } from '../../../rules/settlement.ts';
import { betName, betWords, payoutOf } from '../../i18n/bets.ts';
import { wheelWords } from '../../i18n/wheel.ts';
import { Calculator } from './calculator.tsx';
import { sparedBy, winnersOf } from './winners.ts';

interface Props {
  readonly number: number;
  readonly rules: RuleSetName;
  readonly afterZero: boolean;
}

/** What wins, and the calculator for the position that the croupier picks. */
export function Payouts({ number, rules, afterZero }: Props): JSX.Element {
  const words = wheelWords();
  const { kinds, rules: ruleTexts } = betWords();
  const [picked, setPicked] = useState<{ bet: string } | null>(null);
  const spared = sparedBy(number, rules);

  function nameOf(bet: string): string {
    return bet === spared?.position.id
      ? `${kinds[spared.position.kind]} ${words.withoutZero.toLowerCase()}`
      : betName(bet);
  }

  function choice({ id, kind }: Position, text = betName(id).replace(`${kinds[kind]} `, '')): JSX.Element {
    return (
      <button
        key={id}
        type="button"
        class="button quiet"
        aria-label={nameOf(id)}
        aria-pressed={picked?.bet === id}
        onClick={() => setPicked({ bet: id })}
      >
        {text}
      </button>
    );
  }

  return (
    <section class="alone-payouts" aria-label={words.winners}>
      {number === 0 && <p class="alone-zero">{ruleTexts[rules]}</p>}
      <ol>
        {spared && (
          <li>
            <p>
              {kinds[spared.position.kind]} <b>{words.spared[spared.outcome]}</b>
            </p>
            {choice(spared.position, words.withoutZero)}
          </li>
        )}
        {winnersOf(number).map(({ kind, positions }) => (
          <li key={kind}>
            <p>
              {kinds[kind]} <b>{payoutOf(kind)}</b>
            </p>
            {positions.map((position) => choice(position))}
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
