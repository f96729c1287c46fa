// What is drawn in a picture that may be partly transparent.

export interface Outline {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** It has transparent parts, so it needs a ground. */
  readonly cutOut: boolean;
  /** More of its edges would be lost on white than on a dark ground. */
  readonly pale: boolean;
}

const FAINTEST = 32;
const [DARK, PALE] = [70, 205];

export function outlineOf({ data, width, height }: Pick<ImageData, 'data' | 'width' | 'height'>): Outline | undefined {
  let [left, top, right, bottom, drawn, paleness] = [width, height, -1, -1, 0, 0];
  const channel = (x: number, y: number, which: number): number => data[4 * (y * width + x) + which] ?? 0;
  for (let y = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1) {
      if (channel(x, y, 3) < FAINTEST) continue;
      drawn += 1;
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
      if (x > 0 && channel(x - 1, y, 3) >= FAINTEST) continue;
      const light = 0.3 * channel(x, y, 0) + 0.59 * channel(x, y, 1) + 0.11 * channel(x, y, 2);
      paleness += Number(light > PALE) - Number(light < DARK);
    }
  }
  if (drawn === 0) return undefined;
  const cutOut = drawn < width * height;
  return { left, top, width: right - left + 1, height: bottom - top + 1, cutOut, pale: cutOut && paleness > 0 };
}
