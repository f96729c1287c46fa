import './picture.css';
import type { JSX } from 'preact';
import type { Seat } from '../../../protocol/views/game-view.ts';
import { chipColour } from '../../game/chips/colours.ts';
import { ANIMALS, type Shape } from './animals.ts';

/** For a team that is named after no animal. With its seat's colour, no two are alike. */
const EMBLEMS = [
  'M0-9l2.6 6 6.4.5-5 4.2 1.6 6.3L0 4.6-5.6 8-4 1.7-9-2.5-2.6-3z',
  'M0 8C-14-2-5-11 0-4 5-11 14-2 0 8',
  'M2-9L-6 2h5l-1 7 8-11H1z',
  'M-7 6L-8-5l4.5 4L0-7l3.5 6L8-5 7 6z',
  'M2-8a8 8 0 1 0 6 11A7 7 0 0 1 2-8',
  'M0-9l5 7H3l4 7H1.5v4h-3V5H-7l4-7h-2z',
];

const paths = (shapes: readonly Shape[] = []): JSX.Element[] =>
  shapes.map(([colour, path]) => <path key={path} fill={colour} d={path} />);

/** Each shape beside its mirror image, so that the layers keep their order. */
const mirrored = (half: readonly Shape[] = []): JSX.Element[] =>
  paths(half).flatMap((path, index) => [
    path,
    <g key={index} transform="scale(-1 1)">
      {paths(half)[index]}
    </g>,
  ]);

/** A team's picture, in a ring of its chips' colour. A player alone has none. */
export function pictureOf({ name, seat, members }: Seat): JSX.Element | undefined {
  if (!members) return undefined;
  const words = name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .split(/\P{L}+/u);
  const animal = ANIMALS.find(({ names }) =>
    names.some((each) => ['', 's', 'x', 'es'].some((plural) => words.includes(each + plural))),
  );
  const colour = chipColour(seat);
  return (
    <svg class="team-picture" viewBox="-14 -14 28 28" aria-hidden="true">
      <circle r="12.8" fill={animal ? '#cfe3dc' : '#201612'} stroke={colour} stroke-width="2.4" />
      {paths(animal ? animal.profile : [[colour, EMBLEMS[seat % EMBLEMS.length] ?? '']])}
      {mirrored(animal?.half)}
    </svg>
  );
}
