// Kills the server that holds a table of 12 while the ball runs, behind nginx and on PostgreSQL, and measures the delay
// until every player has a new bet accepted. Exits with 1 at 5 s or on a loss. Usage: npm run failover -- [--kills 10]
import { parseArgs } from 'node:util';
import { type AtEnd, cleanly } from '../e2e/support/cleanly.ts';
import { spawnServer } from '../e2e/support/cli.ts';
import { betThroughKill } from '../e2e/support/failover.ts';
import { installedPostgres, installedServer } from '../e2e/support/find-programs.ts';
import { openGame } from '../e2e/support/kills.ts';
import { startNginx } from '../e2e/support/nginx.ts';
import { startPostgres } from '../e2e/support/postgres.ts';

const LIMIT_MS = 5_000;

const kills = Number(parseArgs({ options: { kills: { type: 'string', default: '10' } } }).values.kills);
if (!Number.isInteger(kills) || kills < 1) throw new Error('--kills takes a whole number above 0.');
const [postgres, nginx] = [installedPostgres(), installedServer('nginx')];
if (!postgres || !nginx) throw new Error('PostgreSQL and nginx must be installed.');

async function trial(url: string, atEnd: AtEnd): Promise<void> {
  const servers = await Promise.all([1, 2].map(() => spawnServer(['--database', url, '--trust-proxy', '1'], atEnd)));
  const proxy = await startNginx(nginx, servers, atEnd);
  const game = await openGame(proxy, 'virtual');
  const holder = await proxy.serverOf(game.code);
  const table = proxy.table(game.code);
  const { accepted, staked, delayMs } = await betThroughKill(table, game, () => proxy.origin, holder.stop, atEnd);
  const wrong = accepted.filter((count: number, seat: number) => count !== staked[seat]).length;
  console.log(`Everybody bets again after ${delayMs} ms. Players with a bet lost or doubled: ${wrong}`);
  if (delayMs >= LIMIT_MS || wrong > 0) process.exitCode = 1;
}

await cleanly(async (atEnd) => {
  const url = await (await startPostgres(postgres, atEnd)).newDatabase();
  for (let kill = 0; kill < kills; kill += 1) await cleanly((atTrialEnd) => trial(url, atTrialEnd));
});
