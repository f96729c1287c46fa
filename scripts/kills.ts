// Kills a real server with SIGKILL while players bet, and checks each restart. Usage: npm run kills -- --kills 100
import { parseArgs } from 'node:util';
import { cleanly } from '../e2e/support/cleanly.ts';
import { killRepeatedly } from '../e2e/support/kills.ts';

const kills = Number(parseArgs({ options: { kills: { type: 'string', default: '100' } } }).values.kills);
if (!Number.isInteger(kills) || kills < 1) throw new Error('--kills takes a whole number above 0.');

await cleanly(async (atEnd) => {
  const totals = await killRepeatedly(kills, atEnd);
  const perPhase = Object.entries(totals.kills).map(([phase, count]) => `${phase} ${count}`);
  console.log(`Kills: ${kills} (${perPhase.join(', ')})`);
  console.log(`Acknowledged before a kill: ${totals.acknowledged}`);
  console.log(`Unanswered and sent again: ${totals.resent}, of which ${totals.savedUnanswered} were already saved`);
  console.log([`Losses: ${totals.problems.length}`, ...totals.problems].join('\n'));
  if (totals.problems.length > 0) process.exitCode = 1;
});
