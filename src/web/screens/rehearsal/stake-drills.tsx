// The drills that ask what becomes of a stake: all of a tapis at the rake, or a single one on zero.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { betName, rehearsalWords } from '../../platform/language/words.ts';
import { Answers, Board, type DrillProps, Prompt, stakeName } from './board.tsx';
import type { Stake } from './questions.ts';

const FATES = ['lost', 'won', 'blocked', 'halved'] as const;

const fateOf = ({ bet, outcome }: Stake, number: number): string =>
  rehearsalWords().fate.why[outcome](betName(bet), number);

export function RakeDrill({ question: { number, stakes }, verdict, onAnswer, onNext }: DrillProps): JSX.Element {
  const words = rehearsalWords().rake;
  const [kept, setKept] = useState<readonly Stake[]>([]);
  const toggle = (stake: Stake): void =>
    setKept(kept.includes(stake) ? kept.filter((other) => other !== stake) : [...kept, stake]);

  function rake(): void {
    const about = stakes.find((stake) => kept.includes(stake) === (stake.outcome === 'lost'));
    onAnswer({ right: !about, why: about ? fateOf(about, number) : words.done, about });
  }

  function lookOf(stake: Stake): 'kept' | 'raked' | undefined {
    if (verdict) return stake.outcome === 'lost' ? 'raked' : 'kept';
    return kept.includes(stake) ? 'kept' : undefined;
  }

  return (
    <>
      <Prompt number={number} verdict={verdict}>
        {words.ask}
      </Prompt>
      <Board
        number={number}
        stakes={stakes}
        lit={!!verdict}
        about={verdict?.about}
        lookOf={lookOf}
        onTouch={verdict ? undefined : toggle}
      />
      <Answers verdict={verdict} onNext={onNext}>
        <button type="button" class="button primary wide" onClick={rake}>
          {words.rake}
        </button>
      </Answers>
    </>
  );
}

export function FateDrill({ question: { number, stakes }, verdict, onAnswer, onNext }: DrillProps): JSX.Element | null {
  const words = rehearsalWords().fate;
  const [stake] = stakes;
  if (!stake) return null;
  return (
    <>
      <Prompt number={number} verdict={verdict}>
        {words.ask(stakeName(stake))}
      </Prompt>
      <Board number={number} stakes={stakes} about={verdict?.about} />
      <Answers verdict={verdict} onNext={onNext}>
        {FATES.map((fate) => (
          <button
            key={fate}
            type="button"
            class="button"
            onClick={() => onAnswer({ right: fate === stake.outcome, why: fateOf(stake, number), about: stake })}
          >
            {words.names[fate]}
          </button>
        ))}
      </Answers>
    </>
  );
}
