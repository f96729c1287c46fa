import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_STAKE, parseStake } from '../../../rules/amounts.ts';
import { halfOf, type RuleSetName, settle, type Wager } from '../../../rules/settlement.ts';
import { digitOf } from '../../game/croupier/number-pad.tsx';
import { language } from '../../platform/language/language.ts';
import { formatChips, wheelWords } from '../../platform/language/words.ts';

/** A new object at each pick, even of the same position, so that the stake is ready to be typed again. */
export interface Picked {
  readonly bet: string;
}

interface Props {
  readonly number: number;
  readonly rules: RuleSetName;
  readonly picked: Picked;
  readonly name: string;
  readonly afterZero: boolean;
}

function amountsOf(number: number, wager: Wager, rules: RuleSetName): [label: string, amount: number][] {
  const words = wheelWords();
  const { outcome, returned } = settle(number, wager, rules);
  if (outcome === 'halved') return [[words.half, returned]];
  if (outcome === 'blocked') {
    return [
      [words.half, halfOf(wager.stake)],
      [words.orLeft, wager.stake],
    ];
  }
  return [
    [words.gain, returned - wager.stake],
    [words.total, returned],
  ];
}

export function Calculator({ number, rules, picked, name, afterZero }: Props): JSX.Element {
  const words = wheelWords();
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('1');
  const [blockedPick, setBlockedPick] = useState<Picked | null>(null);
  useLayoutEffect(() => {
    function startTyping(): void {
      field.current?.focus();
      field.current?.select();
    }
    // Even after Enter, a digit is another stake. The page would take it for a real wheel's next number.
    function onKey(event: KeyboardEvent): void {
      if (!digitOf(event) || document.querySelector('dialog[open]')) return;
      event.stopPropagation();
      startTyping();
    }
    startTyping();
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, [picked]);

  const { bet } = picked;
  const mayBeBlocked = afterZero && number !== 0 && settle(0, { bet, stake: 1 }, rules).outcome === 'blocked';
  const blocked = mayBeBlocked && blockedPick === picked;
  const stake = parseStake(typed);
  const wrong = stake === null && typed.trim() !== '';

  function leaveField(event: Event): void {
    event.preventDefault();
    field.current?.blur();
  }

  return (
    <form class="alone-calculator" aria-label={words.calculator} onSubmit={leaveField}>
      <div class="alone-picked">
        <b>{name}</b>
        {mayBeBlocked && (
          <button
            type="button"
            class="button"
            aria-pressed={blocked}
            onClick={() => setBlockedPick(blocked ? null : picked)}
          >
            {words.wasBlocked}
          </button>
        )}
      </div>
      <label>
        {words.stake}
        <input
          ref={field}
          name="stake"
          inputMode="numeric"
          enterKeyHint="done"
          autocomplete="off"
          value={typed}
          aria-invalid={wrong}
          aria-describedby="alone-amounts"
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <output id="alone-amounts">
        {stake === null ? (
          <span class={wrong ? 'problem' : undefined}>{words.badStake(MAX_STAKE.toLocaleString(language()))}</span>
        ) : (
          amountsOf(number, { bet, stake, blocked }, rules).map(([label, amount]) => (
            <span key={label} class="alone-amount">
              {label} <b>{formatChips(amount)}</b>
            </span>
          ))
        )}
      </output>
    </form>
  );
}
