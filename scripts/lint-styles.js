// Part of `npm run lint`: fails on CSS that a browser of package.json's `browserslist` lacks.
// Usage: node scripts/lint-styles.js FOLDER
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import doiuse from 'doiuse';
import postcss from 'postcss';
import { BROWSERS } from './browsers.js';

/** A browser may ignore these. Only the Mac's Safari lacks the last, and it has no touch screen. */
const ignore = ['css-content-visibility', 'css-overscroll-behavior', 'css-touch-action'];

/** Partial support is let through: it is said of such everyday features as `overflow`. */
function onFeatureUsage({ featureData, message }) {
  if (!featureData.missing) return;
  console.error(message);
  process.exitCode = 1;
}

const folder = process.argv[2];
const linter = postcss([doiuse({ browsers: BROWSERS, ignore, onFeatureUsage })]);
for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
  const from = join(folder, name);
  if (name.endsWith('.css')) await linter.process(readFileSync(from, 'utf8'), { from });
}
