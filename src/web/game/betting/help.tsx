import './examples.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { EXAMPLES } from '../../../rules/examples.ts';
import { COLUMNS, DOZENS, KINDS, POSITIONS, positionOf } from '../../../rules/positions.ts';
import { traitsOf } from '../../../rules/wheel.ts';
import type { Settings } from '../../../table/settings.ts';
import { betWords, helpWords, payoutOf } from '../../platform/language/words.ts';
import { boxOf, CELLS, type Cell, spotOf } from '../tapis/geometry.ts';
import { cellsCoveredBy } from '../tapis/tapis.tsx';

// Annex 1 of the rules sheet: one chip for each sort of bet, where it goes on the tapis.

const [WIDTH, HEIGHT] = [160, 480];
const CHIP_RADIUS = 8;

function Box({ cell, lit }: { cell: Cell; lit: boolean }): JSX.Element {
  const box = boxOf(cell, 'upright');
  const [x, y, width, height] = [box.x * WIDTH, box.y * HEIGHT, box.width * WIDTH, box.height * HEIGHT];
  const colour = /^\d+$/.test(cell.id) ? traitsOf(Number(cell.id))?.colour : cell.id;
  const isSide = cell.dv > 1;
  // A label makes way for a chip in the middle of its box.
  const hasChip = EXAMPLES.some(({ bet }) => bet === cell.id);
  const middle = isSide ? y + height / 2 - (hasChip ? 36 : 0) : y + (hasChip ? 6 : height / 2);
  return (
    <g class={`${colour === 'rouge' || colour === 'noir' ? colour : ''}${lit ? ' lit-box' : ''}`}>
      <rect x={x} y={y} width={width} height={height} />
      <text
        class={hasChip && !isSide ? 'small' : undefined}
        transform={`translate(${x + width / 2} ${middle})${isSide ? ' rotate(-90)' : ''}`}
      >
        {cell.id}
      </text>
    </g>
  );
}

function Diagram({ picked }: { picked: string | undefined }): JSX.Element {
  const lit = picked ? cellsCoveredBy(picked) : [];
  return (
    <svg viewBox={`-1 -1 ${WIDTH + 2} ${HEIGHT + 2}`} aria-hidden="true">
      {CELLS.map((cell) => (
        <Box key={cell.id} cell={cell} lit={lit.includes(cell.id)} />
      ))}
      {EXAMPLES.map(({ letter, bet }) => {
        const { x, y } = boxOf(spotOf(bet), 'upright');
        const lower = CELLS.some(({ id, dv }) => id === bet && dv === 1) ? 4 : 0;
        return (
          <g key={bet} class="example-chip" transform={`translate(${x * WIDTH} ${y * HEIGHT + lower})`}>
            <circle r={CHIP_RADIUS} />
            <text>{letter}</text>
          </g>
        );
      })}
    </svg>
  );
}

function Legend({
  ids,
  meaning,
}: {
  ids: readonly string[];
  meaning: (numbers: readonly number[]) => string;
}): JSX.Element {
  return (
    <ul>
      {ids.map((id) => (
        <li key={id}>
          <b>{id}</b> {meaning(positionOf(id).numbers)}
        </li>
      ))}
    </ul>
  );
}

function Examples(): JSX.Element {
  const words = helpWords();
  const { kinds, chances, range } = betWords();
  const [picked, setPicked] = useState<string>();
  return (
    <>
      <p class="hint">{words.intro}</p>
      <div class="annex">
        <Diagram picked={picked} />
        <ul>
          {EXAMPLES.map(({ letter, bet }) => (
            <li key={bet}>
              <button type="button" aria-pressed={bet === picked} onClick={() => setPicked(bet)}>
                <i>{letter}</i>
                <span>
                  <b>{chances[bet] ?? kinds[positionOf(bet).kind]}</b> {words.where[bet]}
                </span>
              </button>
            </li>
          ))}
        </ul>
      </div>
      <div class="annex-legend">
        <p>{words.dozens}</p>
        <Legend ids={DOZENS} meaning={(numbers) => range(Math.min(...numbers), Math.max(...numbers))} />
        <p>{words.columns}</p>
        <Legend ids={COLUMNS} meaning={(numbers) => `${numbers.slice(0, 3).join(', ')}… ${numbers.at(-1)}`} />
      </div>
    </>
  );
}

function PayoutTable(): JSX.Element {
  const words = betWords();
  return (
    <table class="payouts">
      <thead>
        <tr>
          {words.columns.map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {KINDS.map((kind) => (
          <tr key={kind}>
            <td>{words.kinds[kind]}</td>
            <td>{POSITIONS.find((position) => position.kind === kind)?.numbers.length}</td>
            <td>{payoutOf(kind)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Help({ settings }: { settings: Settings }): JSX.Element {
  const words = betWords();
  const { rules } = settings;
  return (
    <>
      <Examples />
      <PayoutTable />
      <p class="hint">
        {words.helpIntro} {words.limits(settings)}
      </p>
      <p>
        <b>{words.zeroRule(words.ruleNames[rules])}.</b> {words.rules[rules]}
      </p>
    </>
  );
}

/** Shown once, to a player who asks to leave the simple tapis. */
export function FullTapisGuide({ onAccept, onStay }: { onAccept: () => void; onStay: () => void }): JSX.Element {
  const words = helpWords().full;
  return (
    <>
      <p>{words.adds}</p>
      <div class="row">
        <button type="button" class="button grow" onClick={onStay}>
          {words.stay}
        </button>
        <button type="button" class="button primary grow" onClick={onAccept}>
          {words.accept}
        </button>
      </div>
      <Examples />
    </>
  );
}
