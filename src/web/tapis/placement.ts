import { type Area, boxOf, type Orientation, type Point } from './geometry.ts';

const percent = (fraction: number): string => `${(fraction * 100).toFixed(3)}%`;

export function pointStyle({ u, v }: Point, orientation: Orientation): Record<string, string> {
  const { x, y } = boxOf({ u, v }, orientation);
  return { left: percent(x), top: percent(y) };
}

export function areaStyle(area: Area, orientation: Orientation): Record<string, string> {
  const { x, y, width, height } = boxOf(area, orientation);
  return { left: percent(x), top: percent(y), width: percent(width), height: percent(height) };
}
