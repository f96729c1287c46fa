// Draws the web app's icons again. Usage: npm run icons
import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { installedBrowser } from '../e2e/support/find-browser.ts';
import { launch } from '../e2e/support/launch.ts';

const SIZES = { 'icon-192.png': 192, 'icon-512.png': 512, 'apple-touch-icon.png': 180 };
/** Fewer than a wheel has, so that they still show on a home screen. */
const POCKETS = 19;
const GOLD = '#dcb863';

function pocket(index: number): string {
  const point = (turns: number): string =>
    `${33 * Math.sin(2 * Math.PI * turns)} ${-33 * Math.cos(2 * Math.PI * turns)}`;
  const colour = index === 0 ? '#0f7346' : index % 2 ? '#b81f2d' : '#15130f';
  return `<path d="M0 0L${point((index - 0.5) / POCKETS)}A33 33 0 0 1 ${point((index + 0.5) / POCKETS)}Z" fill="${colour}"/>`;
}

const arm = (degrees: number): string =>
  `<g transform="rotate(${degrees})"><path d="M-1.4 0L-.8-12H.8L1.4 0Z"/><circle cy="-13" r="2.2"/></g>`;

// The wheel stays within the middle 80%, which is all that a launcher's mask is sure to keep.
const ICON = `<svg viewBox="-50 -50 100 100" style="position: fixed; inset: 0">
  <rect x="-50" y="-50" width="100" height="100" fill="#0d4a35"/>
  <g stroke="${GOLD}" stroke-width=".7">
    <circle r="39" fill="#4a1c0d" stroke-width="1.4"/>
    ${Array.from({ length: POCKETS }, (_, index) => pocket(index)).join('')}
    <circle r="20" fill="#4a1c0d" stroke-width="1.4"/>
  </g>
  <g fill="${GOLD}">${[45, 135, 225, 315].map(arm).join('')}<circle r="4.4"/></g>
  <circle cy="-26.5" r="3.2" fill="#f7efdc" transform="rotate(${(3 * 360) / POCKETS})"/>
</svg>`;

const browser = await launch(installedBrowser() ?? assert.fail('Install Chrome, Chromium or Edge.'));
for (const [name, size] of Object.entries(SIZES)) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(ICON);
  await page.screenshot({
    path: fileURLToPath(new URL(`../src/web/platform/web-app/static/${name}`, import.meta.url)),
  });
}
await browser.close();
