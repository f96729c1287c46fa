// Redraws any picture as a small opaque one, which shows on the tapis and on paper alike.
import { type Outline, outlineOf } from './logo-outline.ts';

export type LogoProblem = 'too-heavy' | 'not-a-picture' | 'blank';

export const MAX_LOGO_MEGABYTES = 40;
/** In pixels: 300 to the inch across the widest logo on paper. */
const LONGEST_SIDE = 720;
/** Round a cut-out, as a share of its shorter side. */
const MARGIN = 0.1;
const DARK_GROUND = '#15130f';

function dataUrlOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const size = { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) };
  return Object.assign(document.createElement('canvas'), size).getContext('2d') as CanvasRenderingContext2D;
}

async function pixelsOf(file: File): Promise<ImageData> {
  // As an image, an SVG runs no script and fetches nothing.
  const image = Object.assign(new Image(), { src: await dataUrlOf(file) });
  await image.decode();
  const scale = LONGEST_SIDE / Math.max(image.width, image.height);
  const context = blankCanvas(image.width * scale, image.height * scale);
  const { width, height } = context.canvas;
  // Where a browser ignores this, a large picture is only a little rougher.
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

function onGround(pixels: ImageData, { left, top, width, height, cutOut, pale }: Outline): string {
  const margin = cutOut ? Math.round(MARGIN * Math.min(width, height)) : 0;
  const context = blankCanvas(width + 2 * margin, height + 2 * margin);
  context.putImageData(pixels, margin - left, margin - top);
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = pale ? DARK_GROUND : '#fff';
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  return context.canvas.toDataURL('image/jpeg', 0.92);
}

export async function readLogo(file: File): Promise<{ logo: string } | { problem: LogoProblem }> {
  if (file.size > MAX_LOGO_MEGABYTES * 1e6) return { problem: 'too-heavy' };
  const pixels = await pixelsOf(file).catch(() => undefined);
  if (!pixels) return { problem: 'not-a-picture' };
  const outline = outlineOf(pixels);
  return outline ? { logo: onGround(pixels, outline) } : { problem: 'blank' };
}
