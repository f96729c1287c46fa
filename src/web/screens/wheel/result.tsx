import './marks.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Position } from '../../../rules/positions.ts';
import type { RuleSetName } from '../../../rules/settlement.ts';
import { areaStyle, CELLS, type Orientation, pointStyle, spotOf } from '../../game/tapis/geometry.ts';
import { Tapis, Winning } from '../../game/tapis/tapis.tsx';
import { useMedia } from '../../platform/hooks.ts';
import { formatChips } from '../../platform/language/words.ts';
import { Icon } from '../../ui/icon.tsx';
import type { Picked } from './calculator.tsx';
import { Payouts } from './payouts.tsx';
import { type Step, stepsOf } from './steps.ts';

interface Props {
  readonly steps: readonly Step[];
  readonly orientation: Orientation;
  readonly picked: string | undefined;
  readonly onPick: (bet: string) => void;
}

/** As the list numbers them: the rake is step 1. */
const FIRST_PAYMENT = 2;

function label({ outcome }: Step, { pays }: Position): JSX.Element {
  if (outcome === 'blocked') return <Icon name="lock" />;
  const [sign, figure] = outcome === 'halved' ? ['÷', '2'] : ['×', formatChips(pays)];
  return (
    <span>
      <small>{sign}</small>
      {figure}
    </span>
  );
}

/** A layer of the tapis: it hatches what is raked, and marks each place where chips stay, in the order of payment. */
function Marks({ steps, orientation, picked, onPick }: Props): JSX.Element {
  const staying = steps.flatMap(({ positions }) => positions.map(({ id }) => id));
  const current = steps.find(({ positions }) => positions.some(({ id }) => id === picked));
  return (
    <div class="marks" aria-hidden="true">
      {CELLS.filter(({ id }) => !staying.includes(id)).map((cell) => (
        <div key={cell.id} class="to-rake" data-on={cell.id} style={areaStyle(cell, orientation)} />
      ))}
      {steps.flatMap((step, turn) =>
        step.positions.map((position) => (
          // biome-ignore lint/a11y: a short cut for a pointer. The list of payouts has a button for the same.
          <b
            key={position.id}
            class={`mark ${step.outcome}${current && current !== step ? ' waits' : ''}`}
            data-on={position.id}
            data-kind={position.kind}
            data-step={FIRST_PAYMENT + turn}
            style={{ ...pointStyle(spotOf(position.id), orientation), '--turn': turn }}
            onClick={() => onPick(position.id)}
          >
            {label(step, position)}
          </b>
        )),
      )}
    </div>
  );
}

interface ResultProps {
  readonly number: number;
  readonly rules: RuleSetName;
  readonly afterZero: boolean;
}

/** What to rake and to pay, on the tapis and as a list. A position is picked on either. */
export function Result({ number, rules, afterZero }: ResultProps): JSX.Element {
  const [picked, setPicked] = useState<Picked>();
  const orientation = useMedia('(orientation: portrait) and (max-width: 640px)') ? 'upright' : 'lying';
  const steps = stepsOf(number, rules);
  const pick = (bet: string): void => setPicked({ bet });
  return (
    <>
      <div class="alone-tapis">
        <Tapis orientation={orientation}>
          <Winning number={number} orientation={orientation} />
          <Marks steps={steps} orientation={orientation} picked={picked?.bet} onPick={pick} />
        </Tapis>
      </div>
      <Payouts number={number} rules={rules} steps={steps} afterZero={afterZero} picked={picked} onPick={pick} />
    </>
  );
}
