import { NeutralToneMapping, Scene, WebGLRenderer } from 'three';
import type { Mark, Picture } from '../picture.ts';
import { lamp, surroundings } from './light.ts';
import { WheelModel } from './model.ts';
import { aim, newCamera } from './placing.ts';

export interface Renderer {
  readonly canvas: HTMLCanvasElement;
  /** The size is in CSS pixels. */
  draw(picture: Picture, marks: readonly Mark[], width: number, height: number): void;
}

/** A 4K screen would cost four times as much, for a wheel that is seen from across a room. */
const MOST_PIXELS = 1_920 * 1_200;

/** Resolves once a first picture has been drawn out of sight, so that none in the game waits for a shader. */
export async function createRenderer(context: WebGL2RenderingContext, first: Picture): Promise<Renderer> {
  const canvas = context.canvas as HTMLCanvasElement;
  const renderer = new WebGLRenderer({ canvas, context, alpha: true });
  renderer.toneMapping = NeutralToneMapping;
  renderer.shadowMap.enabled = true;
  const [scene, model, camera] = [new Scene(), new WheelModel(), newCamera()];
  scene.environment = surroundings(renderer);
  scene.add(model, lamp());

  function draw(picture: Picture, marks: readonly Mark[], width: number, height: number): void {
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width !== across || canvas.height !== down) renderer.setSize(across, down, false);
    model.show(picture, marks);
    aim(camera, picture.framing, width / height);
    renderer.render(scene, camera);
  }

  const everything = { ...first, pose: { ...first.pose, opacity: 1 }, lit: null };
  const marks = [{ number: 0, colour: 'white' }];
  model.show(everything, marks);
  await renderer.compileAsync(scene, camera);
  draw(everything, marks, 64, 64);
  return { canvas, draw };
}
