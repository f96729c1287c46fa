// Times the built screens in a slowed Chromium. Usage: [--json] [tap] [stage] [stalls] [cpu] [wheel] [player] [spectator] [load]
import assert from 'node:assert/strict';
import { inspect, parseArgs } from 'node:util';
import { cleanly } from '../e2e/support/cleanly.ts';
import { scratchFolder, spawnServer } from '../e2e/support/cli.ts';
import { installedBrowser } from '../e2e/support/find-browser.ts';
import { launch } from '../e2e/support/launch.ts';
import { measureLoad } from './browser-load.ts';
import { measureCpu, measureLongTasks, measureSpin } from './browser-spin.ts';
import { SLOWDOWN, STAKES } from './browser-table.ts';
import { measureTaps } from './browser-tap.ts';
import { measureWheel } from './browser-wheel.ts';

const MEASURES = {
  tap: measureTaps,
  stage: (browser, server) => measureSpin(browser, server, 'stage'),
  stalls: (browser, server) => measureLongTasks(browser, server, 'stage'),
  cpu: async (browser, server) => ({
    stage: await measureCpu(browser, server, 'stage'),
    spectator: await measureCpu(browser, server, 'spectator'),
  }),
  wheel: measureWheel,
  player: (browser, server) => measureSpin(browser, server, 'player'),
  spectator: (browser, server) => measureSpin(browser, server, 'spectator'),
  load: measureLoad,
};

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
const wanted = positionals.length > 0 ? positionals : Object.keys(MEASURES);
for (const name of wanted) assert.ok(Object.hasOwn(MEASURES, name), `Choose among: ${Object.keys(MEASURES).join(' ')}`);
const executable = installedBrowser();
assert.ok(executable, 'Install Chrome, Chromium or Edge, or set ROULETTE_BROWSER to its path.');

await cleanly(async (atEnd) => {
  const server = await spawnServer(['--data', scratchFolder(atEnd)], atEnd);
  const browser = await launch(executable);
  atEnd(() => browser.close());
  const figures = { chromium: browser.version(), slowdown: SLOWDOWN, stakes: STAKES };
  for (const name of wanted) figures[name] = await MEASURES[name](browser, server, atEnd);
  console.log(values.json ? JSON.stringify(figures) : inspect(figures, { depth: 3, breakLength: 120 }));
});
