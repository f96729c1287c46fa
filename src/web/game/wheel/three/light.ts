import {
  BackSide,
  Color,
  DirectionalLight,
  DoubleSide,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  PMREMGenerator,
  Scene,
  SphereGeometry,
  type Texture,
  type WebGLRenderer,
} from 'three';
import { pointAt } from './placing.ts';

const warm = (brightness: number): Color => new Color(1, 0.9, 0.74).multiplyScalar(brightness);

/** What varnish and brass reflect: a dim room, with tall windows all round so that no camera finds the brass dark. */
export function surroundings(renderer: WebGLRenderer): Texture {
  const room = new Scene();
  room.add(new Mesh(new SphereGeometry(12), new MeshBasicMaterial({ color: warm(0.3), side: BackSide })));
  for (const [turns, height, brightness] of [
    [0.13, 4, 4],
    [0.38, 5, 3],
    [0.62, 4.5, 5],
    [0.86, 5, 6],
  ] as const) {
    const window = new Mesh(
      new PlaneGeometry(2.2, 3),
      new MeshBasicMaterial({ color: warm(brightness), side: DoubleSide }),
    );
    window.position.copy(pointAt(turns, 6, height));
    window.lookAt(0, 0, 0);
    room.add(window);
  }
  return new PMREMGenerator(renderer).fromScene(room, 0.03, 0.1, 20, { size: 128 }).texture;
}

/** The one light that casts shadows. */
export function lamp(): DirectionalLight {
  const light = new DirectionalLight(0xfff1dc, 2.3);
  light.position.copy(pointAt(0.7, 1.7, 3));
  light.castShadow = true;
  light.shadow.mapSize.set(2_048, 2_048);
  Object.assign(light.shadow, { radius: 3, normalBias: 0.004 });
  Object.assign(light.shadow.camera, { left: -1.05, right: 1.05, top: 1.05, bottom: -1.05, near: 2, far: 5 });
  return light;
}
