import type { JSX } from 'preact';
import { language } from '../../platform/language/language.ts';
import { printWords } from '../../platform/language/words.ts';
import { AREA } from './choices.ts';
import { Drawing, Heading, Label } from './parts.tsx';
import { PrintedTapis } from './printed-tapis.tsx';
import { FULL_SIZE, TILES, type Tile } from './tiles.ts';

const GLUE_STRIP = 9;
/** Room above and to the left of a tile, for the cutting marks. */
const INSET = 7;
/** Keeps the whole of a line that lies on a tile's edge. */
const BLEED = 0.5;
const MAP_SCALE = 0.3;

function Ruler({ length }: { length: number }): JSX.Element {
  const ticks = Array.from(
    { length: length / 10 + 1 },
    (_, index) => `M${0.5 + index * 10} 3.5v${index % 5 ? -2 : -3}`,
  );
  return (
    <p class="kit-ruler">
      {printWords().tiles.ruler(length)}
      <Drawing width={length + 1} height={4}>
        <path d={`M0.5 3.5h${length}${ticks.join('')}`} />
      </Drawing>
    </p>
  );
}

export function AssemblyGuide(): JSX.Element {
  const { tiles: words, sheets } = printWords();
  const centimetres = (length: number): string => (length / 10).toLocaleString(language());
  return (
    <>
      <Heading
        title={sheets.tapis}
        note={words.size(centimetres(FULL_SIZE.width), centimetres(FULL_SIZE.height), TILES.length)}
      />
      <div class="kit-beside">
        <Drawing width={FULL_SIZE.width * MAP_SCALE + 24} height={FULL_SIZE.height * MAP_SCALE + 2} label={words.map}>
          <g transform={`translate(12 1) scale(${MAP_SCALE})`}>
            <PrintedTapis size={FULL_SIZE} />
            {TILES.map(({ number, x, y, width, height, right }) => (
              <g key={number}>
                <rect x={x} y={y} width={width} height={height} stroke-width="4" />
                <Label x={right ? x - 22 : x + width + 22} y={y + height / 2} size={36}>
                  {number}
                </Label>
              </g>
            ))}
          </g>
        </Drawing>
        <section class="kit-assembly">
          <h3>{words.map}</h3>
          <ol class="kit-steps">
            {words.steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </section>
      </div>
      <Ruler length={100} />
    </>
  );
}

/** An edge runs along x from the origin. A vertical edge uses the same marks, mirrored over the diagonal. */
const UPRIGHT = 'matrix(0 1 1 0 0 0)';

/** Half of each target, on the side of the edge that `side` gives. The neighbouring tile has the other half. */
function Targets({ length, side }: { length: number; side: 1 | -1 }): JSX.Element {
  const half = (x: number): string => `M${x - 3} 0a3 3 0 0 ${side > 0 ? 0 : 1} 6 0M${x} 0v${4 * side}`;
  return <path d={half(5.5) + half(length - 5.5)} />;
}

function GlueStrip({ length, under, upright }: { length: number; under: number; upright?: boolean }): JSX.Element {
  const hatching = Array.from({ length: Math.floor(length / 4) }, (_, index) => `M${index * 4} ${GLUE_STRIP}l4 -8`);
  const [along, across] = [length / 2, (GLUE_STRIP + 1) / 2];
  return (
    <>
      <g transform={upright ? UPRIGHT : undefined}>
        <path d={hatching.join('')} stroke-width="0.15" />
        <rect class="kit-blank" x={along - 26} y={1} width="52" height={GLUE_STRIP} stroke="none" />
        <Targets length={length} side={-1} />
      </g>
      <Label x={upright ? across : along} y={upright ? along : across} size={3.4} turn={upright ? 90 : 0}>
        {printWords().tiles.under(under)}
      </Label>
    </>
  );
}

function CutEdge({ length, upright }: { length: number; upright?: boolean }): JSX.Element {
  const [along, across] = [length / 2, -4];
  return (
    <>
      <g transform={upright ? UPRIGHT : undefined}>
        <path d={`M${-INSET} 0H${length + GLUE_STRIP}`} stroke-dasharray="2 1.2" />
        <Targets length={length} side={1} />
      </g>
      <Label x={upright ? across : along} y={upright ? along : across} size={3.2} turn={upright ? -90 : 0}>
        {printWords().tiles.cut}
      </Label>
    </>
  );
}

export function TapisTile({ tile }: { tile: Tile }): JSX.Element {
  const { number, x, y, width, height, right, below } = tile;
  const name = printWords().tiles.tile(number, TILES.length);
  const frame = { x: -BLEED, y: -BLEED, width: width + 2 * BLEED, height: height + 2 * BLEED };
  return (
    <>
      <header class="kit-strip">
        <h2>{name}</h2>
        <Ruler length={50} />
      </header>
      <Drawing width={AREA.width} height={INSET + height + GLUE_STRIP + 1} label={name}>
        <g transform={`translate(${INSET} ${INSET})`}>
          <svg {...frame} viewBox={`${x - BLEED} ${y - BLEED} ${frame.width} ${frame.height}`} aria-hidden="true">
            <PrintedTapis size={FULL_SIZE} />
          </svg>
          {y > 0 && <CutEdge length={width} />}
          {x > 0 && <CutEdge length={height} upright />}
          {right && (
            <g transform={`translate(${width} 0)`}>
              <GlueStrip length={height} under={right} upright />
            </g>
          )}
          {below && (
            <g transform={`translate(0 ${height})`}>
              <GlueStrip length={width} under={below} />
            </g>
          )}
        </g>
      </Drawing>
    </>
  );
}
