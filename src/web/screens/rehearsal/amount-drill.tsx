import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { positionOf } from '../../../rules/positions.ts';
import { totalOf } from '../../../table/queries.ts';
import { betWords, formatChips, formatNet, payoutOf, rehearsalWords } from '../../platform/language/words.ts';
import { Icon } from '../../ui/icon.tsx';
import { Board, type DrillProps, Prompt, type Verdict } from './board.tsx';
import { type Question, readAmount, type Stake } from './questions.ts';

const KEYS = [...'12345½67890'];
/** Until this level, a lone stake comes with its name and its payout. */
const UNAIDED_LEVEL = 5;

const kindName = ({ bet }: Stake): string => betWords().kinds[positionOf(bet).kind];

/** `Carré 3 × 8 + Plein 2 × 35 = 94` */
function working({ ask, stakes }: Question, due: number): string {
  const words = rehearsalWords().amount;
  if (ask === 'half') return words.halfOf(totalOf(stakes), due);
  if (due === 0) return words.noGain;
  const terms = stakes.map((each) =>
    [kindName(each), each.stake, '×', formatChips(positionOf(each.bet).pays)].join('\u00a0'),
  );
  return `${terms.join(' + ')} =\u00a0${formatChips(due)}`;
}

function verdictOn(typed: string, question: Question): Verdict {
  const words = rehearsalWords().amount;
  const due = question.stakes.reduce((sum, stake) => sum + stake.due, 0);
  const staked = totalOf(question.stakes);
  const amount = readAmount(typed);
  const withStake = question.ask === 'gain' && amount === due + staked;
  const slip = withStake ? words.withStake(staked) : amount === null ? words.unread : '';
  return { right: amount === due, why: `${slip} ${working(question, due)}`.trim() };
}

/** A gain or a half, typed. The page has its own keys, since a phone's would hide the tapis and has no ½. */
export function AmountDrill({ question, level, verdict, onAnswer, onNext }: DrillProps): JSX.Element {
  const { amount: words, check, next } = rehearsalWords();
  const { number, stakes } = question;
  const ask = question.ask === 'half' ? 'half' : 'gain';
  const [first] = stakes;
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  useLayoutEffect(() => field.current?.focus(), [verdict]);

  function submit(event: Event): void {
    event.preventDefault();
    if (verdict) onNext();
    else onAnswer(verdictOn(typed, question));
  }

  function key(content: JSX.Element | string, result: string): JSX.Element {
    function press(): void {
      setTyped(result);
      field.current?.focus();
    }
    return (
      <button type="button" class="button quiet" data-repeatable tabIndex={-1} disabled={!!verdict} onClick={press}>
        {content}
      </button>
    );
  }

  return (
    <>
      <Prompt number={number} verdict={verdict}>
        {first?.blocked ? words.wasBlocked : words[ask]}
        {first && ask === 'gain' && level < UNAIDED_LEVEL && (
          <span class="hint">
            {kindName(first)} · {payoutOf(positionOf(first.bet).kind)}
          </span>
        )}
      </Prompt>
      <Board
        number={number}
        stakes={stakes}
        noteOf={verdict && (({ due }) => (ask === 'gain' ? formatNet(due) : formatChips(due)))}
      />
      <form class="drill-answers" onSubmit={submit}>
        <input
          ref={field}
          type="text"
          inputMode="none"
          autocomplete="off"
          aria-label={words.labels[ask]}
          placeholder={words.labels[ask]}
          readOnly={!!verdict}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          // A held Enter would give up on one question after another.
          onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
        />
        <button type="submit" class="button primary">
          {verdict ? next : check}
        </button>
        <div class="amount-keys wide">
          {KEYS.map((sign) => key(sign, typed + sign))}
          {key(<Icon name="back" label={words.erase} />, typed.slice(0, -1))}
        </div>
      </form>
    </>
  );
}
