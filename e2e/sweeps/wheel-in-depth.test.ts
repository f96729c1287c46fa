import { expect } from 'vitest';
import { DROP_MS } from '../../src/table/ritual/timing.ts';
import { POCKET_MS } from '../../src/web/game/ritual/shots.ts';
import { browserTest, device, party, snap, textOf } from '../support/browser.ts';
import { holdPageTime } from '../support/page-time.ts';
import { pocketsUnderBall } from '../support/pockets.ts';

/** With no graphics card, a larger picture takes seconds. */
const SMALL = { viewport: { width: 800, height: 450 } };

async function stageAt(query) {
  const night = await party();
  const table = await night.openTable({ croupier: 'human' });
  const stage = await device(SMALL);
  await stage.addInitScript(holdPageTime);
  const fetched = [];
  stage.on('request', (request) => fetched.push(request.url()));
  await stage.goto(`${night.site}/${table.code}/stage${query}`);
  const inShot = (shot, renderer) =>
    stage
      .locator(`[data-shot=${shot}]${renderer ? ` [data-renderer="${renderer}"]` : ''}`)
      .waitFor({ timeout: 150_000 });
  await inShot('tapis');
  async function pass(ms) {
    await stage.evaluate((passed) => window.passPageTime(passed), ms);
    await night.clock.advance(ms);
  }
  async function close(number) {
    night.numbers.push(number);
    await table.croupier('open', 'launch');
    await pass(2_000);
    await table.croupier('close');
  }
  return { stage, inShot, pass, close, fetched };
}

/** Runs in the page: finds the ball in a picture, and reads the figure above it against all 37. */
async function readPicture(png) {
  const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const { width, height } = image;
  const penFor = () => new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  function ivoryIn(pen, [left, top, across, down]) {
    const { data } = pen.getImageData(left, top, across, down);
    const points = [];
    for (let index = 0; index < across * down; index += 1) {
      if (data[4 * index + 1] > 175 && data[4 * index + 2] > 150)
        points.push([left + (index % across), top + Math.floor(index / across)]);
    }
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    const [w, h] = [Math.max(...xs) - x + 1, Math.max(...ys) - y + 1];
    const cells = Array(16 * 16).fill(0);
    for (const point of points)
      cells[16 * Math.floor((16 * (point[1] - y)) / h) + Math.floor((16 * (point[0] - x)) / w)] += 1;
    const length = Math.hypot(...cells);
    return { x, y, w, h, shape: cells.map((cell) => cell / length) };
  }
  const picture = penFor();
  picture.drawImage(image, 0, 0);
  const ball = ivoryIn(picture, [368, 275, 64, 70]);
  const figure = ivoryIn(picture, [371, 165, 58, 70]);
  const likeness = Array.from({ length: 37 }, (_, number) => {
    const pen = Object.assign(penFor(), {
      font: '700 120px "Times New Roman", "Liberation Serif", serif',
      fillStyle: '#fff',
    });
    pen.fillText(number, 10, 130);
    return ivoryIn(pen, [0, 0, 220, 160]).shape.reduce((sum, cell, index) => sum + cell * figure.shape[index], 0);
  });
  return {
    number: likeness.indexOf(Math.max(...likeness)),
    ballWidth: ball.w,
    ballOffCentre: Math.abs(ball.x + ball.w / 2 - width / 2),
  };
}

browserTest('the picture in depth shows the ball under the number drawn, both ways round', async () => {
  const { stage, inShot, pass, close } = await stageAt('?wheel=3d');
  for (const number of [26, 7]) {
    await close(number);
    await inShot('wheel', '3d');
    await pass(DROP_MS);
    await inShot('pocket', '3d');
    await snap(stage, `depth/${number}`);
    const seen = await stage.evaluate(readPicture, [...(await stage.screenshot({ timeout: 150_000 }))]);
    expect([seen.number, seen.ballWidth > 35, seen.ballOffCentre < 6]).toEqual([number, true, true]);
    await pass(POCKET_MS);
    await inShot('payout');
    expect(await stage.locator('[data-renderer] canvas').count()).toBe(0);
  }
});

browserTest('a context lost in mid-spin leaves a correct draw, on the flat wheel', async () => {
  const { stage, inShot, pass, close } = await stageAt('?wheel=3d');
  await close(17);
  await inShot('wheel', '3d');
  await pass(DROP_MS / 2);
  await stage
    .locator('[data-renderer] canvas')
    .evaluate((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  await inShot('wheel', 'flat');
  await pass(DROP_MS / 2);
  await inShot('pocket', 'flat');
  await expect.poll(() => pocketsUnderBall(stage)).toEqual([17]);
  await textOf(stage, '.medallion').toBe('17');
});

browserTest('asked for the flat wheel, the stage does not fetch the other', async () => {
  const { inShot, close, fetched } = await stageAt('?wheel=flat');
  await close(3);
  await inShot('wheel', 'flat');
  expect(fetched.filter((url) => /stage-page|renderer/.test(url) && url.endsWith('.js'))).toEqual([
    expect.stringContaining('stage-page'),
  ]);
});
