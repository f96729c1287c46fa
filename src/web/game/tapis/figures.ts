// How a chip, a tag and a part of the rake look. Lengths are in hundredths of a chip, from the figure's centre.
import { traitsOf } from '../../../rules/wheel.ts';

export interface ChipFigure {
  readonly kind: 'chip';
  /** One for each owner. */
  readonly colours: readonly string[];
  /** The chips that show under the top of a pile. */
  readonly edges?: readonly string[];
  readonly sign?: string;
  readonly amount?: string;
  readonly blocked?: boolean;
  /** With no stripes, which leaves room for a larger amount. */
  readonly plain?: boolean;
  /** As a share of a whole chip. */
  readonly size?: number;
  readonly mark?: 'pending' | 'leaving' | 'lit';
}

/**
 * A box's name, said again beside the chip that hides it. A `tag` is small and whole. At full size it comes in two
 * parts: a blank `plate` under the chips, and the `name` over them.
 */
interface Tag {
  readonly kind: 'tag' | 'plate' | 'name';
  readonly name: string;
}

interface Bar {
  readonly kind: 'brass' | 'wood';
  readonly width: number;
  readonly height: number;
}

export type Figure = ChipFigure | Tag | Bar;
export type Palette = Readonly<Record<'black' | 'ivory' | 'red' | 'green', string>>;
type Pen = CanvasRenderingContext2D;

const TURN = 2 * Math.PI;
const EDGE = 6.4;
const TAG_EXTENTS: Record<Tag['kind'], [number, number]> = { tag: [72, 42], plate: [162, 122], name: [130, 64] };
const SHEEN = {
  brass: ['#8a5f1c', '#fff1bd', '#d2a647', '#5c3a0e'],
  wood: ['#6b3414', '#e0a468', '#8c4a1e', '#2c1206'],
};

function disc(pen: Pen, colour: string | CanvasGradient, radius: number, y = 0): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(0, y, radius, 0, TURN);
  pen.fill();
}

/** A circle's line, or its part between two shares of a turn, clockwise from the top. */
function ring(pen: Pen, colour: string, radius: number, width: number, from = 0, to = 1): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.beginPath();
  pen.arc(0, 0, radius, (from - 0.25) * TURN, (to - 0.25) * TURN);
  pen.stroke();
}

function dashes(pen: Pen, colour: string, radius: number, width: number, count: number, share: number): void {
  for (let nth = 0; nth < count; nth += 1) ring(pen, colour, radius, width, nth / count, (nth + share) / count);
}

function halo(pen: Pen, colour: string, radius: number, y = 0): void {
  const fading = pen.createRadialGradient(0, y, 45, 0, y, radius);
  fading.addColorStop(0, `${colour}bb`);
  fading.addColorStop(1, `${colour}00`);
  disc(pen, fading, radius, y);
}

const fontOf = (size: number): string => `800 ${size}px system-ui, sans-serif`;

/** `y` is the middle of the capitals. */
function write(pen: Pen, colour: string, text: string, size: number, y: number): void {
  pen.fillStyle = colour;
  pen.font = fontOf(size);
  pen.textAlign = 'center';
  pen.fillText(text, 0, y + 0.36 * size);
}

function drawLock(pen: Pen, { black, ivory }: Palette): void {
  pen.translate(-38, -34);
  disc(pen, black, 24);
  disc(pen, ivory, 22);
  pen.strokeStyle = black;
  pen.lineWidth = 4;
  pen.lineJoin = 'round';
  pen.stroke(new Path2D('M-8-1h16v12h-16zM-5-1v-5a5 5 0 0 1 10 0v5'));
}

function drawChip(pen: Pen, chip: ChipFigure, palette: Palette): void {
  const { colours, edges = [], sign = '', amount = '', blocked, plain, size = 1, mark } = chip;
  pen.scale(size, size);
  if (mark === 'lit') halo(pen, '#ffd97a', 84);
  else halo(pen, '#000000', 56, 5);
  for (const [index, colour] of [...edges.entries()].reverse()) {
    disc(pen, '#000', 50, EDGE * (index + 1));
    disc(pen, colour, 48.4, EDGE * (index + 1));
  }
  const share = 1 / colours.length;
  const face = (colours.length === 1 && colours[0]) || palette.ivory;
  disc(pen, face, 50);
  if (colours.length > 1) {
    for (const [index, colour] of colours.entries()) ring(pen, colour, 44, 12, index * share, (index + 1) * share);
  } else if (blocked) {
    ring(pen, '#8d8d8d', 44, 12);
    dashes(pen, palette.black, 44, 12, 12, 2 / 3);
  } else if (!plain) dashes(pen, '#fff', 44, 12, 6, 1 / 3);
  if (!plain) ring(pen, '#0005', 37.7, 2.5);
  ring(pen, '#0004', 49.2, 1.6);

  const amountSize = (sign ? 108 : plain ? 140 : 120) / Math.max(2.6, amount.length);
  const signSize = amount ? 27 : 42;
  write(pen, palette.black, sign, signSize, amount ? -0.475 * amountSize : 0);
  write(pen, palette.black, amount, amountSize, sign ? 0.475 * signSize : 0);

  if (mark === 'lit') ring(pen, '#fff3c4', 52, 4);
  else if (mark) dashes(pen, '#fff', 53, 6, 10, 0.6);
  if (mark === 'leaving') {
    disc(pen, '#0008', 50);
    pen.stroke(new Path2D('M-35 35L35-35'));
  }
  if (blocked) drawLock(pen, palette);
}

function drawTag(pen: Pen, { kind, name }: Tag, palette: Palette): void {
  const colour = Number(name) ? traitsOf(Number(name))?.colour : undefined;
  // Red is round, for eyes that do not tell it from black.
  pen.lineCap = colour === 'rouge' ? 'round' : 'square';
  pen.strokeStyle = colour ? palette[colour === 'rouge' ? 'red' : 'black'] : palette.green;
  if (kind === 'tag') {
    pen.lineWidth = 40;
    pen.stroke(new Path2D('M-15 0H15'));
    write(pen, palette.ivory, name, 33, 0);
  } else if (kind === 'plate') {
    pen.lineJoin = colour === 'rouge' ? 'round' : 'miter';
    pen.lineWidth = 70;
    // A column or a dozen has more words to cover.
    pen.stroke(new Path2D(colour ? 'M-25-25H25V12H-25Z' : 'M-45-25H45V20H-45Z'));
  } else {
    // Outlined, to be read over a chip too.
    const size = name.length > 2 ? 48 : 58;
    Object.assign(pen, { font: fontOf(size), textAlign: 'center', lineJoin: 'round', lineWidth: 12 });
    pen.strokeText(name, 0, 0.36 * size);
    write(pen, palette.ivory, name, size, 0);
  }
}

function drawBar(pen: Pen, { kind, width, height }: Bar): void {
  const [left, top] = [-width / 2, -height / 2];
  const sheen =
    width < height ? pen.createLinearGradient(left, 0, -left, 0) : pen.createLinearGradient(0, top, 0, -top);
  for (const [index, colour] of SHEEN[kind].entries()) sheen.addColorStop(index / 3, colour);
  pen.fillStyle = sheen;
  // A shadow is measured in pixels, whatever the scale.
  const depth = 16 * pen.getTransform().a;
  Object.assign(pen, { shadowColor: '#000b', shadowBlur: depth, shadowOffsetX: depth, shadowOffsetY: depth });
  pen.fillRect(left, top, width, height);
}

/** The width and height that hold a figure, with its shadow or its glow. */
export function extentOf(figure: Figure): [number, number] {
  if ('name' in figure) return TAG_EXTENTS[figure.kind];
  if (figure.kind !== 'chip') return [figure.width + 72, figure.height + 72];
  const [width, height] = figure.mark === 'lit' ? [168, 168] : [126, 140];
  return [width * (figure.size ?? 1), height * (figure.size ?? 1)];
}

export function draw(pen: Pen, figure: Figure, palette: Palette): void {
  if (figure.kind === 'chip') drawChip(pen, figure, palette);
  else if ('name' in figure) drawTag(pen, figure, palette);
  else drawBar(pen, figure);
}
