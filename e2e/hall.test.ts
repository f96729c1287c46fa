import { browserTest } from './support/browser.ts';
import { spawnServer } from './support/cli.ts';
import { playHall } from './support/hall-evening.ts';
import { seatFromWorkbook } from './support/listed-hall.ts';

browserTest('a hall of 60 plays through a zero, a correction, a killed server, the final and the CSV', () =>
  playHall(spawnServer),
);

browserTest('a plan of 60 in a workbook seats three phones at their tables, through a restart', () =>
  seatFromWorkbook(spawnServer),
);
