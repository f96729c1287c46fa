// Everything that is painted on the wheel. Across a wood's texture is around the wheel.
import { CanvasTexture, RepeatWrapping, SRGBColorSpace, type Texture } from 'three';
import { POCKETS, traitsOf } from '../../../../rules/wheel.ts';
import { seededRandom } from '../../../../table/random.ts';
import { CELLS } from './geometry.ts';

const INLAY = '#e6c173';
const COLOURS = { rouge: '#b3121f', noir: '#171514', zero: '#077a45' };

function painted(width: number, height: number, paint: (pen: CanvasRenderingContext2D) => void): Texture {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // It keeps the painting off the graphics card, which would have to hand it back.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (pen) paint(pen);
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 8, wrapS: RepeatWrapping });
}

/** Thin strokes, dark and light. */
function grain(pen: CanvasRenderingContext2D, colour: string, strokes: number, runs: 'around' | 'outward'): void {
  const { width, height } = pen.canvas;
  const random = seededRandom(strokes);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, width, height);
  for (let stroke = 0; stroke < strokes; stroke += 1) {
    pen.fillStyle = random(5) < 3 ? '#230800' : '#ffb869';
    pen.globalAlpha = (2 + random(9)) / 100;
    const [thickness, length] = [1 + random(30) ** 2 / 200, 60 + random(260)];
    const [x, y] = [random(width), random(height)];
    if (runs === 'outward') pen.fillRect(x, y - length / 2, thickness, length);
    else for (const wrapped of [x, x - width]) pen.fillRect(wrapped, y, 2 * length, thickness);
  }
  pen.globalAlpha = 1;
}

export function solidWood(colour: string): Texture {
  return painted(1024, 256, (pen) => grain(pen, colour, 1_100, 'around'));
}

/** Eight leaves of veneer, with a line of inlay between them. */
export function veneer(colour: string): Texture {
  const leaf = painted(512, 256, (pen) => {
    grain(pen, colour, 1_300, 'outward');
    pen.fillStyle = INLAY;
    pen.fillRect(255, 0, 2.5, 256);
  });
  leaf.repeat.x = 8;
  return leaf;
}

export function numbers(): Texture {
  const side = 2_048;
  const cell = side / CELLS;
  return painted(side, side, (pen) => {
    // A serif with figures of even height, which a canvas cannot ask of the page's own.
    pen.font = `700 ${0.5 * cell}px "Times New Roman", "Liberation Serif", serif`;
    pen.textAlign = 'center';
    for (const [index, number] of POCKETS.entries()) {
      pen.setTransform(1, 0, 0, 1, (index % CELLS) * cell, Math.floor(index / CELLS) * cell);
      pen.fillStyle = INLAY;
      pen.fillRect(0, 0, cell, cell);
      pen.fillStyle = COLOURS[traitsOf(number)?.colour ?? 'zero'];
      pen.fillRect(5, 0, cell - 10, cell);
      pen.fillStyle = '#fff8e6';
      // A cell is taller on the wheel than it is wide.
      pen.transform(1.4, 0, 0, 1.25, cell / 2, 0.68 * cell);
      pen.fillText(String(number), 0, 0, 0.56 * cell);
    }
  });
}

/** A frame of light, for a pocket's number. */
export function halo(): Texture {
  return painted(128, 128, (pen) => {
    Object.assign(pen, { strokeStyle: '#fff', shadowColor: '#fff', shadowBlur: 16, lineWidth: 20 });
    pen.strokeRect(0, 0, 128, 128);
  });
}

/** The shadow of the whole wheel on the tapis. */
export function blot(): Texture {
  return painted(128, 128, (pen) => {
    const fade = pen.createRadialGradient(64, 64, 42, 64, 64, 64);
    fade.addColorStop(0, '#000c');
    fade.addColorStop(1, '#0000');
    pen.fillStyle = fade;
    pen.fillRect(0, 0, 128, 128);
  });
}
