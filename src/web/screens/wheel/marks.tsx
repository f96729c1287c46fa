import './marks.css';
import type { JSX } from 'preact';
import type { Position } from '../../../rules/positions.ts';
import { areaStyle, CELLS, type Orientation, pointStyle, spotOf } from '../../game/tapis/geometry.ts';
import { formatChips } from '../../platform/language/typography.ts';
import { Icon } from '../../ui/icon.tsx';
import type { Step } from './steps.ts';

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
export function Marks({ steps, orientation, picked, onPick }: Props): JSX.Element {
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
