// From the wheel's own terms to points in space: y is up, and angle 0 is away from the first camera.
import { PerspectiveCamera, Vector3 } from 'three';
import type { Pose } from '../motion.ts';
import { type Framing, halfHeight } from '../picture.ts';
import { BALL_RADIUS, heightAt } from '../shape.ts';

export const TURN = 2 * Math.PI;
const FIELD_DEGREES = 28;

export function pointAt(turns: number, radius: number, height: number): Vector3 {
  return new Vector3(radius * Math.sin(TURN * turns), height, -radius * Math.cos(TURN * turns));
}

export function ballCentre({ ball, radius, jump }: Pose): Vector3 {
  return pointAt(ball, radius, heightAt(radius) + jump + BALL_RADIUS);
}

export const newCamera = (): PerspectiveCamera => new PerspectiveCamera(FIELD_DEGREES, 1, 0.1, 20);

export function aim(camera: PerspectiveCamera, framing: Framing, aspect: number): void {
  const { up, focus, tilt, shift } = framing;
  const distance = halfHeight(framing, aspect) / Math.tan((Math.PI * FIELD_DEGREES) / 360);
  const target = pointAt(up, focus, 0.05);
  camera.position.copy(target).add(pointAt(up, -distance * Math.sin(tilt), distance * Math.cos(tilt)));
  camera.up.copy(pointAt(up, 1, 0));
  camera.lookAt(target);
  camera.setViewOffset(aspect, 1, -shift[0] * aspect, -shift[1], aspect, 1);
  camera.updateMatrixWorld();
}
