// Chooses between the wheel in depth and the flat one. A page has one renderer, and never goes back to one that failed.

import { useEffect } from 'preact/hooks';
import { useRedraw } from '../../platform/hooks.ts';
import type { Picture } from './picture.ts';
import type { Renderer } from './three/renderer.ts';

/** In the one file, the query follows the `#`. */
const forced = /[?&]wheel=(flat|3d)\b/.exec(location.href)?.[1];
const listeners = new Set<() => void>();
let loading = false;
let renderer: Renderer | undefined;

function setRenderer(next: Renderer | undefined): void {
  renderer = next;
  for (const redraw of listeners) redraw();
}

/** With no graphics card, a browser may still offer WebGL, at seconds a frame. */
function isInSoftware(context: WebGL2RenderingContext): boolean {
  const info = context.getExtension('WEBGL_debug_renderer_info');
  return /swiftshader|llvmpipe|software|basic render/i.test(
    context.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER),
  );
}

async function load(first: Picture): Promise<void> {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { antialias: true, failIfMajorPerformanceCaveat: !forced });
  if (!context || (!forced && isInSoftware(context))) return;
  canvas.addEventListener('webglcontextlost', () => setRenderer(undefined));
  const { createRenderer } = await import('./three/renderer.ts');
  const created = await createRenderer(context, first);
  if (!context.isContextLost()) setRenderer(created);
}

export function dropSlowRenderer(): void {
  if (!forced) setRenderer(undefined);
}

/** The renderer, once it is ready. It is fetched after the screen that asks has been shown. */
export function useRenderer(pictureNow: () => Picture): Renderer | undefined {
  const redraw = useRedraw();
  useEffect(() => {
    listeners.add(redraw);
    // Whatever goes wrong, the flat wheel is there.
    if (!loading && forced !== 'flat') load(pictureNow()).catch(() => {});
    loading = true;
    return () => void listeners.delete(redraw);
  }, [redraw]);
  return renderer;
}
