import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_STAKE, parseStake } from '../../../rules/amounts.ts';
import { halfOf, type RuleSetName, settle, type Wager } from '../../../rules/settlement.ts';
import { digitOf } from '../../game/croupier/number-pad.tsx';
import { language } from '../../platform/language/language.ts';
import { formatChips, wheelWords } from '../../platform/language/words.ts';
import { Icon } from '../../ui/icon.tsx';

/** One of a player's stakes. */
export interface Line {
  readonly id: number;
  readonly bet: string;
  /** In the language on screen. */
  readonly name: () => string;
  readonly typed: string;
  readonly blocked: boolean;
}

const AMOUNTS = ['gain', 'total', 'half', 'orLeft'] as const;

type Amounts = Partial<Record<(typeof AMOUNTS)[number], number>>;

function amountsOf(number: number, wager: Wager, rules: RuleSetName): Amounts {
  const { outcome, returned } = settle(number, wager, rules);
  if (outcome === 'halved') return { half: returned };
  if (outcome === 'blocked') return { half: halfOf(wager.stake), orLeft: wager.stake };
  return { gain: returned - wager.stake, total: returned };
}

interface Props {
  readonly number: number;
  readonly rules: RuleSetName;
  readonly afterZero: boolean;
  /** The last is the one being typed. */
  readonly lines: readonly Line[];
  readonly onChange: (lines: readonly Line[]) => void;
}

function Sums({ number, rules, lines }: Pick<Props, 'number' | 'rules' | 'lines'>): JSX.Element {
  const rows = lines.flatMap(({ bet, typed, blocked }) => {
    const stake = parseStake(typed);
    return stake === null ? [] : amountsOf(number, { bet, stake, blocked }, rules);
  });
  return (
    <>
      {AMOUNTS.filter((name) => rows.some((row) => name in row)).map((name) => (
        <span key={name} class="alone-amount">
          {wheelWords()[name]} <b>{formatChips(rows.reduce((sum, row) => sum + (row[name] ?? 0), 0))}</b>
        </span>
      ))}
    </>
  );
}

/** Adds up what one player is owed. */
export function Calculator({ number, rules, afterZero, lines, onChange }: Props): JSX.Element {
  const words = wheelWords();
  const field = useRef<HTMLInputElement>(null);
  const line = lines.at(-1);
  useLayoutEffect(() => {
    if (!line) return undefined;
    function startTyping(): void {
      field.current?.focus();
      field.current?.select();
    }
    // Even after Enter, a digit is this stake again. The page would take it for a real wheel's next number.
    function onKey(event: KeyboardEvent): void {
      if (!digitOf(event) || document.querySelector('dialog[open]')) return;
      event.stopPropagation();
      startTyping();
    }
    startTyping();
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, [line?.id]);
  if (!line) return <p class="alone-calculator">{words.pick}</p>;

  const { bet, typed, blocked } = line;
  const earlier = lines.slice(0, -1);
  const edit = (change: Partial<Line>): void => onChange([...earlier, { ...line, ...change }]);
  const mayBeBlocked = afterZero && number !== 0 && settle(0, { bet, stake: 1 }, rules).outcome === 'blocked';
  const wrong = parseStake(typed) === null && typed.trim() !== '';

  function leaveField(event: Event): void {
    event.preventDefault();
    field.current?.blur();
  }

  return (
    <form class="alone-calculator" aria-label={words.calculator} onSubmit={leaveField}>
      <label>
        <span class="alone-picked">{line.name()}</span>
        <input
          ref={field}
          name="stake"
          inputMode="numeric"
          enterKeyHint="done"
          autocomplete="off"
          placeholder={words.stake}
          value={typed}
          aria-invalid={wrong}
          aria-describedby="alone-amounts"
          onInput={({ currentTarget }) => edit({ typed: currentTarget.value })}
        />
      </label>
      <output id="alone-amounts">
        {wrong ? (
          <span class="problem">{words.badStake(MAX_STAKE.toLocaleString(language()))}</span>
        ) : (
          <Sums number={number} rules={rules} lines={lines} />
        )}
      </output>
      <div class="alone-lines">
        <button type="button" class="button" onClick={() => onChange([])}>
          {words.nextPlayer}
        </button>
        {mayBeBlocked && (
          <button type="button" class="button" aria-pressed={blocked} onClick={() => edit({ blocked: !blocked })}>
            {words.wasBlocked}
          </button>
        )}
        {earlier.map((each) => (
          <button
            key={each.id}
            type="button"
            class="button quiet"
            onClick={() => onChange(lines.filter((other) => other !== each))}
          >
            {each.blocked && <Icon name="lock" />}
            {words.stakeOn(Number(each.typed), each.name())} <Icon name="cross" label={words.remove} />
          </button>
        ))}
      </div>
    </form>
  );
}
