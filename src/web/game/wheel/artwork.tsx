// The wheel's three layers. Each is painted once; only their transforms change afterwards.
import type { JSX } from 'preact';
import { POCKETS, traitsOf } from '../../../rules/wheel.ts';
import { pocketAngle } from './motion.ts';
import { DIAMOND_RADIUS, DIAMONDS } from './shape.ts';

const VIEW_BOX = '-100 -100 200 200';
const HALF_POCKET = Math.PI / POCKETS.length;

/** A number's slice of the rotor, between two radii. */
export function slice(number: number, inner: number, outer: number): string {
  function corner(radius: number, side: number): string {
    const angle = 2 * Math.PI * pocketAngle(number) + side * HALF_POCKET;
    return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
  }
  return `M${corner(inner, -1)}L${corner(outer, -1)}L${corner(outer, 1)}L${corner(inner, 1)}Z`;
}

const around = (count: number): number[] => Array.from({ length: count }, (_, index) => (360 * index) / count);

const stops = (...colours: [number, string][]): JSX.Element[] =>
  colours.map(([offset, colour]) => <stop key={offset} offset={offset} stop-color={colour} />);

export function Bowl(): JSX.Element {
  return (
    <svg viewBox={VIEW_BOX} aria-hidden="true">
      <defs>
        <radialGradient id="rim">
          {stops([0.88, '#240b05'], [0.93, '#853a1a'], [0.97, '#57200e'], [1, '#1f0a04'])}
        </radialGradient>
        <radialGradient id="apron">
          {stops([0.77, '#5c3012'], [0.88, '#b0712f'], [0.915, '#7d481b'], [0.95, '#dcaa64'], [1, '#4f260d'])}
        </radialGradient>
        <radialGradient id="cone">{stops([0, '#d0924b'], [0.65, '#84461b'], [1, '#461e0a'])}</radialGradient>
        <linearGradient id="brass" x2="1" y2="1">
          {stops([0, '#fff1bd'], [0.5, '#d4a748'], [1, '#775214'])}
        </linearGradient>
      </defs>
      <circle r="100" fill="url(#rim)" />
      <circle r="88.5" fill="url(#apron)" stroke="url(#brass)" />
      {around(DIAMONDS).map((degrees, index) => (
        <path
          key={degrees}
          d={index % 2 === 0 ? 'M0-4L1.7 0L0 4L-1.7 0Z' : 'M0-1.7L4 0L0 1.7L-4 0Z'}
          transform={`rotate(${degrees}) translate(0 ${-100 * DIAMOND_RADIUS})`}
          fill="url(#brass)"
          stroke="#4f260d"
          stroke-width="0.25"
        />
      ))}
    </svg>
  );
}

export function Rotor(): JSX.Element {
  return (
    <svg viewBox={VIEW_BOX} aria-hidden="true">
      {['zero', 'rouge', 'noir'].map((colour) => (
        <path
          key={colour}
          class={colour}
          d={POCKETS.filter((number) => (traitsOf(number)?.colour ?? 'zero') === colour)
            .map((number) => slice(number, 43, 69))
            .join('')}
          stroke-width="0.3"
        />
      ))}
      <path class="well" d={POCKETS.map((number) => slice(number, 43, 56)).join('')} stroke-width="0.7" />
      {POCKETS.map((number) => (
        <text key={number} y="-60" transform={`rotate(${(pocketAngle(number) * 360).toFixed(2)})`}>
          {number}
        </text>
      ))}
      <circle r="69.2" fill="none" stroke="url(#brass)" stroke-width="1.3" />
      <circle r="43.2" fill="url(#cone)" stroke="url(#brass)" stroke-width="1.3" />
      {around(8).map((degrees) => (
        <path
          key={degrees}
          d="M0 0V-42.5"
          transform={`rotate(${degrees + 22.5})`}
          stroke="#3a190880"
          stroke-width="0.4"
        />
      ))}
      <circle r="12.5" fill="#0004" />
      {around(4).map((degrees) => (
        <g key={degrees} transform={`rotate(${degrees})`} fill="url(#brass)" stroke="#4a2a08" stroke-width="0.3">
          <path d="M-2 0L-0.9-28H0.9L2 0Z" />
          <circle cy="-29.5" r="3.2" />
        </g>
      ))}
      <g fill="url(#brass)" stroke="#6b4812" stroke-width="0.4">
        <circle r="10" />
        <circle r="5.2" transform="rotate(180)" />
        <circle r="2.4" />
      </g>
    </svg>
  );
}
