import { browserTest } from './support/browser.ts';
import { spawnServer } from './support/cli.ts';
import { playHall } from './support/hall-evening.ts';

browserTest('a hall of 60 plays through a zero, a correction, a killed server, the final and the CSV', () =>
  playHall(spawnServer),
);
