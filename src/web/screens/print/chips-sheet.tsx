import type { JSX } from 'preact';
import { DEFAULT_SETTINGS } from '../../../table/settings.ts';
import { formatChips, printWords } from '../../platform/language/words.ts';
import { BANK_SET, GRID, PLAYER_SET, STARTING_CHIPS } from './chip-sets.ts';
import { CHIP_DIAMETER } from './choices.ts';
import { Drawing, Label } from './parts.tsx';

const OUTER = CHIP_DIAMETER / 2;
const INNER = OUTER - 3;
const MIDDLE = (OUTER + INNER) / 2;

function blocks(count: number, filled: number, from = INNER, to = OUTER, offset = 0): JSX.Element {
  return (
    <circle
      r={(from + to) / 2}
      stroke-width={to - from}
      pathLength={count}
      stroke-dasharray={`${filled} ${1 - filled}`}
      stroke-dashoffset={offset}
    />
  );
}

function around(count: number, radiusOf: (index: number) => number): [number, number][] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return [radiusOf(index) * Math.cos(angle), radiusOf(index) * Math.sin(angle)];
  });
}

function beads(count: number, look: string): JSX.Element {
  const bead = ([x, y]: [number, number]): string => `M${x - 1} ${y}a1 1 0 0 0 2 0a1 1 0 0 0-2 0`;
  return (
    <path
      class={look}
      d={around(count, () => MIDDLE)
        .map(bead)
        .join('')}
    />
  );
}

function star(points: number, look?: string): JSX.Element {
  return <polygon class={look} points={around(2 * points, (index) => (index % 2 ? INNER : OUTER)).join(' ')} />;
}

/** One pattern for each seat. Each is drawn round the origin, under the chip's white centre. */
const RIMS: readonly (() => JSX.Element)[] = [
  () => blocks(1, 1),
  () => blocks(8, 0.5),
  () => beads(12, 'kit-ink'),
  () => star(10, 'kit-ink'),
  () => blocks(36, 0.25),
  () => <circle r={MIDDLE} stroke-width="0.9" />,
  () => blocks(1, 0.5),
  () => star(16),
  () => (
    <>
      {blocks(12, 0.5, INNER, MIDDLE)}
      {blocks(12, 0.5, MIDDLE, OUTER, 0.5)}
    </>
  ),
  () => beads(18, 'kit-blank'),
  () => blocks(3, 0.25),
  () => blocks(4, 0.85),
];

const PITCH = CHIP_DIAMETER + 1;
const [WIDTH, HEIGHT] = [GRID.columns * PITCH, GRID.rows * PITCH];

/** Straight cuts, for those with no patience for round ones. */
const CUTS = [
  ...Array.from({ length: GRID.columns + 1 }, (_, column) => `M${column * PITCH} 0v${HEIGHT}`),
  ...Array.from({ length: GRID.rows + 1 }, (_, row) => `M0 ${row * PITCH}h${WIDTH}`),
].join('');

const STARTING_DETAIL = [...new Set(STARTING_CHIPS)]
  .map((value) => `${STARTING_CHIPS.filter((each) => each === value).length}×${value}`)
  .join(' + ');

export function ChipSet({ seat }: { seat: number | null }): JSX.Element {
  const words = printWords().chips;
  const letter = seat === null ? null : String.fromCharCode('A'.charCodeAt(0) + seat);
  const owner = letter ? words.player(letter) : words.bank;
  return (
    <section class="kit-chips">
      <header class="kit-strip">
        <h2>{owner}</h2>
        <p>{letter ? words.start(DEFAULT_SETTINGS.chips, STARTING_DETAIL) : words.bankHint}</p>
      </header>
      <Drawing width={WIDTH + 1} height={HEIGHT + 1} label={owner}>
        <g transform="translate(0.5 0.5)">
          <path d={CUTS} stroke-width="0.12" stroke-dasharray="1 1" />
          {(letter ? PLAYER_SET : BANK_SET).map((value, index) => (
            <g
              key={index}
              data-chip={value}
              transform={`translate(${((index % GRID.columns) + 0.5) * PITCH} ${(Math.floor(index / GRID.columns) + 0.5) * PITCH})`}
            >
              <circle r={OUTER} />
              {seat !== null && RIMS[seat]?.()}
              <circle class="kit-blank" r={INNER} />
              <Label y={-1.6} size={value < 100 ? 8.4 : 6.8}>
                {formatChips(value)}
              </Label>
              <Label y={letter ? 4.7 : 3.8} size={letter ? 4.4 : 2.8}>
                {letter ?? owner}
              </Label>
            </g>
          ))}
        </g>
      </Drawing>
    </section>
  );
}
