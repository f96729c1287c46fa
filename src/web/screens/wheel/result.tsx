import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RuleSetName } from '../../../rules/settlement.ts';
import { Tapis, Winning } from '../../game/tapis/tapis.tsx';
import { useMedia } from '../../platform/use-media.ts';
import type { Picked } from './calculator.tsx';
import { Marks } from './marks.tsx';
import { Payouts } from './payouts.tsx';
import { stepsOf } from './steps.ts';

interface Props {
  readonly number: number;
  readonly rules: RuleSetName;
  readonly afterZero: boolean;
}

/** What to rake and to pay, on the tapis and as a list. A position is picked on either. */
export function Result({ number, rules, afterZero }: Props): JSX.Element {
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
