import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useMedia, useSize } from '../../platform/hooks.ts';
import { draw, extentOf, type Figure, type Palette } from './figures.ts';

/** A figure, and where its centre is: in CSS pixels, from the top left of the box that the canvas is laid over. */
export interface Sprite {
  readonly figure: Figure;
  readonly x: number;
  readonly y: number;
  readonly scale?: number;
  readonly opacity?: number;
}

/** What the style sheets decide: the size of that box and of a chip, and how long a stake flies before it lands. */
export interface Surface {
  readonly width: number;
  readonly height: number;
  readonly chip: number;
  readonly flightMs: number;
}

export interface Scene {
  /** From the bottom up. */
  readonly sprites: readonly Sprite[];
  readonly moving: boolean;
}

type SceneAt = (surface: Surface, now: number) => Scene;

function pictureOf(figure: Figure, pixelsPerChip: number, palette: Palette): HTMLCanvasElement {
  const picture = document.createElement('canvas');
  const scale = pixelsPerChip / 100;
  const [width, height] = extentOf(figure);
  picture.width = Math.ceil(width * scale);
  picture.height = Math.ceil(height * scale);
  const pen = picture.getContext('2d');
  pen?.setTransform(scale, 0, 0, scale, picture.width / 2, picture.height / 2);
  if (pen) draw(pen, figure, palette);
  return picture;
}

/** A picture on the canvas, in its pixels. */
interface Copy {
  readonly picture: HTMLCanvasElement;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly opacity: number;
}

/** Paints only the rectangle that holds all that has come or gone. */
function repaint(pen: CanvasRenderingContext2D, before: Map<string, Copy>, after: Map<string, Copy>): void {
  const changed = [...before, ...after].filter(([key]) => before.has(key) !== after.has(key)).map(([, copy]) => copy);
  if (changed.length === 0) return;
  const x = Math.min(...changed.map(({ left }) => left));
  const y = Math.min(...changed.map(({ top }) => top));
  const right = Math.max(...changed.map(({ left, width }) => left + width));
  const bottom = Math.max(...changed.map(({ top, height }) => top + height));
  pen.save();
  pen.beginPath();
  pen.rect(x, y, right - x, bottom - y);
  pen.clip();
  pen.clearRect(x, y, right - x, bottom - y);
  for (const { picture, left, top, width, height, opacity } of after.values()) {
    if (left > right || top > bottom || left + width < x || top + height < y) continue;
    pen.globalAlpha = opacity;
    pen.drawImage(picture, left, top, width, height);
  }
  pen.restore();
}

/** Fits the canvas to its frame, which may overhang the box. What it returns paints a scene, and tells if it moves. */
function painterOf(canvas: HTMLCanvasElement, frame: HTMLElement): (sceneAt: SceneAt) => boolean {
  const { offsetLeft, offsetTop, clientWidth, clientHeight } = frame;
  const style = getComputedStyle(frame);
  const read = (name: string): string => style.getPropertyValue(`--${name}`);
  const palette = { black: read('black'), ivory: read('ivory'), red: read('red'), green: read('tapis-green') };
  const surface = {
    width: clientWidth + 2 * offsetLeft,
    height: clientHeight + 2 * offsetTop,
    chip: Number.parseFloat(style.fontSize),
    flightMs: Number(read('flight-ms')),
  };
  const ratio = devicePixelRatio;
  canvas.width = Math.round(clientWidth * ratio);
  canvas.height = Math.round(clientHeight * ratio);
  canvas.style.width = `${canvas.width / ratio}px`;
  const pen = canvas.getContext('2d');
  // A figure is drawn once, and copied for as long as it stays in sight.
  let pictures = new Map<string, HTMLCanvasElement>();
  let painted = new Map<string, Copy>();

  return (sceneAt) => {
    const { sprites, moving } = sceneAt(surface, performance.now());
    const [known, before] = [pictures, painted];
    [pictures, painted] = [new Map(), new Map()];
    for (const { figure, x, y, scale = 1, opacity = 1 } of sprites) {
      const key = JSON.stringify(figure);
      const picture = pictures.get(key) ?? known.get(key) ?? pictureOf(figure, surface.chip * ratio, palette);
      pictures.set(key, picture);
      // Whole pixels keep it sharp.
      const [width, height] = [Math.round(picture.width * scale), Math.round(picture.height * scale)];
      const left = Math.round((x - offsetLeft) * ratio - width / 2);
      const top = Math.round((y - offsetTop) * ratio - height / 2);
      painted.set(`${left} ${top} ${width} ${opacity} ${key}`, { picture, left, top, width, height, opacity });
    }
    if (pen) repaint(pen, before, painted);
    return moving;
  };
}

/** Lies over its parent. It paints at once when `subject` changes, and then for as long as something moves. */
export function SpriteCanvas({ sceneAt, subject }: { sceneAt: SceneAt; subject: unknown }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const paint = useRef<ReturnType<typeof painterOf>>();
  const { width, height } = useSize(frame);
  // A window may move to a denser screen, and a phone may wipe the canvases of a page that is put away.
  useMedia(`(resolution: ${devicePixelRatio}dppx)`);
  const [wipedAt, setWipedAt] = useState(0);
  const fit = [width, height, devicePixelRatio, wipedAt];

  useLayoutEffect(
    () => canvas.current?.addEventListener('contextrestored', (event) => setWipedAt(event.timeStamp)),
    [],
  );
  useLayoutEffect(() => {
    if (canvas.current && frame.current && width > 0) paint.current = painterOf(canvas.current, frame.current);
  }, fit);
  useLayoutEffect(() => {
    let request = 0;
    function next(): void {
      if (paint.current?.(sceneAt)) request = requestAnimationFrame(next);
    }
    next();
    return () => cancelAnimationFrame(request);
  }, [subject, ...fit]);

  return (
    <div class="sprites" ref={frame}>
      <canvas ref={canvas} />
    </div>
  );
}
