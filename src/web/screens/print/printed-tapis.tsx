import type { JSX } from 'preact';
import { EXAMPLES } from '../../../rules/examples.ts';
import { type Area, type Box, boxOf, CELLS, type Cell, type Point, spotOf } from '../../game/tapis/geometry.ts';
import { Label, LetterChip, NumberPlate } from './parts.tsx';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A point or an area of the tapis, on a tapis of this size. */
export function onTapis(area: Point & Partial<Area>, size: Size): Box {
  const { x, y, width, height } = boxOf(area, 'upright');
  return { x: x * size.width, y: y * size.height, width: width * size.width, height: height * size.height };
}

function CellLabel({ cell: { id, u, dv }, row }: { cell: Cell; row: number }): JSX.Element {
  if (/^\d+$/.test(id)) return <NumberPlate number={Number(id)} size={row * 0.54} />;
  if (dv === 1) return <Label size={row * 0.34}>{id}</Label>;
  const [width, length] = [row * 0.7, row * 1.84];
  const plate = { x: -width / 2, y: -length / 2, width, height: length };
  return (
    <>
      {id === 'noir' && <rect class="kit-ink" {...plate} />}
      {id === 'rouge' && <rect {...plate} rx={width * 0.4} stroke-width={row / 44} />}
      <Label size={row * 0.38} turn={u === 0 ? 90 : -90} look={id === 'noir' ? 'kit-reversed' : undefined}>
        {id.toUpperCase()}
      </Label>
    </>
  );
}

/** The tapis in line art, from the origin. With `examples`, the lettered chips stand on it. */
export function PrintedTapis({ size, examples }: { size: Size; examples?: boolean }): JSX.Element {
  const { width: column, height: row } = onTapis({ u: 1, v: 1, du: 1, dv: 1 }, size);
  const chips = examples ? EXAMPLES : [];
  // A chip in the middle of a cell would hide its name, so the two stand side by side.
  const aside = ({ du, dv }: Cell): [number, number] =>
    dv === 1 ? [column * (du > 1 ? 0.3 : 0.23), 0] : [0, row * 0.7];
  return (
    <g>
      {CELLS.map((cell) => {
        const box = onTapis(cell, size);
        const [dx, dy] = chips.some(({ bet }) => bet === cell.id) ? aside(cell) : [0, 0];
        return (
          <g key={cell.id}>
            <rect data-cell={cell.id} {...box} stroke-width={Math.max(0.3, row / 50)} />
            <g transform={`translate(${box.x + box.width / 2 - dx} ${box.y + box.height / 2 - dy})`}>
              <CellLabel cell={cell} row={row} />
            </g>
          </g>
        );
      })}
      {chips.map(({ letter, bet }) => {
        const { x, y } = onTapis(spotOf(bet), size);
        const cell = CELLS.find(({ id }) => id === bet);
        const [dx, dy] = cell ? aside(cell) : [0, 0];
        return (
          <g key={letter} transform={`translate(${x + dx} ${y + dy})`}>
            <LetterChip letter={letter} />
          </g>
        );
      })}
    </g>
  );
}
