import './tapis.css';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { POSITIONS, positionOf } from '../../../rules/positions.ts';
import { Plate } from '../chips/plate.tsx';
import { areaStyle, CELLS, type Orientation } from './geometry.ts';

function label(id: string): JSX.Element {
  if (id === 'rouge' || id === 'noir') return <span class={`diamond ${id}`}>{id}</span>;
  if (/^[A-Z]\d/.test(id)) return <span class="word short">{id}</span>;
  return Number(id) > 0 ? <Plate number={Number(id)} /> : <span class={id === '0' ? 'nought' : 'word'}>{id}</span>;
}

/** The cells that a number lights up: its own, and the outside bets that it wins. */
function cellsWonBy(number: number): string[] {
  return POSITIONS.filter(({ numbers }) => numbers.includes(number)).map(({ id }) => id);
}

/** The cells that a position covers. */
export function cellsCoveredBy(id: string): string[] {
  return [...id.split('-'), ...positionOf(id).numbers.map(String)];
}

export function Glow({ cells, orientation }: { cells: readonly string[]; orientation: Orientation }): JSX.Element {
  return (
    <div class="glow">
      {CELLS.filter(({ id }) => cells.includes(id)).map((cell) => (
        <div key={cell.id} style={areaStyle(cell, orientation)} />
      ))}
    </div>
  );
}

/** Lights what a number wins, and marks the number itself. */
export function Winning({ number, orientation }: { number: number; orientation: Orientation }): JSX.Element {
  const cell = CELLS.find(({ id }) => id === String(number));
  return (
    <>
      <Glow cells={cellsWonBy(number)} orientation={orientation} />
      {cell && <div key={number} class="marker" style={areaStyle(cell, orientation)} />}
    </>
  );
}

/** The tapis. It knows no game: lights, chips and touch are layers laid over it. */
export function Tapis({
  orientation,
  children,
}: {
  orientation: Orientation;
  children: ComponentChildren;
}): JSX.Element {
  const boxes = useMemo(
    () => (
      <div class="boxes" lang="fr" aria-hidden="true">
        {CELLS.map((cell) => (
          <div key={cell.id} style={areaStyle(cell, orientation)}>
            {label(cell.id)}
          </div>
        ))}
      </div>
    ),
    [orientation],
  );
  return (
    <div class={`tapis ${orientation}`}>
      {boxes}
      {children}
    </div>
  );
}
