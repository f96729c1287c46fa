// What the wheel in depth asks of a graphics card, and its script time. The card's own time is not measured.
import { setTimeout as wait } from 'node:timers/promises';
import { HOST } from '../e2e/support/launch.ts';
import { DROP_MS } from '../src/table/ritual/timing.ts';
import { POCKET_MS } from '../src/web/game/ritual/shots.ts';
import { fullTable } from './browser-table.ts';

/** In the page: counts each frame's draws, shadows included, and times the callback that made them. */
function countDraws() {
  let frame = { calls: 0, triangles: 0 };
  window.drawn = [];
  const counts = { drawElements: [1], drawArrays: [2], drawElementsInstanced: [1, 4], drawArraysInstanced: [2, 3] };
  for (const [name, [vertices, copies]] of Object.entries(counts)) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...parameters) {
      frame.calls += 1;
      frame.triangles += (parameters[vertices] / 3) * (parameters[copies] ?? 1);
      draw.apply(this, parameters);
    };
  }
  const nextFrame = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    nextFrame((time) => {
      frame = { calls: 0, triangles: 0 };
      const start = performance.now();
      callback(time);
      if (frame.calls > 0) window.drawn.push({ ...frame, ms: performance.now() - start });
    });
}

/** Small and at full speed, since the pixels are drawn in software. Neither the counts nor the script depend on size. */
export async function measureWheel(browser, server) {
  const table = await fullTable(server);
  const page = await (await browser.newContext({ viewport: { width: 320, height: 180 } })).newPage();
  await page.addInitScript(countDraws);
  await page.goto(`http://${HOST}:${server.port}/${table.code}/stage?wheel=3d`, { waitUntil: 'networkidle' });
  // The first draw waits for the shaders, and is not counted.
  for (const steps of [[], ['open']]) {
    await page.evaluate('drawn.length = 0');
    await table.croupier(...steps);
    for (const token of steps.length > 0 ? table.seats : []) await table.send(token, { type: 'repeat', round: 2 });
    await table.croupier('launch', 'close');
    await wait(DROP_MS + POCKET_MS + 2_000);
  }
  const frames = await page.evaluate('drawn');
  await page.context().close();
  const times = frames.map(({ ms }) => ms).sort((a, b) => a - b);
  return {
    frames: frames.length,
    drawCalls: Math.max(...frames.map(({ calls }) => calls)),
    triangles: Math.max(...frames.map(({ triangles }) => triangles)),
    scriptMs: { median: +times[Math.floor(times.length / 2)].toFixed(1), worst: +times.at(-1).toFixed(1) },
  };
}
