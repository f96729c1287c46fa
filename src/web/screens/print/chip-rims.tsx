import type { JSX } from 'preact';
import { CHIP_DIAMETER } from './choices.ts';

export const OUTER = CHIP_DIAMETER / 2;
export const INNER = OUTER - 3;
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
export const RIMS: readonly (() => JSX.Element)[] = [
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
