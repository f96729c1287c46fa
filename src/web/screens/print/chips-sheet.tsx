import type { JSX } from 'preact';
import { DEFAULT_SETTINGS } from '../../../table/settings.ts';
import { formatChips } from '../../platform/language/typography.ts';
import { printWords } from '../../platform/language/words.ts';
import { INNER, OUTER, RIMS } from './chip-rims.tsx';
import { BANK_SET, GRID, PLAYER_SET, STARTING_CHIPS } from './chip-sets.ts';
import { CHIP_DIAMETER } from './choices.ts';
import { Drawing, Label } from './parts.tsx';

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
