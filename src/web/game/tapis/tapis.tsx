import './tapis.css';
import './simple-tapis.css';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { COLUMNS, DOZENS, POSITIONS, positionOf } from '../../../rules/positions.ts';
import { language } from '../../platform/language/language.ts';
import { betWords } from '../../platform/language/words.ts';
import { Plate } from '../chips/plate.tsx';
import { areaStyle, CELLS, type Cell, type Orientation } from './geometry.ts';
import { simpleCells } from './simple-geometry.ts';

/** Which tapis it is. Each of its layers must be told the same. */
export interface Layout {
  readonly orientation: Orientation;
  /** The numbers and the even chances alone, in large boxes. */
  readonly simple?: boolean;
}

const cellsOf = ({ orientation, simple }: Layout): readonly Cell[] => (simple ? simpleCells(orientation) : CELLS);

/** In figures, for a box whose name does not say it. */
function coverOf(id: string): string | undefined {
  const { numbers } = positionOf(id);
  if (COLUMNS.some((column) => column === id)) return `${numbers.slice(0, 3).join(' ')}…`;
  return [...DOZENS, 'manque', 'passe'].includes(id) ? `${numbers[0]}–${numbers.at(-1)}` : undefined;
}

function label(id: string): JSX.Element {
  if (id === 'rouge' || id === 'noir') return <span class={`diamond ${id}`}>{id}</span>;
  if (Number(id) > 0) return <Plate number={Number(id)} />;
  if (id === '0') return <span class="nought">0</span>;
  const cover = coverOf(id);
  return (
    <span class={/\d/.test(id) ? 'word short' : 'word'}>
      {id}
      {cover && <small>{cover}</small>}
    </span>
  );
}

/** Dots in pairs. An odd count leaves one alone. */
function Dots({ count }: { count: number }): JSX.Element {
  return (
    <span class="dots">
      {Array.from({ length: count }, (_, index) => (
        <i key={index} />
      ))}
    </span>
  );
}

/** A bet as the simple tapis names it: `17`, `Rouge`, `1–18`. */
export const simpleBetName = (id: string): string => betWords().simple.chances[id] ?? coverOf(id) ?? id;

/** A picture or figures, for those who barely read. Red is round and black is square, as their numbers are. */
function simpleLabel(id: string): JSX.Element {
  if (/\d/.test(id)) return <Plate number={Number(id)} />;
  return (
    <span class={`chance ${id}`}>
      {(id === 'pair' || id === 'impair') && <Dots count={id === 'pair' ? 4 : 3} />}
      {simpleBetName(id)}
    </span>
  );
}

/** The cells that a number lights up: its own, and the outside bets that it wins. */
function cellsWonBy(number: number): string[] {
  return POSITIONS.filter(({ numbers }) => numbers.includes(number)).map(({ id }) => id);
}

/** The cells that a position covers. */
export function cellsCoveredBy(id: string): string[] {
  return [...id.split('-'), ...positionOf(id).numbers.map(String)];
}

export function Glow({ cells, ...layout }: Layout & { cells: readonly string[] }): JSX.Element {
  return (
    <div class="glow">
      {cellsOf(layout)
        .filter(({ id }) => cells.includes(id))
        .map((cell) => (
          <div key={cell.id} style={areaStyle(cell, layout.orientation)} />
        ))}
    </div>
  );
}

/** Lights what a number wins, and marks the number itself. */
export function Winning({ number, ...layout }: Layout & { number: number }): JSX.Element {
  const cell = cellsOf(layout).find(({ id }) => id === String(number));
  return (
    <>
      <Glow cells={cellsWonBy(number)} {...layout} />
      {cell && <div key={number} class="marker" style={areaStyle(cell, layout.orientation)} />}
    </>
  );
}

/** The tapis. It knows no game: lights, chips and touch are layers laid over it. */
export function Tapis({ orientation, simple, children }: Layout & { children: ComponentChildren }): JSX.Element {
  const lang = simple ? language() : 'fr';
  const boxes = useMemo(
    () => (
      <div class="boxes" lang={lang} aria-hidden="true">
        {cellsOf({ orientation, simple }).map((cell) => (
          <div key={cell.id} style={areaStyle(cell, orientation)}>
            {(simple ? simpleLabel : label)(cell.id)}
          </div>
        ))}
      </div>
    ),
    [orientation, simple, lang],
  );
  return (
    <div class={`tapis ${orientation}${simple ? ' simple' : ''}`}>
      {boxes}
      {children}
    </div>
  );
}
