import './marks.css';
import './payouts.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseStake } from '../../../rules/amounts.ts';
import { RULE_SETS, type RuleSetName } from '../../../rules/settlement.ts';
import { type Step, stepsOf } from '../../../rules/steps.ts';
import { areaStyle, CELLS, spotOf } from '../../game/tapis/geometry.ts';
import { Tapis, Winning } from '../../game/tapis/tapis.tsx';
import { betWords, wheelWords } from '../../platform/language/words.ts';
import { usePaging } from '../../ui/clicker.ts';
import { Calculator, type Line } from './calculator.tsx';
import { nameInStep, StepCard } from './step-card.tsx';

interface MarksProps {
  readonly steps: readonly Step[];
  /** None during the rake. */
  readonly current: Step | undefined;
  readonly onPick: (step: Step, bet: string) => void;
}

/** A layer of the tapis. It marks all that the rake spares, and then one step's places. Marks have no text to hide a number. */
function Marks({ steps, current, onPick }: MarksProps): JSX.Element {
  const staying = steps.flatMap(({ positions }) => positions.map(({ id }) => id));
  return (
    <div class="marks" aria-hidden="true">
      {CELLS.filter(({ id }) => !staying.includes(id)).map((cell) => (
        <div key={cell.id} class="to-rake" data-on={cell.id} style={areaStyle(cell, 'lying')} />
      ))}
      {steps.flatMap((step) =>
        step.positions.map(({ id }) => {
          const cell = CELLS.find((each) => each.id === id);
          return (
            // biome-ignore lint/a11y: a short cut for a pointer. The step's card has a button for the same.
            <b
              key={id}
              class={`mark ${step.outcome} ${cell ? 'on-box' : 'on-line'}`}
              data-on={id}
              data-shown={current ? (current === step ? 'due' : undefined) : 'stays'}
              style={areaStyle(cell ?? spotOf(id).area, 'lying')}
              onClick={() => onPick(step, id)}
            />
          );
        }),
      )}
    </div>
  );
}

interface Props {
  readonly number: number;
  readonly rules: RuleSetName;
  readonly afterZero: boolean;
}

/** The rake and the payments, one step at a time, and the calculator. A position is picked on the tapis or by name. */
export function Result({ number, rules, afterZero }: Props): JSX.Element {
  const words = wheelWords();
  const [index, setIndex] = useState(0);
  const [lines, setLines] = useState<readonly Line[]>([]);
  const [picks, setPicks] = useState(0);
  const steps = stepsOf(number, rules);
  const current = steps[index - 1];
  const { sparedAs, blockedGains } = RULE_SETS[rules];
  usePaging(index, steps.length, setIndex);

  function pick(step: Step, bet: string): void {
    const kept = lines.filter(({ typed }) => parseStake(typed) !== null);
    setLines([...kept, { id: picks, bet, name: () => nameInStep(step, bet), typed: '', blocked: false }]);
    setPicks(picks + 1);
    setIndex(steps.indexOf(step) + 1);
  }

  return (
    <>
      <div class="alone-tapis">
        <Tapis orientation="lying">
          <Winning number={number} orientation="lying" />
          <Marks steps={steps} current={current} onPick={pick} />
        </Tapis>
      </div>
      <section class="alone-payouts" aria-label={words.steps}>
        <StepCard steps={steps} index={index} onTurn={setIndex} onPick={pick} />
        <Calculator number={number} rules={rules} afterZero={afterZero} lines={lines} onChange={setLines} />
        {number === 0 && <p class="alone-zero">{betWords().rules[rules]}</p>}
        {number !== 0 && afterZero && sparedAs === 'blocked' && !blockedGains && (
          <p class="alone-zero">{words.noGain}</p>
        )}
      </section>
    </>
  );
}
