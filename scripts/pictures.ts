// Regenerates the README's pictures from the real product. Needs a browser and ffmpeg. Usage: npm run pictures
// The server's clock and the page's are stepped together, so that the animation is smooth on any machine.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { installedBrowser } from '../e2e/support/find-browser.ts';
import { HOST, launch, PHONE } from '../e2e/support/launch.ts';
import { testHouse } from '../src/room/testing/test-house.ts';
import { startServer } from '../src/server/node/server.ts';
import { httpClient } from '../src/server/testing/http-client.ts';

const FRAME_MS = 100;
const NAMES = ['Karim', 'Chloé', 'Tom', 'Inès', 'Hugo', 'Zoé', 'Noé'];
const BETS = [
  'rouge',
  '7-8-10-11',
  '20-23',
  'pair',
  'C2-C3',
  'P12',
  '31-32-33',
  'manque',
  '26',
  'noir',
  'D12',
  '17',
  '0-2',
];

const { house, clock, numbers } = testHouse();
const server = await startServer(house, {
  port: 0,
  host: '127.0.0.1',
  webRoot: 'dist/web',
  publicUrl: 'http://192.168.1.20:3636',
});
const table = await httpClient(`http://127.0.0.1:${server.port}`).openTable({}, NAMES);
table.seats.push((await table.join({ name: 'Léa' })).body.token);
const browser = await launch(installedBrowser());
const frames = mkdtempSync(join(tmpdir(), 'roulette-'));

async function playBets(round: number): Promise<void> {
  for (const [seat, token] of table.seats.entries()) {
    for (const bet of seat === 7 ? ['7', 'impair', '16-17-19-20'] : [BETS[seat], BETS[(seat + 7) % BETS.length]]) {
      await table.send(token, { type: 'bet', round, bet, stake: round < 7 ? 1 : 2 + (seat % 3) * 4 });
    }
  }
}

async function show(path: string, options: object): Promise<Page> {
  const page = await browser.newPage({ locale: 'fr-FR', ...options });
  await page.clock.install();
  await page.addInitScript(`localStorage['roulette.1.seat.${table.code}'] = '${table.seats[7]}'`);
  await page.goto(`http://${HOST}:${server.port}/${table.code}${path}`);
  await page.locator('.tapis').waitFor();
  await page.waitForTimeout(300);
  await clock.advance(100);
  return page;
}

const everybody = await table.socket();
everybody.say({ type: 'hello', tokens: table.seats });
numbers.push(31, 14, 35, 9, 26, 22, 7);
for (let round = 1; round < 7; round += 1) {
  await table.croupier('open');
  await playBets(round);
  await table.croupier('launch', 'close');
  await clock.advance(8_000);
}
await table.croupier('open');
await playBets(7);
await clock.advance(10_000);

const phone = await show('', { ...PHONE, deviceScaleFactor: 1.5 });
await phone.screenshot({ path: 'docs/phone.png' });
await phone.close();
await clock.advance(17_400);

const stage = await show('/stage?wheel=3d', { viewport: { width: 960, height: 540 } });
// The first click lets the page sound, and takes its notice away.
await stage.mouse.click(5, 5);
// Long enough for the wheel in depth to be ready, with no graphics card.
await stage.waitForTimeout(15_000);
await stage.clock.pauseAt((await stage.evaluate('Date.now()')) + 300);
for (let frame = 0; frame < 18_000 / FRAME_MS; frame += 1) {
  await clock.advance(FRAME_MS);
  // One jump, so that the wheel is drawn once.
  await stage.clock.fastForward(FRAME_MS);
  await stage.evaluate(`for (const each of document.getAnimations()) {
    each.currentTime = each.playState === 'paused' ? each.currentTime + ${FRAME_MS} : 0;
    each.pause();
  }`);
  await stage.screenshot({ path: join(frames, `${frame}.jpg`), quality: 95 });
}

const input = ['-v', 'error', '-y', '-framerate', String(1000 / FRAME_MS), '-i', join(frames, '%d.jpg')];
execFileSync('ffmpeg', [
  ...input,
  '-vf',
  'scale=720:-2',
  '-c:v',
  'libwebp_anim',
  '-q:v',
  '62',
  '-loop',
  '0',
  'docs/draw.webp',
]);
rmSync(frames, { recursive: true });
await browser.close();
await server.close();
