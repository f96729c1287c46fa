// Plays a game with a release zip, through a kill. Away from Windows, a Windows zip runs under Wine.
// Usage: npm run try-zip -- release/la-roulette-windows-x64.zip
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { cleanly } from '../e2e/support/cleanly.ts';
import { checkFailures, extract, MACOS, playThroughKill, WINDOWS } from '../e2e/support/launcher.ts';
import { windowsUnderWine } from '../e2e/support/wine.ts';

const zip = resolve(process.argv[2] ?? assert.fail('Usage: npm run try-zip -- ZIP'));

await cleanly(async (atEnd) => {
  const folder = extract(zip, atEnd);
  const windows = () => (process.platform === 'win32' ? WINDOWS : windowsUnderWine(atEnd));
  const system = existsSync(join(folder, 'La Roulette.cmd')) ? windows() : MACOS;
  await playThroughKill(system, folder, atEnd);
  await checkFailures(system, folder, atEnd);
  console.log(`From ${folder}, a game was played through a kill, and failed starts were explained.`);
});
