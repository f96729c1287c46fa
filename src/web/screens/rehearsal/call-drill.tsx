import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { callOf } from '../../../rules/call.ts';
import { traitsOf } from '../../../rules/wheel.ts';
import { withNumber } from '../../game/croupier/lone-table.ts';
import { rehearsalWords, unbreakable } from '../../platform/language/words.ts';
import { Answers, Board, type DrillProps, Prompt } from './board.tsx';

const PARTS = [
  ['rouge', 'noir'],
  ['pair', 'impair'],
  ['manque', 'passe'],
] as const;

type Part = (typeof PARTS)[number][number] | 'zero';

/** The call is said aloud and checked by ear, or built from its parts. */
export function CallDrill({
  question: { number },
  verdict,
  table,
  setTable,
  onAnswer,
  onNext,
}: DrillProps): JSX.Element {
  const words = rehearsalWords().call;
  const [built, setBuilt] = useState<readonly Part[]>([]);
  const heard = table.draw !== null;
  const call = unbreakable(callOf(number));
  const traits = traitsOf(number);
  const due: Part[] = traits ? [traits.colour, traits.parity, traits.size] : ['zero'];
  const hear = (): void => setTable(withNumber(table, number));

  function judge(parts: readonly Part[]): void {
    const missed = due.find((part) => !parts.includes(part));
    hear();
    onAnswer({ right: !missed, why: missed ? `${call} ${words.why[missed]}` : call });
  }

  function add(part: Part, pair: readonly Part[]): void {
    const parts = [...built.filter((each) => !pair.includes(each)), part];
    setBuilt(parts);
    if (parts.length === PARTS.length) judge(parts);
  }

  return (
    <>
      <Prompt number={number} verdict={verdict}>
        {heard ? <b lang="fr">{call}</b> : words.ask}
      </Prompt>
      <Board number={number} stakes={[]} lit={heard} />
      <Answers verdict={verdict} onNext={onNext}>
        {heard ? (
          <>
            <button type="button" class="button" onClick={() => onAnswer({ right: false, why: call })}>
              {words.different}
            </button>
            <button type="button" class="button primary" onClick={() => onAnswer({ right: true, why: call })}>
              {words.same}
            </button>
          </>
        ) : (
          <>
            <div class="call-parts wide" lang="fr">
              {PARTS.flatMap((pair) =>
                pair.map((part) => (
                  <button
                    key={part}
                    type="button"
                    class="button"
                    aria-pressed={built.includes(part)}
                    onClick={() => add(part, pair)}
                  >
                    {part}
                  </button>
                )),
              )}
              <button type="button" class="button" onClick={() => judge(['zero'])}>
                {unbreakable(callOf(0))}
              </button>
            </div>
            <button type="button" class="button primary wide" onClick={hear}>
              {words.listen}
            </button>
          </>
        )}
      </Answers>
    </>
  );
}
