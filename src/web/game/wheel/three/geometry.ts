// The wheel's parts. Those of one material are merged, so that each is one draw call.
import {
  BoxGeometry,
  type BufferGeometry,
  CircleGeometry,
  CylinderGeometry,
  LatheGeometry,
  OctahedronGeometry,
  PlaneGeometry,
  SphereGeometry,
  SplineCurve,
  TorusGeometry,
  Vector2,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { POCKETS } from '../../../../rules/wheel.ts';
import {
  APRON,
  DIAMOND_RADIUS,
  DIAMONDS,
  FRET_HEIGHT,
  heightAt,
  NUMBER_RING,
  POCKET_FLOOR,
  POCKET_RADIUS,
  type Profile,
  TRACK,
} from '../shape.ts';
import { pointAt, TURN } from './placing.ts';

const SEGMENTS = 4 * POCKETS.length;
const POCKET = 1 / POCKETS.length;
/** The numbers are painted in a square of this many cells a side. */
export const CELLS = 7;

const RIM: Profile = [
  [0.88, 0.185],
  [0.895, 0.203],
  [0.94, 0.212],
  [0.985, 0.19],
  [1.005, 0.13],
  [0.995, 0.02],
  [0.95, -0.09],
];
const CONE: Profile = [
  [0.11, 0.118],
  [0.22, 0.098],
  [0.34, 0.068],
  [0.43, 0.035],
];
const TURRET: Profile = [
  [0, 0.33],
  [0.02, 0.32],
  [0.027, 0.3],
  [0.016, 0.278],
  [0.04, 0.258],
  [0.042, 0.235],
  [0.026, 0.21],
  [0.036, 0.168],
  [0.07, 0.143],
  [0.108, 0.134],
  [0.122, 0.112],
];
const ARM = { length: 0.19, height: 0.246 };

function turned(profile: Profile, curveSteps = 0, segments = SEGMENTS): BufferGeometry {
  // Outside first, so that the faces look up.
  const points = profile.map(([radius, height]) => new Vector2(radius, height)).reverse();
  return new LatheGeometry(curveSteps ? new SplineCurve(points).getPoints(curveSteps) : points, segments);
}

const hoop = (radius: number, height: number, thickness: number): BufferGeometry =>
  new TorusGeometry(radius, thickness, 8, SEGMENTS).rotateX(Math.PI / 2).translate(0, height, 0);

/** Copies of a part that is modelled at angle 0. */
function around(count: number, part: (index: number) => BufferGeometry, firstTurns = 0): BufferGeometry[] {
  return Array.from({ length: count }, (_, index) => part(index).rotateY(-TURN * (firstTurns + index / count)));
}

const merged = (parts: BufferGeometry[]): BufferGeometry =>
  mergeGeometries(parts.map((part) => (part.index ? part.toNonIndexed() : part)));

/** One pocket's share of a ring, at angle 0. Its texture is upright for somebody at the centre. */
export function wedge(profile: Profile): BufferGeometry {
  const across = 4;
  const geometry = new PlaneGeometry(1, 1, across, profile.length - 1);
  const position = geometry.getAttribute('position');
  for (const [row, [radius, height]] of [...profile].reverse().entries()) {
    for (let column = 0; column <= across; column += 1) {
      const { x, y, z } = pointAt(POCKET * (column / across - 0.5), radius, height);
      position.setXYZ(row * (across + 1) + column, x, y, z);
    }
  }
  geometry.computeVertexNormals();
  return geometry;
}

/** Each pocket takes its own cell of the numbers' texture, or only the colour from the cell's lower edge. */
function pocketRing(profile: Profile, shows: 'number' | 'colour'): BufferGeometry {
  return merged(
    around(POCKETS.length, (index) => {
      const geometry = wedge(profile);
      const uv = geometry.getAttribute('uv');
      for (let vertex = 0; vertex < uv.count; vertex += 1) {
        const [u, v] = shows === 'number' ? [uv.getX(vertex), uv.getY(vertex)] : [0.5, 0.1];
        uv.setXY(vertex, ((index % CELLS) + u) / CELLS, 1 - (Math.floor(index / CELLS) + 1 - v) / CELLS);
      }
      return geometry;
    }),
  );
}

function diamond(index: number): BufferGeometry {
  const [across, along] = index % 2 === 0 ? [0.018, 0.042] : [0.046, 0.018];
  return new OctahedronGeometry(1)
    .scale(across, 0.014, along)
    .rotateX(Math.atan(0.4))
    .translate(0, heightAt(DIAMOND_RADIUS, APRON), -DIAMOND_RADIUS);
}

const fret = (): BufferGeometry =>
  new BoxGeometry(0.006, FRET_HEIGHT, 0.126).translate(0, FRET_HEIGHT / 2, -POCKET_RADIUS);
const arm = (): BufferGeometry =>
  new CylinderGeometry(0.012, 0.006, ARM.length, 12).rotateX(Math.PI / 2).translate(0, ARM.height, -ARM.length / 2);
const knob = (): BufferGeometry => new SphereGeometry(0.019, 20, 12).translate(0, ARM.height, -ARM.length);

/** It lies on the cone, and points at a pocket. It is not round, so that nobody takes it for the ball. */
export function pointer(): BufferGeometry {
  return new CircleGeometry(0.055, 3, Math.PI / 2)
    .scale(0.8, 1, 1)
    .rotateX(-Math.PI / 2 - 0.33)
    .translate(0, 0.064, -0.368);
}

export function bowlParts(): Record<'rim' | 'track' | 'apron' | 'brass' | 'diamonds', BufferGeometry> {
  return {
    rim: turned(RIM, 28),
    track: turned(TRACK, 10),
    apron: turned(APRON),
    brass: merged([hoop(0.882, 0.188, 0.006), hoop(0.81, 0.11, 0.003), hoop(0.694, 0.063, 0.007)]),
    diamonds: merged(around(DIAMONDS, diamond)),
  };
}

export function rotorParts(): Record<'numbers' | 'pockets' | 'cone' | 'brass', BufferGeometry> {
  return {
    numbers: pocketRing(NUMBER_RING, 'number'),
    pockets: pocketRing(POCKET_FLOOR, 'colour'),
    cone: turned(CONE, 8),
    brass: merged([
      hoop(0.56, 0.03, 0.0045),
      hoop(0.43, 0.035, 0.006),
      turned(TURRET, 40, 40),
      ...around(POCKETS.length, fret, POCKET / 2),
      ...around(4, arm),
      ...around(4, knob),
    ]),
  };
}
